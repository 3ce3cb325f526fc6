import type { Data } from '../../data/table.ts';
import { checkModel } from '../../fit/check-model.ts';
import type { Model } from '../../fit/types.ts';
import { quantileByRank, sum } from '../../numeric/statistics.ts';
import { parseOptions } from '../../runtime/options.ts';
import { type Plan, runPlan } from '../../runtime/plan.ts';
import { mapDraws } from './draws.ts';
import { drawCountOf } from './model-draws.ts';
import { codeNewRows, type NewRows, noPrediction } from './new-rows.ts';
import { type PredictOptions, predictOptions, type Scale } from './options.ts';
import { estimateRows } from './row-estimates.ts';
import { type About, about, type Coverage, chooseCoverage, type Estimate, NO_ESTIMATE } from './uncertainty.ts';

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
  const count = drawCountOf(model);
  const found = yield* mapDraws(model, rows, { scale: 'outcome', count, seed }, (outcomes, random) => {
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
  const estimates = yield* estimateRows(model, rows.frame, scale === 'linear', coverage);
  const overflowing: number[] = [];
  const predictions = Array.from(rows.frameRows, (row, i) => {
    if (row >= 0 && estimates[row] === NO_ESTIMATE) overflowing.push(i + 1);
    return { ...(row < 0 ? NO_ESTIMATE : estimates[row]) };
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
