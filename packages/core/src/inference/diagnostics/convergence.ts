// Vehtari, Gelman, Simpson, Carpenter and Bürkner (2021), "Rank-normalization, folding, and localization".

import { normalQuantile } from '../../numeric/distributions.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import { Sorter } from '../../numeric/sorter.ts';
import { mean, quantile, variance } from '../../numeric/statistics.ts';
import { chargeWork } from '../../runtime/monitor.ts';
import { SplitChains } from './ess.ts';

export interface Convergence {
  readonly rhat: number;
  readonly essBulk: number;
  readonly essTail: number;
}

const WORK_PER_DRAW = 300;

// Blom's normal scores by twice the mid-rank, filled as needed. Fits mostly share one number of draws.
let scores = new Float64Array(0);

/** Writes each value's normal score to the index that it came from. Ties share the score of their mid-rank. */
function writeNormalScores(sorted: Float64Array, order: Int32Array, out: Float64Array): void {
  const count = sorted.length;
  if (scores.length !== 2 * count) scores = new Float64Array(2 * count);
  const table = scores;
  for (let first = 0, last = 0; first < count; first = ++last) {
    while (last + 1 < count && sorted[last + 1] === sorted[first]) last++;
    if (table[first + last] === 0) table[first + last] = normalQuantile(((first + last) / 2 + 0.625) / (count + 0.25));
    for (let i = first; i <= last; i++) out[order[i]] = table[first + last];
  }
}

/** Writes 1 for each value that is at most `cut`, and 0 for the others. */
function markUpTo(sorted: Float64Array, order: Int32Array, cut: number, out: Float64Array): void {
  // Only the short side is visited.
  const isLow = cut < sorted[sorted.length >> 1];
  out.fill(+!isLow);
  const step = isLow ? 1 : -1;
  for (let i = isLow ? 0 : sorted.length - 1; i >= 0 && sorted[i] <= cut === isLow; i += step) out[order[i]] = +isLow;
}

/** Orders the distances from `centre` by merging the two sides of the sorted values, without a branch. */
function fold(sorted: Float64Array, order: Int32Array, centre: number, distances: Float64Array, out: Int32Array): void {
  for (let low = 0, high = sorted.length - 1, at = high; at >= 0; at--) {
    const takesLow = +(Math.abs(sorted[low] - centre) > Math.abs(sorted[high] - centre));
    const taken = high + takesLow * (low - high);
    distances[at] = Math.abs(sorted[taken] - centre);
    out[at] = order[taken];
    low += takesLow;
    high -= 1 - takesLow;
  }
}

/** Rank-normalised split R-hat and bulk and tail ESS of each quantity. Its chains lie one after another. */
export function diagnose(quantities: readonly Float64Array[], chains: number): Convergence[] {
  const total = quantities[0].length;
  chargeWork(WORK_PER_DRAW * total * quantities.length);
  return closing(new SplitChains(chains, total / chains), (split) => {
    const { halves } = split.arrays;
    const sorter = new Sorter(total);
    const distances = new Float64Array(halves.length);
    const foldedOrder = new Int32Array(halves.length);
    return quantities.map((draws) => {
      const { sorted, order } = sorter.sort(split.split(draws));
      // Quantiles count the middle draws of odd chains, which the halves leave out.
      const whole = total === halves.length ? sorted : draws.toSorted();
      const tailEss = (probability: number): number => {
        markUpTo(sorted, order, quantile(whole, probability), halves);
        return split.measure().ess();
      };
      const essTail = Math.min(tailEss(0.05), tailEss(0.95));
      fold(sorted, order, quantile(whole, 0.5), distances, foldedOrder);
      writeNormalScores(distances, foldedOrder, halves);
      const foldedRhat = split.measure().rhat;
      writeNormalScores(sorted, order, halves);
      const bulk = split.measure();
      return { rhat: Math.max(bulk.rhat, foldedRhat), essBulk: bulk.ess(), essTail };
    });
  });
}

/** Monte Carlo standard errors of the mean and of the standard deviation, the latter by the delta method. */
export function monteCarloErrors(draws: Float64Array, chains: number): { mcseMean: number; mcseSd: number } {
  return closing(new SplitChains(chains, draws.length / chains), (split) => {
    const essOfMean = (values: Float64Array): number => {
      split.split(values);
      return split.measure().ess();
    };
    const centre = mean(draws);
    const squares = draws.map((value) => (value - centre) * (value - centre));
    const spreadOfSquares = (variance(squares) * (draws.length - 1)) / draws.length;
    return {
      mcseMean: Math.sqrt(variance(draws, centre) / essOfMean(draws)),
      mcseSd: Math.sqrt(spreadOfSquares / essOfMean(squares) / mean(squares) / 4),
    };
  });
}

/** The Monte Carlo standard error of the median: that of the share of draws under it, read through the quantiles. */
export function medianError(draws: Float64Array, chains: number): number {
  const sorted = draws.toSorted();
  const median = quantile(sorted, 0.5);
  const { mcseMean } = monteCarloErrors(
    draws.map((value) => +(value <= median)),
    chains,
  );
  const reach = Math.min(0.5, mcseMean || 0);
  return (quantile(sorted, 0.5 + reach) - quantile(sorted, 0.5 - reach)) / 2;
}
