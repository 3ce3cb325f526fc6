import type { ClassicalModel, Model } from '../../fit/types.ts';
import { activeColumns, type Frame, fillColumn } from '../../formula/terms/design.ts';
import { RowDraws } from '../../model/row-draws.ts';
import { linkValues } from '../../numeric/kernel/link-values.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import { dot } from '../../numeric/matrix.ts';
import { chargeWork } from '../../runtime/monitor.ts';

/** Calls `use` with the values of each design column that is not all zeros. They last until the next call. */
export function eachColumn({ encoding }: Model, frame: Frame, use: (j: number, values: Float64Array) => void): void {
  const values = new Float64Array(frame.rowCount);
  for (const j of activeColumns(encoding.columns, frame)) {
    chargeWork(4 * frame.rowCount);
    fillColumn(encoding.columns[j], frame, 0, values);
    use(j, values);
  }
}

export function linearPredictors(model: ClassicalModel, frame: Frame): Float64Array {
  const eta = frame.offset?.slice() ?? new Float64Array(frame.rowCount);
  eachColumn(model, frame, (j, values) => {
    const estimate = model.estimates[j] ?? 0;
    for (let i = 0; i < eta.length; i++) eta[i] += estimate * values[i];
  });
  return eta;
}

/** The weighted sum of the rows' probabilities, in the form that `summarise` takes. */
export function totalProbability(model: Model, frame: Frame, weights: Float64Array): Float64Array {
  const { link } = model.options;
  if (model.method === 'bayes') {
    return closing(
      new RowDraws(model.encoding.columns, model.draws, frame, { total: model.draws[0].length }),
      (draws) => {
        const { total } = draws.arrays;
        for (let row = 0; row < frame.rowCount; row++) {
          draws.addScaled(total, draws.through(link, 'probability', draws.at(row)), weights[row]);
        }
        return total.slice();
      },
    );
  }
  const eta = linearPredictors(model, frame);
  const rates = linkValues(link, 'density', eta);
  for (let i = 0; i < rates.length; i++) rates[i] *= weights[i];
  const total = new Float64Array(1 + model.estimates.length);
  total[0] = dot(weights, linkValues(link, 'probability', eta));
  eachColumn(model, frame, (j, values) => {
    total[1 + j] = dot(rates, values);
  });
  return total;
}
