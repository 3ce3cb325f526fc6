// A row's slope is the link's density at its linear predictor, times the derivative of that linear predictor.
import type { BayesModel, ClassicalModel, Model } from '../../fit/types.ts';
import { rowMask } from '../../formula/expression/values.ts';
import type { Frame } from '../../formula/terms/design.ts';
import { sliceFrame } from '../../formula/terms/design.ts';
import { encodeRows } from '../../formula/terms/encode-rows.ts';
import { RowDraws } from '../../model/row-draws.ts';
import { linkValues } from '../../numeric/kernel/link-values.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import { dot } from '../../numeric/matrix.ts';
import { chargeWork } from '../../runtime/monitor.ts';
import { type Plan, spreadRows } from '../../runtime/plan.ts';
import { breakingRows, inestimableRows } from '../predict/estimable.ts';
import { rowWork } from '../predict/model-draws.ts';
import { eachColumn, linearPredictors } from '../predict/total-probability.ts';
import type { Population } from './population.ts';
import { type FrameDerivative, type SlopeTerm, slopeTerms } from './slope-terms.ts';

type Terms = readonly (readonly SlopeTerm[])[];

/** A part of a slope: `factor` times `total`, times the draws of the coefficient of `column` unless that is -1. */
interface Product {
  readonly column: number;
  readonly factor: number;
  readonly total: Float64Array;
}

function addProducts(model: Model, products: readonly Product[]): Float64Array {
  const draws = model.method === 'bayes' ? model.draws : [];
  const slope = new Float64Array(model.method === 'bayes' ? draws[0].length : 1 + model.estimates.length);
  for (const { column, factor, total } of products) {
    const coefficients = column < 0 ? null : draws[column];
    for (let s = 0; s < slope.length; s++) slope[s] += factor * total[s] * (coefficients ? coefficients[s] : 1);
  }
  return slope;
}

/**
 * Coefficients are multiplied in last, so one pass serves all predictors. Constant terms share one sum, which
 * passes between threads once for all of them.
 */
function posteriorSlopes(model: BayesModel, frame: Frame, shares: Float64Array, terms: Terms): Product[][] {
  const count = model.draws[0].length;
  const varying = terms.flat().filter(({ values }) => values.length > 1);
  return closing(
    new RowDraws(model.encoding.columns, model.draws, frame, { sums: count * (varying.length + 1) }),
    (draws) => {
      const { sums } = draws.arrays;
      const [shared, ...own] = [0, ...varying].map((_, k) => sums.subarray(k * count, (k + 1) * count));
      for (let row = 0; row < frame.rowCount; row++) {
        const density = draws.through(model.options.link, 'density', draws.at(row));
        draws.addScaled(shared, density, shares[row]);
        for (let k = 0; k < varying.length; k++) {
          if (varying[k].values[row] === 0) continue;
          chargeWork(count);
          draws.addScaled(own[k], density, shares[row] * varying[k].values[row]);
        }
      }
      const total = shared.slice();
      return terms.map((ofPredictor) => {
        const constant = ofPredictor.filter(({ values }) => values.length === 1);
        const products = constant.map(({ column, values }) => ({ column, factor: values[0], total }));
        if (constant.length === ofPredictor.length) return products;
        // An interaction can have hundreds of varying terms, so these are added up here.
        const rest = varying.flatMap((term, k) =>
          ofPredictor.includes(term) ? [{ column: term.column, factor: 1, total: own[k] }] : [],
        );
        return [...products, { column: -1, factor: 1, total: addProducts(model, rest) }];
      });
    },
  );
}

function classicalSlopes(model: ClassicalModel, frame: Frame, shares: Float64Array, terms: Terms): Product[][] {
  const eta = linearPredictors(model, frame);
  const [probability, score, curvature] = (['probability', 'slope', 'curvature'] as const).map((quantity) =>
    linkValues(model.options.link, quantity, eta),
  );
  // The first and second derivatives of the probability, from those of its logarithm.
  const first = shares.map((share, i) => share * probability[i] * score[i]);
  const second = shares.map((share, i) => share * probability[i] * (score[i] * score[i] - curvature[i]));
  const slopes = terms.map(() => new Float64Array(1 + model.estimates.length));
  const bends = terms.map((ofPredictor, k) => {
    const bend = new Float64Array(eta.length);
    for (const { column, values } of ofPredictor) {
      const [coefficient, mask] = [column < 0 ? 1 : (model.estimates[column] ?? 0), rowMask(values)];
      let total = 0;
      for (let i = 0; i < eta.length; i++) {
        total += first[i] * values[i & mask];
        bend[i] += second[i] * coefficient * values[i & mask];
      }
      slopes[k][0] += coefficient * total;
      if (column >= 0) slopes[k][1 + column] = total;
    }
    return bend;
  });
  eachColumn(model, frame, (j, values) => {
    chargeWork(4 * bends.length * values.length);
    for (const [k, bend] of bends.entries()) slopes[k][1 + j] += dot(bend, values);
  });
  return slopes.map((total) => [{ column: -1, factor: 1, total }]);
}

function isEstimable(model: Model, rowCount: number, terms: readonly SlopeTerm[]): boolean {
  const fill = (j: number, out: Float64Array): void => {
    const values = terms.find(({ column }) => column === j)?.values ?? [0];
    if (values.length === 1) out.fill(values[0]);
    else out.set(values);
  };
  return breakingRows(model, rowCount, fill, 0).size === 0;
}

/** The average slope for each of `derivatives`, in the form that `summarise` takes; null if it is not estimable. */
export function* averageSlopes(
  model: Model,
  { table, shares }: Population,
  derivatives: readonly FrameDerivative[],
): Plan<(Float64Array | null)[]> {
  if (derivatives.length === 0) return [];
  const { frame: whole, complete } = encodeRows(model.encoding, table);
  if (complete || inestimableRows(model, whole).size > 0) return derivatives.map(() => null);
  const blocks = yield* spreadRows('slopes', table.rowCount, rowWork(model), (start, end) => {
    const frame = sliceFrame(whole, start, end);
    const terms = derivatives.map((derivative) => slopeTerms(model, frame, derivative, start));
    const slopes =
      model.method === 'bayes'
        ? posteriorSlopes(model, frame, shares.subarray(start, end), terms)
        : classicalSlopes(model, frame, shares.subarray(start, end), terms);
    return slopes.map((slope, k) => (isEstimable(model, frame.rowCount, terms[k]) ? slope : null));
  });
  return derivatives.map((_, k) => {
    const parts = blocks.map((block) => block[k]);
    return parts.every((part) => part !== null) ? addProducts(model, parts.flat()) : null;
  });
}
