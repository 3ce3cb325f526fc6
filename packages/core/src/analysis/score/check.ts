import * as z from 'zod';
import { declareRemembered } from '../../data/missing/declare-missing.ts';
import type { Data } from '../../data/table.ts';
import { checkModel } from '../../fit/check-model.ts';
import { filterOf } from '../../fit/row-counts.ts';
import { trainingOf } from '../../fit/training.ts';
import type { Fit, Model } from '../../fit/types.ts';
import { criticalValue } from '../../numeric/distributions.ts';
import { dot } from '../../numeric/matrix.ts';
import { sum } from '../../numeric/statistics.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { limits } from '../../runtime/limits.ts';
import { levelOption, parseOptions } from '../../runtime/options.ts';
import { type Plan, runPlan } from '../../runtime/plan.ts';
import { clusteredTrials, sampledGrouping } from '../loo/grouping.ts';
import { looOptions } from '../loo/options.ts';
import { degreesOf } from '../loo/trials.ts';
import { residualsAgainst } from './against.ts';
import { binsAlong, calibrationBins, pooledForecasts, residualBins } from './bins.ts';
import { bootstrap } from './bootstrap.ts';
import { heldOutRows, type ScoredRows } from './held-out-rows.ts';
import { ranksOf, tally } from './ranking.ts';
import { type Scoring, scoreHeldOut, scoreLeftOut, scoreTraining } from './scoring.ts';
import type { Check } from './types.ts';
import { fewEventsWarnings, validate } from './validation.ts';

const probability = z.number().gt(0).lt(1);

/** The options of `check`, other than its held-out data and their filter. */
export const checkOptions = z.strictObject({
  loo: z.boolean().default(false).describe('Score each row as predicted without it; folds and exact imply this'),
  ...looOptions.shape,
  bootstrap: z
    .int()
    .min(1)
    .max(limits.resamples)
    .optional()
    .describe('Correct for overfitting with this many resamples'),
  threshold: z
    .union([probability, z.array(probability).max(limits.thresholds)])
    .optional()
    .describe('Probabilities from which a row is flagged, for sensitivity, specificity and net benefit'),
  bins: z.int().min(1).max(limits.bins).optional().describe('Number of bins for calibration and for residuals'),
  against: z.string().optional().describe('Predictor along which to bin the residuals too'),
  level: levelOption.optional(),
});

const allOptions = checkOptions.extend({ heldOut: z.custom<Data>().optional(), where: z.string().optional() });

export type CheckOptions = z.input<typeof checkOptions> & {
  /** Rows to score in place of the training rows. They need the outcome and the predictors. */
  readonly heldOut?: Data;
  /** The condition that held-out rows must meet. By default it is the one that the model was fitted with. */
  readonly where?: string;
};

type Settings = z.output<typeof allOptions>;

/** By default there are as many bins as trials in a bin, up to these. */
const MAX_CALIBRATION_BINS = 10;
const MAX_RESIDUAL_BINS = 100;

function refuseMixtures({ heldOut, where, bootstrap }: Settings, isLeftOut: boolean): void {
  const chosen = [
    heldOut !== undefined && 'held-out data',
    isLeftOut && 'cross-validation',
    bootstrap && 'the bootstrap',
  ];
  const [first, second] = chosen.filter(Boolean);
  if (second) throw new ExpitError('invalid-option', `Choose either ${first} or ${second}, not both.`);
  if (where !== undefined && heldOut === undefined) {
    throw new ExpitError(
      'invalid-option',
      'The option where of a check is for held-out data. Give it to the fit instead.',
    );
  }
}

