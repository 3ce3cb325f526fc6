import { useJob } from '@expit/view';
import type { ComponentType, ReactNode } from 'react';
import { ProblemView } from '../ui/problem.tsx';

/** A component whose code is fetched when it is first shown. React's `lazy` would hold it back for 300 ms. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return function OnDemand(props: Props): ReactNode {
    const { value: Loaded, problem, start } = useJob(load, []);
    if (problem) return <ProblemView problem={problem} retry={start} />;
    return Loaded ? <Loaded {...props} /> : <div className="placeholder" aria-busy="true" />;
  };
}
