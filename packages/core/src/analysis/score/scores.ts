import { expm1, log } from '../../numeric/elementary.ts';
import { Sorter } from '../../numeric/sorter.ts';
import { mean, sum, variance } from '../../numeric/statistics.ts';
import { totalOverTrials } from '../loo/held-out.ts';
import type { ProbabilitySums } from './forecasts.ts';
import type { Check, RSquared, Score } from './types.ts';

/** Log probabilities of outcomes, with the number of trials that got each. Events are at the odd indices. */
export interface Cells {
  readonly logDensities: Float64Array;
  readonly trials: Float64Array;
}

/** Brier (1950). */
function brierScore({ logDensities, trials }: Cells): number {
  let total = 0;
  for (let cell = 0; cell < trials.length; cell++) {
    const error = expm1(logDensities[cell]);
    total += trials[cell] * error * error;
  }
  return total / sum(trials);
}

/**
 * The scores of `cells`. `counts` are the non-events and events among them, and `shares` the probabilities that the
 * intercept-only forecast gives to each.
 */
export function scoreCells(
  cells: Cells,
  counts: Float64Array,
  shares: Float64Array,
): Pick<Check, 'logScore' | 'logScorePerTrial' | 'deviance' | 'brier'> {
  const trials = sum(counts);
  const baseline = { logDensities: shares.map((share, y) => (counts[y] > 0 ? log(share || 0) : 0)), trials: counts };
  const baselineTotal = totalOverTrials(baseline.logDensities, counts).total;
  const { total, se } = totalOverTrials(cells.logDensities, cells.trials);
  const scaled = (factor: number): Score => ({
    model: factor * total,
    coinFlip: -factor * trials * Math.LN2,
    interceptOnly: Number.isFinite(baselineTotal) ? factor * baselineTotal || 0 : null,
  });
  return {
    logScore: { ...scaled(1), se },
    logScorePerTrial: scaled(1 / trials),
    deviance: scaled(-2),
    brier: { model: brierScore(cells), coinFlip: 0.25, interceptOnly: brierScore(baseline) },
  };
}

const NO_SPREAD = { se: null, lower: null, upper: null };

/** Gelman, Goodrich, Gabry and Vehtari (2019), with the n - 1 divisor in var(p). One draw is a classical estimate. */
export function bayesR2({ sums, squares }: ProbabilitySums, trials: number, level: number): RSquared | null {
  if (trials < 2) return null;
  const values = sums.map((total, draw) => {
    const explained = Math.max(0, squares[draw] - (total * total) / trials) / (trials - 1);
    return explained && explained / (explained + (total - squares[draw]) / trials);
  });
  if (values.length === 1) return { kind: 'classical', estimate: values[0], ...NO_SPREAD };
  const [lower, upper] = new Sorter(values.length).centralInterval(values, level);
  return { kind: 'bayes', estimate: mean(values), se: Math.sqrt(variance(values)), lower: Math.abs(lower), upper };
}

/** The cross-validated R2 of the same paper's appendix. It is negative for a model that predicts worse than the mean. */
export function looR2({ logDensities, trials }: Cells, counts: Float64Array): RSquared | null {
  if (counts.includes(0)) return null;
  const errors = logDensities.map((value, cell) => (cell % 2 === 1 ? -expm1(value) : expm1(value)));
  const ratio = totalOverTrials(errors, trials).se / totalOverTrials(Float64Array.of(0, 1), counts).se;
  return { kind: 'loo', estimate: 1 - ratio * ratio, ...NO_SPREAD };
}
