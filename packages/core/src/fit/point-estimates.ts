// A model at one value of its parameters: the posterior mean, or the maximum.
import { type Frame, fillColumn } from '../formula/terms/design.ts';
import { mean } from '../numeric/statistics.ts';
import type { Model } from './types.ts';

/** An aliased column counts as zero. */
export const pointCoefficients = (model: Model): number[] =>
  model.method === 'bayes' ? model.draws.map(mean) : model.estimates.map((estimate) => estimate ?? 0);

/** Each row's linear predictor, without any group effects. */
export function pointPredictors(model: Model, frame: Frame): Float64Array {
  const eta = frame.offset?.slice() ?? new Float64Array(frame.rowCount);
  const values = new Float64Array(frame.rowCount);
  for (const [j, coefficient] of pointCoefficients(model).entries()) {
    fillColumn(model.encoding.columns[j], frame, 0, values);
    for (let row = 0; row < eta.length; row++) eta[row] += coefficient * values[row];
  }
  return eta;
}
