import type { Sorter } from '../../numeric/sorter.ts';
import { highestDensityInterval } from '../../numeric/statistics.ts';
import type { Interval } from '../../runtime/options.ts';

/** For a posterior, the mean and the standard deviation. All null where there is no answer. */
export type Estimate = Readonly<Record<'estimate' | 'se' | 'lower' | 'upper', number | null>>;

export interface SignedEstimate extends Estimate {
  /** The share of draws above zero; for a classical fit, that of the estimate's normal or t approximation. */
  readonly probabilityPositive: number | null;
}

export interface Coverage {
  readonly level: number;
  readonly interval: Exclude<Interval, 'profile'>;
}

export const NO_ESTIMATE: Estimate = { estimate: null, se: null, lower: null, upper: null };
export const NO_SIGNED_ESTIMATE: SignedEstimate = { ...NO_ESTIMATE, probabilityPositive: null };

export function intervalOf(draws: Float64Array, { level, interval }: Coverage, sorter: Sorter): [number, number] {
  if (interval === 'hdi') return highestDensityInterval(sorter.sort(draws).sorted, level);
  return sorter.centralInterval(draws, level);
}
