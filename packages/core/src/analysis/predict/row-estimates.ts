import type { BayesModel, ClassicalModel, Model } from '../../fit/types.ts';
import type { Frame } from '../../formula/terms/design.ts';
import { sliceFrame } from '../../formula/terms/design.ts';
import { RowDraws } from '../../model/row-draws.ts';
import { criticalValue } from '../../numeric/distributions.ts';
import { linkValues } from '../../numeric/kernel/link-values.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import { Sorter } from '../../numeric/sorter.ts';
import { concatenate } from '../../numeric/statistics.ts';
import { type Plan, spreadRows } from '../../runtime/plan.ts';
import { CentralLimits } from './central-limits.ts';
import { rowWork } from './model-draws.ts';
import { type Coverage, type Estimate, intervalOf, NO_ESTIMATE } from './uncertainty.ts';

// Each block holds four numbers for a row: the estimate, its standard error, and the two limits.

function posteriorBlock(model: BayesModel, frame: Frame, isLinear: boolean, coverage: Coverage): Float64Array {
  const block = new Float64Array(4 * frame.rowCount);
  const count = model.draws[0].length;
  closing(
    new RowDraws(model.encoding.columns, model.draws, frame, { neighbours: 4, candidates: count + 1 }),
    (draws) => {
      const limits = coverage.interval === 'hdi' ? new Sorter(count) : new CentralLimits(draws, count, coverage.level);
      const { neighbours } = draws.arrays;
      const toScale = (eta: Float64Array): Float64Array =>
        isLinear ? eta : draws.through(model.options.link, 'probability', eta);
      for (let row = 0; row < frame.rowCount; row++) {
        const values = draws.at(row);
        if (limits instanceof CentralLimits) {
          limits.findNeighbours(values, draws.moments(values), neighbours);
          toScale(neighbours);
          block[4 * row + 2] = limits.between(neighbours[0], neighbours[1]);
          block[4 * row + 3] = limits.between(neighbours[2], neighbours[3]);
        }
        const { mean, variance } = draws.moments(toScale(values));
        block[4 * row] = mean;
        block[4 * row + 1] = Math.sqrt(variance);
        if (limits instanceof Sorter) block.set(intervalOf(values, coverage, limits), 4 * row + 2);
      }
    },
  );
  return block;
}

const stacked = new WeakMap<ClassicalModel, Float64Array[]>();

/** With these in the place of draws, one product gives R'x and then x'b. */
function rootAndEstimates(model: ClassicalModel): Float64Array[] {
  const rows =
    stacked.get(model) ?? model.covarianceRoot.map((row, j) => new Float64Array([...row, model.estimates[j] ?? 0]));
  stacked.set(model, rows);
  return rows;
}

/** Wald limits on the linear scale, carried through the link, so that they stay between 0 and 1. */
function waldBlock(model: ClassicalModel, frame: Frame, isLinear: boolean, { level }: Coverage): Float64Array {
  const block = new Float64Array(4 * frame.rowCount);
  const critical = criticalValue(level);
  const last = model.estimates.length;
  closing(new RowDraws(model.encoding.columns, rootAndEstimates(model), { ...frame, offset: null }), (products) => {
    for (let row = 0; row < frame.rowCount; row++) {
      const projected = products.at(row);
      const eta = projected[last] + (frame.offset?.[row] ?? 0);
      projected[last] = 0;
      const se = Math.sqrt(products.dot(projected, projected));
      block[4 * row] = eta;
      block[4 * row + 1] = se;
      block[4 * row + 2] = eta - critical * se;
      block[4 * row + 3] = eta + critical * se;
    }
  });
  if (isLinear) return block;
  const probabilities = linkValues(model.options.link, 'probability', block);
  const densities = linkValues(model.options.link, 'density', block);
  for (let at = 0; at < block.length; at += 4) probabilities[at + 1] = densities[at] * block[at + 1];
  return probabilities;
}

/** The probability, or the linear predictor, of each row of a frame. Null where it overflows. */
export function* estimateRows(model: Model, frame: Frame, isLinear: boolean, coverage: Coverage): Plan<Estimate[]> {
  const blocks = yield* spreadRows('predicting', frame.rowCount, 2 * rowWork(model), (start, end) =>
    model.method === 'bayes'
      ? posteriorBlock(model, sliceFrame(frame, start, end), isLinear, coverage)
      : waldBlock(model, sliceFrame(frame, start, end), isLinear, coverage),
  );
  const all = concatenate(blocks);
  return Array.from({ length: frame.rowCount }, (_, row) => {
    const found = { estimate: all[4 * row], se: all[4 * row + 1], lower: all[4 * row + 2], upper: all[4 * row + 3] };
    return Number.isFinite(found.estimate + found.se + found.lower + found.upper) ? found : NO_ESTIMATE;
  });
}
