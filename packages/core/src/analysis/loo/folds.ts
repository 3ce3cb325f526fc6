// Which fold each trial is in. The deal depends on the outcomes, the groups and the seed alone, so that models of the
// same rows share their folds.

import { gather } from '../../data/table.ts';
import { Random } from '../../numeric/random.ts';
import { sum } from '../../numeric/statistics.ts';
import { shuffled } from '../../numeric/variates.ts';
import { ExpitError } from '../../runtime/errors.ts';
import type { Trials } from './trials.ts';

export interface Folds {
  readonly count: number;
  readonly trials: Trials;
  /** For each entry of `trials`. */
  readonly foldOf: Int32Array;
}

/** Deals the trials round the folds, the events after the others, so that each fold has its share of both. */
function dealTrials(whole: Trials, count: number, random: Random): Folds {
  const order = shuffled(whole.counts.length, random);
  const firstFolds = new Int32Array(order.length);
  let [next, size] = [0, 0];
  for (const outcome of [0, 1]) {
    for (const entry of order) {
      if (whole.outcomes[entry] !== outcome) continue;
      firstFolds[entry] = next;
      next = (next + whole.counts[entry]) % count;
      size += Math.min(whole.counts[entry], count);
    }
  }
  const [entries, foldOf] = [new Int32Array(size), new Int32Array(size)];
  const [counts, weights] = [new Float64Array(size), new Float64Array(size)];
  for (let entry = 0, at = 0; entry < order.length; entry++) {
    const trials = whole.counts[entry];
    for (let turn = 0; turn < Math.min(trials, count); turn++, at++) {
      entries[at] = entry;
      foldOf[at] = (firstFolds[entry] + turn) % count;
      counts[at] = Math.ceil((trials - turn) / count);
      weights[at] = counts[at] * (whole.weights[entry] / trials);
    }
  }
  const [rowOf, outcomes] = [gather(whole.rowOf, entries), gather(whole.outcomes, entries)];
  return { count, foldOf, trials: { ...whole, rowOf, outcomes, counts, weights } };
}

/** Any clusters stay whole, and those of a stratum go to different folds (Wieczorek, Guerin and McMahon 2022). */
export function dealFolds(trials: Trials, count: number, seed: number): Folds {
  const { clusters, rowOf } = trials;
  const [units, what] = clusters
    ? [clusters.count, `groups in ${clusters.name}`]
    : [sum(trials.counts), 'observations'];
  if (count > units) {
    throw new ExpitError('invalid-option', `There are more folds (${count}) than ${what} (${units}). Use fewer folds.`);
  }
  const random = new Random(seed, count, 0, 0);
  if (!clusters) return dealTrials(trials, count, random);
  const order = shuffled(clusters.count, random);
  const stratumOf = clusters.strata?.stratumOf;
  if (stratumOf) order.sort((a, b) => stratumOf[a] - stratumOf[b]);
  const turns = new Int32Array(order.length);
  for (const [turn, cluster] of order.entries()) turns[cluster] = turn;
  return { count, trials, foldOf: rowOf.map((row) => turns[clusters.groupOf[row]] % count) };
}
