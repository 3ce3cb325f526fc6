import type { Interval } from '../runtime/options.ts';
import { centralLimits, highestDensityInterval } from './statistics.ts';

/** For a posterior, the mean and the standard deviation. By default all are null where there is no answer. */
export type Estimate<Value = number | null> = Readonly<Record<'estimate' | 'se' | 'lower' | 'upper', Value>>;

/** An estimate with limits `critical` standard errors to each side. */
export const waldEstimate = (estimate: number, se: number, critical: number): Estimate<number> => ({
  estimate,
  se,
  lower: estimate - critical * se,
  upper: estimate + critical * se,
});

/** The limits of some sorted draws: central ones, unless the interval is `hdi`. */
export const limitsOfDraws = (sorted: ArrayLike<number>, level: number, interval: Interval): [number, number] =>
  (interval === 'hdi' ? highestDensityInterval : centralLimits)(sorted, level);

export const finiteOrNull = (value: number | null): number | null => (Number.isFinite(value) ? value : null);

/** Null where there are no log odds, or where their odds overflow. */
export const oddsOf = (logOdds: number | null | undefined): number | null =>
  finiteOrNull(Math.exp(logOdds ?? Number.NaN));
