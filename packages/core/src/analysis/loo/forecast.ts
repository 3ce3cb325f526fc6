import { gather } from '../../data/table.ts';
import type { Model } from '../../fit/types.ts';
import { type Frame, takeFrameRows } from '../../formula/terms/design.ts';
import { distinctRows } from '../../model/distinct-rows.ts';
import { linkValues } from '../../numeric/kernel/link-values.ts';
import type { Plan } from '../../runtime/plan.ts';
import { predictiveOf } from '../predictive/predictive.ts';
import type { RowEstimates } from '../predictive/types.ts';

/** The log odds that a model gives each row. Where a row has many draws, it pays to find the rows that repeat. */
export function* forecastRows(model: Model, frame: Frame): Plan<RowEstimates> {
  const predictive = predictiveOf(model);
  const distinct = predictive.drawCount > 1 ? distinctRows(frame) : null;
  if (!distinct || distinct.firstRows.length === frame.rowCount) return yield* predictive.logOdds(frame);
  const { values, isApproximate } = yield* predictive.logOdds(takeFrameRows(frame, distinct.firstRows));
  return { values: gather(values, distinct.groupOf), isApproximate };
}

/** The log of the probability that some log odds give to each outcome. */
export const logDensitiesOf = (logOdds: Float64Array, outcomes: Float64Array): Float64Array =>
  linkValues('logit', 'logLikelihood', logOdds, outcomes);
