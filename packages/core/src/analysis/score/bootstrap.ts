// The optimism of a model's apparent performance (Efron 1983; Harrell, Lee and Mark 1996): how much better each refit
// does on its own resample than on the data.
import { gather } from '../../data/table.ts';
import { withGroupDiagnostics } from '../../fit/multilevel/posterior.ts';
import type { Fit, Model } from '../../fit/types.ts';
import { type Frame, hasIntercept } from '../../formula/terms/design.ts';
import { encodeRows } from '../../formula/terms/encode-rows.ts';
import { isSound } from '../../inference/posterior/sample.ts';
import { type CollapsedRows, collapse } from '../../model/observations.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import { totalsBy } from '../../numeric/partitions.ts';
import { deriveSeed, Random } from '../../numeric/random.ts';
import { Sorter } from '../../numeric/sorter.ts';
import { mean, variance } from '../../numeric/statistics.ts';
import { multiplied } from '../../numeric/vectors.ts';
import { ExpitError, isFitFailure, type Warning } from '../../runtime/errors.ts';
import { type Plan, runPlan } from '../../runtime/plan.ts';
import { forecastRows } from '../loo/forecast.ts';
import { unsoundRefitWarnings } from '../loo/held-out.ts';
import { lostCoefficients, observationsOf, type Refitter, spreadRefits } from '../loo/refit.ts';
import { isSimple, type Trials, trialsOf } from '../loo/trials.ts';
import { areaUnderCurve } from './discrimination.ts';
import { type Forecasts, forecastsOf } from './forecasts.ts';
import { type Ranking, ranksOf, TIE_TOLERANCE, tally } from './ranking.ts';
import { Recalibration } from './recalibration.ts';
import { fitResample, learnsFromRows } from './relearn.ts';
import { type Resample, resamplerOf } from './resample.ts';
import { brierScore } from './scores.ts';
import { measureThresholds } from './thresholds.ts';
import type { Bootstrap, Corrected } from './types.ts';

/** Forecasts, and their order. */
export interface Ranked {
  readonly forecasts: Forecasts;
  readonly ranking: Ranking;
}

/** A refit stops at a step of a three-hundredth of a standard error, and takes it. */
const REFIT_TOLERANCE = 1e-5;

type Measures = (number | null)[];

/** The AUC, the Brier score, the calibration slope and intercept, and then three measures for each threshold. */
function measure(
  { forecasts, ranking }: Ranked,
  thresholds: readonly number[],
  recalibration: Pick<Recalibration, 'estimate'>,
): Measures {
  const { slope, intercept } = recalibration.estimate(forecasts);
  const decisions = thresholds.length > 0 ? measureThresholds(ranking, thresholds) : [];
  return [
    areaUnderCurve(ranking),
    brierScore(forecasts),
    slope,
    intercept,
    ...decisions.flatMap(({ sensitivity, specificity, netBenefit }) => [sensitivity, specificity, netBenefit]),
  ];
}

function ranked(trials: Trials, logOdds: Float64Array, sorter?: Sorter): Ranked {
  const forecasts = forecastsOf(trials, logOdds);
  return { forecasts, ranking: tally(ranksOf(forecasts.logOdds, TIE_TOLERANCE, sorter), forecasts) };
}

const rankedBy = (model: Model, frame: Frame, trials: Trials): Ranked =>
  ranked(trials, gather(runPlan(forecastRows(model, frame)).values, trials.rowOf));

/** A refit's measures on its own resample and on the data. */
type Validator = (
  resample: Resample,
  index: number,
  refitter: Refitter,
) => { own: Measures; data: Measures; isSound: boolean };

function checkEstimated(fit: Fit, model: Model): void {
  if (lostCoefficients(fit, model).length === 0) return;
  throw new ExpitError('no-rows', 'A coefficient has no estimate, as when no row of a rare level is drawn.');
}

/** What every resample is measured with. `recalibration` is of the data's trials. */
interface Setting {
  readonly fit: Fit;
  readonly trials: Trials;
  readonly thresholds: readonly number[];
  readonly recalibration: Recalibration;
}

/** The score equations of a logit with an intercept and no offset make it perfectly calibrated on its own rows. */
const isSelfCalibrated = ({ method, options, encoding }: Fit): boolean =>
  method === 'mle' && options.link === 'logit' && hasIntercept(encoding.columns) && encoding.offsets.length === 0;

/** For a model whose columns owe nothing to its rows, a resample is only other weights. */
function reweighing({ fit, trials, thresholds, recalibration }: Setting, rows: CollapsedRows): Validator {
  const observationOf = observationsOf(rows, trials);
  const sorter = new Sorter(trials.counts.length);
  const perTrial = isSimple(trials) ? null : trials.weights.map((weight, i) => weight / trials.counts[i]);
  const onResample = isSelfCalibrated(fit) ? { estimate: () => ({ slope: 1, intercept: 0 }) } : recalibration;
  return ({ counts }, index, refitter) => {
    const weights = perTrial ? multiplied(counts, perTrial) : counts;
    const { model, isSound, logOdds } = refitter.refit(totalsBy(observationOf, weights, rows.weights.length), index);
    checkEstimated(fit, model);
    const data = logOdds
      ? ranked(trials, gather(logOdds(), observationOf), sorter)
      : rankedBy(model, fit.training.frame, trials);
    const forecasts = { ...data.forecasts, counts, weights };
    return {
      own: measure({ forecasts, ranking: tally(data.ranking, forecasts) }, thresholds, onResample),
      data: measure(data, thresholds, recalibration),
      isSound,
    };
  };
}

