import * as z from 'zod';
import { declareRemembered } from '../../data/missing/declare-missing.ts';
import type { Data } from '../../data/table.ts';
import { checkModel } from '../../fit/check-model.ts';
import { trainingOf } from '../../fit/training.ts';
import type { Model, Training } from '../../fit/types.ts';
import { criticalValue } from '../../numeric/distributions.ts';
import { sum } from '../../numeric/statistics.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { limits } from '../../runtime/limits.ts';
import { levelOption, parseOptions } from '../../runtime/options.ts';
import { type Plan, runPlan } from '../../runtime/plan.ts';
import { cellTrials, partsOf } from '../loo/held-out.ts';
import { crossValidate, describeHeldOut } from '../loo/loo.ts';
import { type LooOptions, looOptions } from '../loo/options.ts';
import { calibrationBins, residualBins } from './bins.ts';
import { forecast, pooledProbabilities } from './forecasts.ts';
import { heldOutRows } from './held-out-rows.ts';
import { toPatterns } from './patterns.ts';
import { areaUnderCurve, type Ranking, rankForecasts } from './ranking.ts';
import { bayesR2, looR2, scoreCells } from './scores.ts';
import type { Check } from './types.ts';

/** The options of `check`, other than its held-out data. */
export const checkOptions = z.strictObject({
  loo: z.boolean().default(false).describe('Score each row as predicted without it; folds and exact imply this'),
  ...looOptions.shape,
  bins: z.int().min(1).max(limits.bins).optional().describe('Number of bins for calibration and for residuals'),
  level: levelOption.optional(),
});

const allOptions = checkOptions.extend({ heldOut: z.custom<Data>().optional() });

export type CheckOptions = z.input<typeof checkOptions> & {
  /** Rows to score in place of the training rows. They need the outcome and the predictors. */
  readonly heldOut?: Data;
};

/** By default there are as many bins as trials in a bin, up to these. */
const MAX_CALIBRATION_BINS = 10;
const MAX_RESIDUAL_BINS = 100;

type Scores = Pick<Check, keyof ReturnType<typeof scoreCells> | 'crossValidation' | 'r2' | 'auc' | 'warnings'> & {
  readonly ranking: Ranking;
};

const countsOf = ({ yes, no }: Training): Float64Array => Float64Array.of(sum(no), sum(yes));

function* scoreAsFitted(model: Model, rows: Training, level: number): Plan<Scores> {
  const patterns = toPatterns(rows);
  const forecasts = yield* forecast(model, patterns);
  const cells = { logDensities: forecasts.logDensities, trials: cellTrials(patterns) };
  const counts = countsOf(rows);
  const shares = Float64Array.of(model.trials - model.events, model.events).map((count) => count / model.trials);
  const ranking = rankForecasts(forecasts.probabilities, patterns);
  return {
    crossValidation: null,
    ...scoreCells(cells, counts, shares),
    r2: bayesR2(forecasts, sum(counts), level),
    auc: areaUnderCurve(ranking),
    warnings: model.warnings,
    ranking,
  };
}

function* scoreLeftOut(model: Model, training: Training, options: LooOptions): Plan<Scores> {
  const fit = { ...model, training };
  const heldOut = yield* crossValidate(fit, options);
  const { method, folds, refits, warnings } = describeHeldOut(fit, heldOut);
  const cells = partsOf(heldOut, training);
  const counts = countsOf(training);
  const shares = counts.map((count) => (count - 1) / (model.trials - 1));
  const patterns = toPatterns(training);
  return {
    crossValidation: { method, folds, refits },
    ...scoreCells(cells, counts, shares),
    r2: looR2(cells, counts),
    auc: null,
    warnings,
    ranking: rankForecasts(pooledProbabilities(cells, patterns), patterns),
  };
}

export function* checkPlan(model: Model, options?: CheckOptions): Plan<Check> {
  checkModel(model);
  const { heldOut, loo, bins, level = model.options.level, ...validation } = parseOptions(allOptions, options);
  const isLeftOut = loo || validation.exact || validation.folds !== undefined;
  if (heldOut !== undefined && isLeftOut)
    throw new ExpitError('invalid-option', 'Choose either held-out data or cross-validation, not both.');
  const { rows, dropped } =
    heldOut !== undefined
      ? heldOutRows(model, declareRemembered(heldOut, model.options.missing))
      : { rows: trainingOf(model, 'a check without held-out data'), dropped: model.dropped };
  const { ranking, ...scores } = yield* isLeftOut
    ? scoreLeftOut(model, rows, validation)
    : scoreAsFitted(model, rows, level);

  const [others, events] = countsOf(rows);
  const trials = others + events;
  const binCount = (most: number): number => bins ?? Math.min(most, Math.floor(Math.sqrt(trials)));
  const critical = criticalValue(level);
  const residuals = residualBins(ranking, binCount(MAX_RESIDUAL_BINS), critical);
  return {
    on: heldOut ? 'held-out' : isLeftOut ? 'loo' : 'training',
    ...{ formula: model.formula, method: model.method, outcome: model.outcome.expression, event: model.outcome.event },
    ...{ n: rows.frame.rowCount, dropped, trials, events, level },
    ...scores,
    calibration: calibrationBins(ranking, binCount(MAX_CALIBRATION_BINS), critical),
    residuals,
    outside: { count: residuals.filter((bin) => bin.isOutside).length, expected: (1 - level) * residuals.length },
  };
}

/**
 * Scores a model's probabilities and checks their calibration: on its training rows, by cross-validation, or on
 * held-out data, which also serves a saved model.
 * @example
 * check(both).logScore; // { model: -1965.3, coinFlip: -2093.3, interceptOnly: -2059.0, se: 15.6 }
 * check(both, { loo: true }).brier.model;
 * check(both, { heldOut: laterWells }).auc;
 */
export function check(model: Model, options?: CheckOptions): Check {
  return runPlan(checkPlan(model, options));
}
