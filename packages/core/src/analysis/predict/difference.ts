import * as z from 'zod';
import { checkModel } from '../../fit/check-model.ts';
import type { Model } from '../../fit/types.ts';
import { takeFrameRows } from '../../formula/terms/design.ts';
import type { Estimate } from '../../numeric/estimate.ts';
import { parseOptions } from '../../runtime/options.ts';
import { runPlan } from '../../runtime/plan.ts';
import type { Coverage, SignedEstimate } from '../predictive/estimate.ts';
import { predictiveOf } from '../predictive/predictive.ts';
import { completeScenario, scenarioTable } from './grid.ts';
import { codeNewRows } from './new-rows.ts';
import { type DifferenceOptions, differenceOptions, type Scenario, scenarioOption } from './options.ts';
import { type Predictions, predict } from './predict.ts';
import type { About } from './uncertainty.ts';

/** A scenario with every predictor filled in, and its probability. */
export interface PredictedScenario extends Estimate {
  readonly values: Scenario;
}

/** The probability in the scenario `to` minus that in `from`. */
export interface Difference extends About, Coverage, SignedEstimate, Pick<Predictions, 'groups'> {
  readonly from: PredictedScenario;
  readonly to: PredictedScenario;
}

const scenarios = z.object({ from: scenarioOption, to: scenarioOption });

/**
 * How the probability differs between two scenarios. Predictors that a scenario leaves out are at typical values.
 * @example
 * predictDifference(both, { dist100: 1, arsenic: 1 }, { dist100: 1, arsenic: 2 }).estimate; // 0.11
 */
export function predictDifference(model: Model, from: Scenario, to: Scenario, options?: DifferenceOptions): Difference {
  checkModel(model);
  parseOptions(scenarios, { from, to });
  const rows = [from, to].map((given) => completeScenario(model, given));
  const table = scenarioTable(model, rows);
  const {
    predictions,
    scale: _scale,
    approximate: _approximate,
    ...common
  } = predict(model, table, parseOptions(differenceOptions, options));
  const { frame, frameRows } = codeNewRows(model, table, common.groups);
  const isKnown = predictions.every(({ estimate }) => estimate !== null);
  const predictive = predictiveOf(model);
  const sums = [{ of: 'probability', weights: Float64Array.of(-1, 1) }] as const;
  const change = isKnown ? runPlan(predictive.totals(takeFrameRows(frame, frameRows), sums))[0][0] : null;
  return {
    ...common,
    ...predictive.summarise(change, common),
    from: { values: rows[0], ...predictions[0] },
    to: { values: rows[1], ...predictions[1] },
  };
}