function relearning({ fit, trials, thresholds, recalibration }: Setting): Validator {
  return (resample, index) => {
    const model = fitResample(fit, trials, resample, deriveSeed(fit.options.seed, index));
    checkEstimated(fit, model);
    const { frame, complete } = encodeRows(model.encoding, fit.training.table);
    if (complete) throw new ExpitError('no-rows', 'The refit cannot predict every row of the data.');
    const own = rankedBy(model, model.training.frame, trialsOf(model.training));
    return {
      own: closing(new Recalibration(own.forecasts), (ofResample) => measure(own, thresholds, ofResample)),
      data: measure(rankedBy(model, frame, trials), thresholds, recalibration),
      isSound: model.method !== 'bayes' || isSound(withGroupDiagnostics(model)),
    };
  };
}

type Outcome = { gaps: number[]; isSound: boolean } | { code: string; message: string };

/** Each kind of failure, the commonest first, with the message of its first resample. */
function failuresOf(outcomes: readonly Outcome[]): Bootstrap['failures'] {
  const kinds = new Map<string, { code: string; message: string; count: number }>();
  for (const outcome of outcomes) {
    if ('gaps' in outcome) continue;
    const kind = kinds.get(outcome.code) ?? { ...outcome, count: 0 };
    kinds.set(outcome.code, { ...kind, count: kind.count + 1 });
  }
  return [...kinds.values()].sort((a, b) => b.count - a.count);
}

export function* bootstrap(
  fit: Fit,
  fitted: Ranked,
  resamples: number,
  thresholds: readonly number[],
): Plan<{ bootstrap: Bootstrap; warnings: Warning[] }> {
  const { forecasts: trials, ranking } = fitted;
  const setting = { fit, trials, thresholds, recalibration: new Recalibration(trials) };
  const apparent = measure(fitted, thresholds, setting.recalibration);
  const draw = resamplerOf(trials, ranking.rankOf);
  const rows = collapse(fit.training);
  const validate = learnsFromRows(fit) ? relearning(setting) : reweighing(setting, rows);
  const outcomes = yield* spreadRefits(
    fit,
    rows,
    { stage: 'resampling', count: resamples, tolerance: REFIT_TOLERANCE },
    (index, refitter): Outcome => {
      try {
        const { own, data, isSound } = validate(draw(new Random(fit.options.seed, index, 0, 1)), index, refitter);
        const gaps = apparent.map((value, k) =>
          value === null ? 0 : (own[k] ?? Number.NaN) - (data[k] ?? Number.NaN),
        );
        if (!gaps.some(Number.isNaN)) return { gaps, isSound };
        const message = 'The predictions are all tied, or separate the outcomes, so a measure has no value.';
        return { code: 'no-measure', message };
      } catch (error) {
        if (!isFitFailure(error)) throw error;
        return { code: error.code, message: error.message };
      }
    },
  );
  setting.recalibration.close();
  const used = outcomes.filter((outcome) => 'gaps' in outcome);
  const [auc, brier, calibrationSlope, calibrationIntercept, ...decisions] = apparent.map(
    (value, k): Corrected | null => {
      if (value === null || used.length === 0) return null;
      const own = used.map(({ gaps }) => gaps[k]);
      const optimism = mean(own);
      const error = own.length > 1 ? Math.sqrt(variance(own, optimism) / own.length) : null;
      return { apparent: value, optimism, error, corrected: value - optimism };
    },
  );
  const failures = failuresOf(outcomes);
  const failed = resamples - used.length;
  const warnings = unsoundRefitWarnings(used);
  if (failed > 0) {
    const effect =
      used.length > 0 ? 'the correction leaves them out and may be too small' : 'nothing could be corrected';
    const message = `${failed} of ${resamples} resamples had no estimate, so ${effect}. The commonest cause: ${failures[0].message}`;
    warnings.push({ code: failed > resamples / 2 ? 'unsound-refits' : 'failed-resamples', message });
  }
  const atThresholds = thresholds.map((threshold, k) => {
    const [sensitivity, specificity, netBenefit] = decisions.slice(3 * k);
    return { threshold, sensitivity, specificity, netBenefit };
  });
  const groups = trials.clusters?.name ?? null;
  return {
    bootstrap: {
      resamples,
      failed,
      failures,
      groups,
      auc,
      brier,
      calibrationSlope,
      calibrationIntercept,
      thresholds: atThresholds,
    },
    warnings,
  };
}
