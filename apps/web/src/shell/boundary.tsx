import { toProblem } from '@expit/view';
import { Component, type ReactNode } from 'react';
import { ProblemView } from '../ui/problem.tsx';

/** Keeps a view that fails to draw from taking the page, and the user's data, with it. */
export class Boundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override componentDidUpdate({ children }: { children: ReactNode }, before: { error?: unknown }): void {
    if (before.error && children !== this.props.children) this.setState({ error: undefined });
  }

  override render(): ReactNode {
    if (this.state.error) return <ProblemView problem={toProblem(this.state.error)} />;
    return this.props.children;
  }
}
