// A model at one value of its parameters: the posterior mean, or the maximum.
import { type Frame, fillColumn } from '../formula/terms/design.ts';
import type { GroupTerm } from '../formula/terms/encoding.ts';
import { groupRows } from '../formula/terms/group-terms.ts';
import { mean } from '../numeric/statistics.ts';
import type { Model } from './types.ts';

/** An aliased column counts as zero. */
export const pointCoefficients = (model: Model): number[] =>
  model.method === 'bayes' ? model.draws.map(mean) : model.estimates.map((estimate) => estimate ?? 0);

/** A group term's effects, level after level. */
function pointEffects(model: Model, term: GroupTerm): Float64Array {
  const effects = model.multilevel?.terms[model.encoding.groups.indexOf(term)].effects ?? [];
  const count = term.levels.length * term.columns.length;
  const draws = effects.length / count;
  const totals = new Float64Array(count);
  for (let k = 0; k < count; k++) for (let s = 0; s < draws; s++) totals[k] += effects[k * draws + s];
  return totals.map((total) => total / draws);
}

/** The linear predictor of each training row in `frame`, with the effects of these group terms. */
export function pointPredictors(model: Model, frame: Frame, terms = model.encoding.groups): Float64Array {
  const eta = frame.offset?.slice() ?? new Float64Array(frame.rowCount);
  const values = new Float64Array(frame.rowCount);
  for (const [j, coefficient] of pointCoefficients(model).entries()) {
    fillColumn(model.encoding.columns[j], frame, 0, values);
    for (let row = 0; row < eta.length; row++) eta[row] += coefficient * values[row];
  }
  for (const term of terms) {
    const effects = pointEffects(model, term);
    const { indices, values: columns } = groupRows(term, frame);
    for (const [j, column] of columns.entries()) {
      for (let row = 0; row < eta.length; row++) eta[row] += column[row] * effects[indices[row] * columns.length + j];
    }
  }
  return eta;
}
