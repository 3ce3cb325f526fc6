import { type Estimate, limitsOfDraws } from '../../numeric/estimate.ts';
import type { Sorter } from '../../numeric/sorter.ts';
import type { Interval } from '../../runtime/options.ts';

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
  return limitsOfDraws(sorter.sort(draws).sorted, level, interval);
}
