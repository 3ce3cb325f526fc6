import type { Data } from '../../data/table.ts';
import { checkModel } from '../../fit/check-model.ts';
import type { Model } from '../../fit/types.ts';
import { quantileByRank, sum } from '../../numeric/statistics.ts';
import { parseOptions } from '../../runtime/options.ts';
import { type Plan, runPlan } from '../../runtime/plan.ts';
import { type Coverage, type Estimate, NO_ESTIMATE } from '../predictive/estimate.ts';
import { predictiveOf } from '../predictive/predictive.ts';
import { mapDraws } from './draws.ts';
import { codeNewRows, type NewRows, noPrediction } from './new-rows.ts';
import { type PredictOptions, predictOptions, type Scale } from './options.ts';
import { type About, about, chooseCoverage } from './uncertainty.ts';

export interface Prediction extends Estimate {
  /** On the outcome scale, the other fields summarise one simulated outcome for each draw, and this is one of them. */
  readonly simulated?: number | null;
}

export interface Predictions extends About, Coverage {
  readonly scale: Scale;
  /** One for each input row, in order. */
  readonly predictions: readonly Prediction[];
}

function* simulateOutcomes(model: Model, rows: NewRows, level: number, seed: number): Plan<Prediction[]> {
  const sampled = predictiveOf(model).sampled(undefined, seed);
  const count = sampled.drawCount;
  const found = yield* mapDraws(sampled, rows, { scale: 'outcome', seed }, (outcomes, random) => {
    const events = sum(outcomes);
    const estimate = events / count;
    const limit = (tail: number): number =>
      Math.round(quantileByRank(count, tail, (rank) => +(rank >= count - events)));
    const se = Math.sqrt((events * (1 - estimate)) / (count - 1));
    const simulated = outcomes[random.below(count)];
    return { estimate, se, lower: limit((1 - level) / 2), upper: limit((1 + level) / 2), simulated };
  });
  return found.map((prediction) => prediction ?? { ...NO_ESTIMATE, simulated: null });
}

export function* predictPlan(model: Model, data: Data, options?: PredictOptions): Plan<Predictions> {
  checkModel(model);
  const { scale, seed, ...asked } = parseOptions(predictOptions, options);
  const coverage = chooseCoverage(model, asked);
  const rows = codeNewRows(model, data);
  if (scale === 'outcome') {
    const predictions = yield* simulateOutcomes(model, rows, coverage.level, seed);
    return { ...about(model, rows.warnings), scale, ...coverage, interval: 'central', predictions };
  }
  const { values } = yield* predictiveOf(model).estimates(rows.frame, scale, coverage);
  const overflowing: number[] = [];
  const predictions = Array.from(rows.frameRows, (row, i) => {
    if (row < 0) return { ...NO_ESTIMATE };
    const at = 4 * row;
    const found = { estimate: values[at], se: values[at + 1], lower: values[at + 2], upper: values[at + 3] };
    if (Number.isFinite(found.estimate + found.se + found.lower + found.upper)) return found;
    overflowing.push(i + 1);
    return { ...NO_ESTIMATE };
  });
  const overflow = noPrediction('overflow', overflowing, 'a value is too large to compute with. Check its units.');
  return { ...about(model, [...rows.warnings, ...overflow]), scale, ...coverage, predictions };
}

/**
 * Predictions for new rows, with intervals: the object that `expit predict --json` prints. A row with a missing value
 * gets null fields.
 * @example
 * predict(both, [{ dist100: 1, arsenic: 2 }]).predictions; // [{ estimate: 0.51, se: 0.016, lower: 0.47, upper: 0.54 }]
 * predict(both, wells, { scale: 'linear', level: 0.9 });
 */
export function predict(model: Model, data: Data, options?: PredictOptions): Predictions {
  return runPlan(predictPlan(model, data, options));
}
