// The measures of Morris, White and Crowther (2019), "Using simulation studies to evaluate statistical methods".
import { mean, quantile, variance } from '../../numeric/statistics.ts';

/** One replicate's estimate of one coefficient. A limit that was not found is null, and excludes nothing. */
export type Replicate = { readonly estimate: number } & Readonly<Record<'lower' | 'upper', number | null>>;

/** Over the replicates in which the method has an estimate; null when there are too few. */
export interface Performance
  extends Readonly<Record<'mean' | 'bias' | 'rmse' | 'coverage' | 'median' | 'lower' | 'upper', number | null>> {
  /** The Monte Carlo standard errors of `bias` and `coverage`. */
  readonly biasSe: number | null;
  readonly coverageSe: number | null;
  /** Each replicate's estimate, or null. `lower` and `upper` enclose the central `level` of them. */
  readonly estimates: readonly (number | null)[];
}

export function measurePerformance(
  replicates: readonly (Replicate | null)[],
  truth: number,
  level: number,
): Performance {
  const found = replicates.filter((one) => one !== null);
  const sorted = Float64Array.from(found, ({ estimate }) => estimate).sort();
  const coverage = mean(found.map(({ lower, upper }) => +((lower ?? truth) <= truth && truth <= (upper ?? truth))));
  const given = (fewest: number, value: number): number | null => (found.length >= fewest ? value : null);
  return {
    mean: given(1, mean(sorted)),
    bias: given(1, mean(sorted) - truth),
    biasSe: given(2, Math.sqrt(variance(sorted) / found.length)),
    rmse: given(1, Math.sqrt(mean(sorted.map((value) => (value - truth) * (value - truth))))),
    coverage: given(1, coverage),
    coverageSe: given(2, Math.sqrt((coverage * (1 - coverage)) / found.length)),
    median: given(1, quantile(sorted, 0.5)),
    lower: given(1, quantile(sorted, (1 - level) / 2)),
    upper: given(1, quantile(sorted, (1 + level) / 2)),
    estimates: replicates.map((one) => one?.estimate ?? null),
  };
}
