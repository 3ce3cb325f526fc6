import { exp } from '../../numeric/elementary.ts';
import { finiteOrNull } from '../../numeric/estimate.ts';
import { type Coverage, NO_SIGNED_ESTIMATE, type SignedEstimate } from '../predictive/estimate.ts';
import { logOddsOf, logOf, minus, type Quantity } from '../predictive/quantity.ts';
import type { Predictive } from '../predictive/types.ts';

export const measures = ['difference', 'risk-ratio', 'odds-ratio'] as const;
export type Measure = (typeof measures)[number];

const SCALES: Readonly<Record<Measure, (average: Quantity) => Quantity>> = {
  difference: (average) => average,
  'risk-ratio': logOf,
  'odds-ratio': logOddsOf,
};

/** How one average probability compares with another. A ratio is kept as its logarithm. */
export function compared(measure: Measure, from?: Quantity, to?: Quantity): Quantity | null {
  return from && to ? minus(SCALES[measure](to), SCALES[measure](from)) : null;
}

/** Summarises what `compared` gives. A ratio has no standard error, and a posterior gives its median. */
export function summariseMeasure(
  predictive: Predictive,
  measure: Measure,
  quantity: Quantity | null,
  coverage: Coverage,
): SignedEstimate {
  const found = predictive.summarise(quantity, coverage);
  if (measure === 'difference') return found;
  if (!quantity || found.lower === null || found.upper === null) return NO_SIGNED_ESTIMATE;
  // The densest interval of a ratio is not that of its logarithm.
  const { lower, upper } =
    coverage.interval === 'hdi'
      ? predictive.summarise({ ...quantity, values: quantity.values.map(exp) }, coverage)
      : { lower: exp(found.lower), upper: exp(found.upper) };

  const estimate = finiteOrNull(exp(predictive.median(quantity)));
  return { ...found, estimate, se: null, lower: finiteOrNull(lower), upper: finiteOrNull(upper) };
}
