// Drawing as many trials, or clusters, as the data has, with replacement (Efron 1979).
import { gather } from '../../data/table.ts';
import { membersOf } from '../../numeric/partitions.ts';
import type { Random } from '../../numeric/random.ts';
import { Sorter } from '../../numeric/sorter.ts';
import { sum } from '../../numeric/statistics.ts';
import { binomial } from '../../numeric/variates.ts';
import { WeightedPicker } from '../../numeric/weighted-picker.ts';
import type { Trials } from '../loo/trials.ts';

export interface Resample {
  /** How many trials of each entry were drawn. Under a design they are scaled up. */
  readonly counts: Float64Array;
  /** How often each cluster was, if there are any. */
  readonly copies: Int32Array | null;
}

export type Resampler = (random: Random) => Resample;

/** Up to this many trials, or 32 to an entry, are drawn one at a time. */
const FEW_TRIALS = 100_000;

/** Entries are drawn in the order of their ranks, so that rows, counts and weights of one data set give one resample. */
function trialResampler({ outcomes, counts }: Trials, rankOf: Int32Array): Resampler {
  const { order } = new Sorter(counts.length).sort(outcomes.map((outcome, i) => 2 * rankOf[i] + outcome));
  const total = sum(counts);
  const picker = new WeightedPicker(gather(counts, order));
  return (random) => {
    const drawn = new Float64Array(counts.length);
    if (total === counts.length) {
      for (let trial = 0; trial < total; trial++) drawn[order[random.below(total)]]++;
    } else if (total <= Math.max(FEW_TRIALS, 32 * counts.length)) {
      for (let trial = 0; trial < total; trial++) drawn[order[picker.pick(random)]]++;
    } else {
      let [left, among] = [total, total];
      for (const entry of order) {
        drawn[entry] = binomial(random, left, counts[entry] / among);
        left -= drawn[entry];
        among -= counts[entry];
      }
    }
    return { counts: drawn, copies: null };
  };
}

export function resamplerOf(trials: Trials, rankOf: Int32Array): Resampler {
  const { clusters, counts, rowOf } = trials;
  if (!clusters) return trialResampler(trials, rankOf);
  const { stratumOf, sizes } = clusters.strata ?? {
    stratumOf: new Int32Array(clusters.count),
    sizes: Float64Array.of(clusters.count),
  };
  const members = membersOf(stratumOf, sizes.length);
  // Drawing both of a stratum's two clusters would give half the variance. A design draws one fewer than a stratum has,
  // and scales them up (Rao and Wu 1988).
  const draws = sizes.map((size) => (clusters.strata ? size - 1 : size));
  return (random) => {
    const copies = new Int32Array(clusters.count);
    for (const [stratum, present] of members.entries()) {
      for (let draw = 0; draw < draws[stratum]; draw++) {
        const pick = random.below(sizes[stratum]);
        if (pick < present.length) copies[present[pick]]++;
      }
    }
    const drawn = counts.map((count, i) => {
      const cluster = clusters.groupOf[rowOf[i]];
      return (count * copies[cluster] * sizes[stratumOf[cluster]]) / draws[stratumOf[cluster]];
    });
    return { counts: drawn, copies };
  };
}
