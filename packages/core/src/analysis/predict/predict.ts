import { namesLike } from '../../data/find-column.ts';
import { declareRemembered } from '../../data/missing/declare-missing.ts';
import type { Data } from '../../data/table.ts';
import { checkModel } from '../../fit/check-model.ts';
import type { Model } from '../../fit/types.ts';
import { filterRows } from '../../formula/rows.ts';
import type { Estimate } from '../../numeric/estimate.ts';
import { quantileByRank, sum } from '../../numeric/statistics.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { parseOptions } from '../../runtime/options.ts';
import { type Plan, runPlan } from '../../runtime/plan.ts';
import { type Coverage, NO_ESTIMATE } from '../predictive/estimate.ts';
import { predictiveOf } from '../predictive/predictive.ts';
import { type Average, averageRows } from './average.ts';
import { mapDraws } from './draws.ts';
import { codeNewRows, type NewRows, noPrediction } from './new-rows.ts';
import { type GroupChoice, type PredictOptions, predictOptions, type Scale } from './options.ts';
import { type About, about, chooseCoverage } from './uncertainty.ts';

export interface Prediction extends Estimate {
  /** On the outcome scale, the other fields summarise one simulated outcome for each draw, and this is one of them. */
  readonly simulated?: number | null;
}

export interface Predictions extends About, Coverage {
  readonly scale: Scale;
  /** Which groups the rows were taken to be in. It matters only with `groupings`. */
  readonly groups: GroupChoice;
  /** One for each input row, in order; none with `average`. */
  readonly predictions: readonly Prediction[];
  /** With `average`: one for all the rows or for each subgroup, and the columns that weighed and divided them. */
  readonly averages?: readonly Average[];
  readonly weights?: string | null;
  readonly within?: string | null;
  /** With `average`: the condition that its rows meet. */
  readonly where?: string | null;
  /** Whether the large-data path was used. */
  readonly approximate: boolean;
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
  const { scale, groups, seed, average, weights, within, where, ...asked } = parseOptions(predictOptions, options);
  const coverage = chooseCoverage(model, asked);
  const isAveraged = average || (weights ?? within ?? where) !== undefined;
  if (isAveraged && scale !== 'probability')
    throw new ExpitError('invalid-option', 'An average is of probabilities. Leave out scale.');
  const given = declareRemembered(data, model.options.missing);
  const table = where === undefined ? given : filterRows(given, where);
  const rows = codeNewRows(model, table, groups);
  const predictive = predictiveOf(model);
  if (isAveraged) {
    // A survey's own rows stand for its population only with their weights.
    const sampling = model.design?.samplingWeights;
    const asking = { weights: weights ?? (sampling ? namesLike(table, sampling)[0] : undefined), within };
    const { warnings, ...averaged } = yield* averageRows(predictive, table, rows, asking, coverage);
    return {
      ...about(model, [...rows.warnings, ...warnings]),
      scale,
      groups,
      ...coverage,
      predictions: [],
      ...averaged,
      where: where ?? null,
    };
  }
  if (scale === 'outcome') {
    const predictions = yield* simulateOutcomes(model, rows, coverage.level, seed);
    return {
      ...about(model, rows.warnings),
      scale,
      groups,
      ...coverage,
      interval: 'central',
      predictions,
      approximate: false,
    };
  }
  const { values, isApproximate } = yield* predictive.estimates(rows.frame, scale, coverage);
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
  return {
    ...about(model, [...rows.warnings, ...overflow]),
    scale,
    groups,
    ...coverage,
    predictions,
    approximate: isApproximate,
  };
}

/**
 * Predictions for new rows, with intervals: the object that `expit predict --json` prints. A row with a missing value
 * gets null fields.
 * @example
 * predict(both, [{ dist100: 1, arsenic: 2 }]).predictions; // [{ estimate: 0.51, se: 0.016, lower: 0.47, upper: 0.54 }]
 * predict(both, wells, { average: true, within: 'assoc' }).averages;
 * predict(both, wells, { scale: 'linear', level: 0.9 });
 */
export function predict(model: Model, data: Data, options?: PredictOptions): Predictions {
  return runPlan(predictPlan(model, data, options));
}
