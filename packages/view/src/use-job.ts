import { useEffect, useState, useSyncExternalStore } from 'react';
import { Runner, type RunState, type Work } from './runner.ts';

export type Task<Value> = RunState<Value> & Pick<Runner<Value>, 'run' | 'runNext' | 'cancel' | 'dismiss'>;

export interface Job<Value> extends RunState<Value> {
  /** `value` was computed from other inputs than the present ones. */
  readonly isStale: boolean;
  /** Runs it again, as after a cancellation. */
  readonly start: () => void;
  readonly cancel: () => void;
}

export interface JobOptions {
  /**
   * Let a run finish before starting on newer inputs. For short work behind a slider: cancelling would end the pool's
   * thread, and show nothing until the slider stops.
   */
  readonly finish?: boolean;
}

/** Whether a result was computed from other inputs than these, compared by identity. */
function isStale({ inputs }: RunState<unknown>, present: readonly unknown[]): boolean {
  return inputs !== null && !(inputs.length === present.length && inputs.every((one, i) => Object.is(one, present[i])));
}

/**
 * Work that starts on request, with its progress, and its result or problem as values.
 * @example
 * const fitting = useTask<Fit>();
 * const fit = await fitting.run((options) => pool.run('fit', [formula, table], options), [formula, table]);
 */
export function useTask<Value>(): Task<Value> {
  const [runner] = useState(() => new Runner<Value>());
  useEffect(() => runner.dismiss, [runner]);
  const { run, runNext, cancel, dismiss } = runner;
  return { ...useSyncExternalStore(runner.subscribe, runner.state), run, runNext, cancel, dismiss };
}

/**
 * Work that starts whenever its inputs change, unless its result is already theirs. Null work holds it back, as for a
 * hidden view, and keeps the last result.
 * @example
 * const checked = useJob(fit && ((options) => pool.run('check', [fit], options)), [fit]);
 */
export function useJob<Value>(
  work: Work<Value> | null,
  inputs: readonly unknown[],
  { finish = false }: JobOptions = {},
): Job<Value> {
  const { run, runNext, dismiss, ...task } = useTask<Value>();
  const stale = isStale(task, inputs);
  const start = (): void => void (work && (finish ? runNext : run)(work, inputs));
  // The inputs stand for the work, which is a new function at every render.
  useEffect(() => {
    if (work && (stale || task.inputs === null || (finish && task.isRunning))) start();
    else if (!(finish && task.isRunning)) dismiss();
  }, [work === null, ...inputs]);
  return { ...task, isStale: stale, start };
}