function* score(model: Model, settings: Settings, level: number): Plan<ScoredRows & { scoring: Scoring }> {
  const { heldOut, where, loo, folds, exact, maxRefits, holdOut, bootstrap } = settings;
  const isLeftOut = loo || exact || folds !== undefined || (holdOut !== undefined && !bootstrap);
  refuseMixtures(settings, isLeftOut);
  if (heldOut !== undefined) {
    const { warnings, ...scored } = heldOutRows(model, declareRemembered(heldOut, model.options.missing), where);
    const scoring = yield* scoreHeldOut(model, scored.rows);
    return { ...scored, scoring: { ...scoring, warnings: [...scoring.warnings, ...warnings] } };
  }
  const fit = { ...model, training: trainingOf(model, 'a check without held-out data') };
  const scored = { rows: fit.training, dropped: fit.dropped, ...filterOf(fit), design: fit.design };
  if (isLeftOut) return { ...scored, scoring: yield* scoreLeftOut(fit, { folds, exact, maxRefits, holdOut }) };
  const trials = clusteredTrials(fit, holdOut);
  const clusters = trials.clusters ?? sampledGrouping(fit);
  return { ...scored, scoring: yield* scoreTraining(fit, { ...trials, clusters }, level) };
}

export function* checkPlan(model: Model, options?: CheckOptions): Plan<Check> {
  checkModel(model);
  const settings = parseOptions(allOptions, options);
  const { bins, against, level = model.options.level } = settings;
  const thresholds = [settings.threshold ?? []].flat();
  const { rows, scoring, design, ...left } = yield* score(model, settings, level);
  const { forecasts, folds: _folds, warnings, ...scores } = scoring;
  const ranking = tally(ranksOf(forecasts.logOdds), forecasts);
  const pooled = scoring.crossValidation ? pooledForecasts(forecasts, rows.frame) : forecasts;
  const pooledRanking = pooled === forecasts ? ranking : tally(ranksOf(pooled.logOdds), pooled);

  const events = dot(forecasts.outcomes, forecasts.counts);
  const trials = sum(forecasts.counts);
  const critical = criticalValue(level, degreesOf(forecasts));
  const binCount = (most: number): number => bins ?? Math.min(most, Math.floor(Math.sqrt(trials)));
  const residuals = residualBins(pooled, binsAlong(pooledRanking, binCount(MAX_RESIDUAL_BINS)), critical);
  const alongPredictor =
    against === undefined
      ? null
      : residualsAgainst(against, model, rows.table, pooled, binCount(MAX_RESIDUAL_BINS), critical);
  const validation = validate(scoring, ranking, { distinct: pooledRanking.values.length, level, thresholds });
  const corrected = settings.bootstrap
    ? yield* bootstrap(model as Fit, { forecasts, ranking }, settings.bootstrap, thresholds)
    : null;
  return {
    formula: model.formula,
    method: model.method,
    outcome: model.outcome.expression,
    event: model.outcome.event,
    n: rows.frame.rowCount,
    ...left,
    ...(design && { design: { ...design, df: degreesOf(forecasts) ?? design.df } }),
    trials,
    events,
    level,
    ...scores,
    ...validation,
    bootstrap: corrected?.bootstrap ?? null,
    calibration: calibrationBins(pooled, binsAlong(pooledRanking, binCount(MAX_CALIBRATION_BINS)), critical),
    residuals,
    outside: { count: residuals.filter((bin) => bin.isOutside).length, expected: (1 - level) * residuals.length },
    against: alongPredictor,
    warnings: [...warnings, ...(corrected?.warnings ?? []), ...validation.warnings, ...fewEventsWarnings(model)],
  };
}

/**
 * Scores a model's probabilities and checks their calibration: on its training rows, by cross-validation, or on
 * held-out data, which also serves a saved model.
 * @example
 * check(both).logScore; // { model: -1965.3, coinFlip: -2093.3, interceptOnly: -2059.0, se: 15.6 }
 * check(both, { loo: true }).brier.model;
 * check(both, { bootstrap: 200, threshold: [0.5] }).bootstrap?.auc?.corrected;
 * check(both, { heldOut: laterWells }).auc;
 */
export function check(model: Model, options?: CheckOptions): Check {
  return runPlan(checkPlan(model, options));
}
