import type { Progress } from '@expit/core';
import type { Stage } from '@expit/core/internal';

const stageNames: Readonly<Record<string, string>> = {
  reading: 'Reading the data',
  tuning: 'Tuning the sampler',
  sampling: 'Sampling',
  diagnosing: 'Checking the draws',
  loo: 'Cross-validating',
  refitting: 'Refitting',
  resampling: 'Resampling',
  profiling: 'Finding intervals',
  crude: 'Fitting each term alone',
  testing: 'Testing terms',
  scoring: 'Scoring',
  groups: 'Fitting groups',
  preparing: 'Preparing',
  predicting: 'Predicting',
  measuring: 'Measuring rows',
  averaging: 'Averaging',
  simulating: 'Simulating',
} satisfies Record<Stage | 'reading', string>;

/** Where a stage of work stands. */
export interface ProgressView {
  readonly stage: string;
  readonly label: string;
  /** The share that is done, from 0 to 1: of the stage, and of each item in it, such as a chain. */
  readonly fraction: number;
  readonly items: readonly number[];
}

/**
 * Folds one progress report into what is shown. Items may report in any order.
 * @example
 * advanceProgress(null, { stage: 'sampling', item: 0, items: 4, fraction: 1 }); // { label: 'Sampling', fraction: 0.25, ... }
 */
export function advanceProgress(view: ProgressView | null, { stage, item, items, fraction }: Progress): ProgressView {
  // The next model's chains come under the same name as the last one's.
  const continues =
    view?.stage === stage && view.items.length === items && view.items[item] <= fraction && view.fraction < 1;
  const shares = (continues ? view.items : new Array<number>(items).fill(0)).with(item, fraction);
  const done = shares.reduce((total, share) => total + share, 0) / items;
  return { stage, label: stageNames[stage] ?? 'Working', fraction: done, items: shares };
}
