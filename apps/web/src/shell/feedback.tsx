// Progress, Cancel and errors have one place, fixed to the top of the window, so they are seen at any scroll position.
import type { Problem } from '@expit/core';
import type { RunState } from '@expit/view';
import { type ReactNode, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { Button } from '../ui/controls.tsx';
import { ProblemView } from '../ui/problem.tsx';
import { Store, useStore } from './store.ts';

type Watched = Pick<RunState<unknown>, 'isRunning' | 'progress'> & { readonly cancel: () => void };

const running = new Store<readonly (Watched & { readonly label: string })[]>([]);
const problemArea = new Store<HTMLElement | null>(null);
const setProblemArea = (element: HTMLElement | null): void => problemArea.set(element);

/** Shows work's progress for as long as it runs. */
export function useProgress({ isRunning, progress, cancel }: Watched, label = 'Working'): void {
  useEffect(() => {
    if (!isRunning) return;
    const entry = { isRunning, progress, cancel, label };
    running.set([...running.get(), entry]);
    return () => running.set(running.get().filter((other) => other !== entry));
  }, [isRunning, progress, cancel, label]);
}

export function cancelAll(): void {
  for (const { cancel } of running.get()) cancel();
}

interface FailureProps {
  readonly problem: Problem;
  /** What it was that failed, as the start of the message. */
  readonly lead: string;
  readonly id?: string;
  readonly retry?: () => void;
  /** A way on. */
  readonly children?: ReactNode;
}

/** An error, shown until it is mended or closed. */
export function Failure({ problem, children, ...rest }: FailureProps): ReactNode {
  const area = useStore(problemArea);
  const [closed, setClosed] = useState<Problem>();
  if (!area || closed === problem || problem.code === 'cancelled') return null;
  const close = <Button look="plain" icon="close" aria-label="Close this message" onClick={() => setClosed(problem)} />;
  return createPortal(
    <ProblemView {...rest} problem={problem} action={close}>
      {children}
    </ProblemView>,
    area,
  );
}

/** The buttons here vanish when pressed, which would drop the focus to the top of the page. It goes back instead. */
function returnFocus(dock: HTMLElement): () => void {
  const controller = new AbortController();
  let origin: HTMLElement | null = null;
  const onEnter = ({ relatedTarget }: FocusEvent): void => {
    if (!dock.contains(relatedTarget as Node)) origin = relatedTarget as HTMLElement | null;
  };
  const onClick = ({ target }: MouseEvent): void => {
    if (!(target as Element).closest('button')) return;
    (origin?.isConnected ? origin : document.querySelector('main'))?.focus({ preventScroll: true });
  };
  dock.addEventListener('focusin', onEnter, controller);
  dock.addEventListener('click', onClick, controller);
  return () => controller.abort();
}

export function Feedback(): ReactNode {
  const work = useStore(running).at(0);
  return (
    <aside className="feedback" aria-label="Progress and errors" ref={returnFocus}>
      {work && (
        <div className="working row">
          <span role="status">{work.progress?.label ?? work.label}…</span>
          <progress aria-label={work.label} value={work.progress?.fraction} />
          <Button onClick={cancelAll}>Cancel</Button>
        </div>
      )}
      <div className="stack" ref={setProblemArea} />
    </aside>
  );
}
