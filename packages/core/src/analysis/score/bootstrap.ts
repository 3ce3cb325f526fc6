// The optimism of a model's apparent performance (Efron 1983; Harrell, Lee and Mark 1996): how much better each refit
// does on its own resample than on the data.
import { gather } from '../../data/table.ts';
import type { Fit, Model } from '../../fit/types.ts';
import type { Frame } from '../../formula/terms/design.ts';
import { encodeRows } from '../../formula/terms/encode-rows.ts';
import { isSound } from '../../inference/posterior/sample.ts';
import { collapse } from '../../model/observations.ts';
import { deriveSeed, Random } from '../../numeric/random.ts';
import { Sorter } from '../../numeric/sorter.ts';
import { mean } from '../../numeric/statistics.ts';
import { ExpitError, type Warning } from '../../runtime/errors.ts';
import { type Plan, runPlan, spread } from '../../runtime/plan.ts';
import { forecastRows } from '../loo/forecast.ts';
import { unsoundRefitWarnings } from '../loo/held-out.ts';
import { isFitFailure, observationsOf, refit, refitWork } from '../loo/refit.ts';
import { type Trials, totalsBy, trialsOf } from '../loo/trials.ts';
import { calibrationEstimates } from './calibration.ts';
import { areaUnderCurve } from './discrimination.ts';
import { type Forecasts, forecastsOf, takeForecasts } from './forecasts.ts';
import { type Ranking, ranksOf, TIE_TOLERANCE, tally } from './ranking.ts';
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

/** The AUC, the Brier score, the calibration slope and intercept, and then three measures for each threshold. */
function measure({ forecasts, ranking }: Ranked, thresholds: readonly number[]): (number | null)[] {
  const { slope, intercept } = calibrationEstimates(forecasts);
  const decisions = thresholds.length > 0 ? measureThresholds(ranking, thresholds) : [];
  return [
    areaUnderCurve(ranking),
    brierScore(forecasts),
    slope,
    intercept,
    ...decisions.flatMap(({ sensitivity, specificity, netBenefit }) => [sensitivity, specificity, netBenefit]),
  ];
}

function rankedBy(model: Model, frame: Frame, trials: Trials, sorter?: Sorter): Ranked {
  const forecasts = forecastsOf(trials, gather(runPlan(forecastRows(model, frame)).values, trials.rowOf));
  return { forecasts, ranking: tally(ranksOf(forecasts.logOdds, TIE_TOLERANCE, sorter), forecasts) };
}

/** A refit's forecasts of its own resample and of the data. */
type Refitter = (resample: Resample, index: number) => { own: Ranked; data: Ranked; isSound: boolean };

const aliased = (model: Model): number =>
  'estimates' in model ? model.estimates.filter((one) => one === null).length : 0;

function checkEstimated(fit: Fit, model: Model): void {
  if (aliased(model) <= aliased(fit)) return;
  throw new ExpitError('no-rows', 'A coefficient has no estimate, as when no row of a rare level is drawn.');
}

/** For a model whose columns owe nothing to its rows, a resample is only other weights. */
function reweighing(fit: Fit, trials: Trials): Refitter {
  const rows = collapse(fit.training);
  const observationOf = observationsOf(rows, trials);
  const sorter = new Sorter(trials.counts.length);
  return ({ counts }, index) => {
    const weights = new Float64Array(counts.length);
    const drawn: number[] = [];
    for (let i = 0; i < counts.length; i++) {
      weights[i] = (counts[i] * trials.weights[i]) / trials.counts[i];
      if (counts[i] > 0) drawn.push(i);
    }
    const { model, isSound } = refit(fit, rows, totalsBy(observationOf, weights, rows.weights.length), index);
    checkEstimated(fit, model);
    const data = rankedBy(model, fit.training.frame, trials, sorter);
    const weighed = { ...data.forecasts, counts, weights };
    const own = { forecasts: takeForecasts(weighed, Int32Array.from(drawn)), ranking: tally(data.ranking, weighed) };
    return { own, data, isSound };
  };
}

function relearning(fit: Fit, trials: Trials): Refitter {
  return (resample, index) => {
    const model = fitResample(fit, trials, resample, deriveSeed(fit.options.seed, index));
    checkEstimated(fit, model);
    const { frame, complete } = encodeRows(model.encoding, fit.training.table);
    if (complete) throw new ExpitError('no-rows', 'The refit cannot predict every row of the data.');
    return {
      own: rankedBy(model, model.training.frame, trialsOf(model.training)),
      data: rankedBy(model, frame, trials),
      isSound: model.method !== 'bayes' || isSound(model),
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
  const apparent = measure(fitted, thresholds);
  const draw = resamplerOf(trials, ranking.rankOf);
  const refitTo = (learnsFromRows(fit) ? relearning : reweighing)(fit, trials);
  const outcomes = yield* spread({
    stage: 'resampling',
    count: resamples,
    work: resamples * (refitWork(fit, { weights: trials.weights }) + 1000 * trials.weights.length),
    run: (index): Outcome => {
      try {
        const { own, data, isSound } = refitTo(draw(new Random(fit.options.seed, index, 0, 1)), index);
        const [before, after] = [measure(own, thresholds), measure(data, thresholds)];
        const gaps = apparent.map((value, k) =>
          value === null ? 0 : (before[k] ?? Number.NaN) - (after[k] ?? Number.NaN),
        );
        if (!gaps.some(Number.isNaN)) return { gaps, isSound };
        return {
          code: 'no-measure',
          message: 'The forecasts are all tied, or separate the outcomes, so a measure has no value.',
        };
      } catch (error) {
        if (!isFitFailure(error)) throw error;
        return { code: error.code, message: error.message };
      }
    },
  });
  const used = outcomes.filter((outcome) => 'gaps' in outcome);
  const [auc, brier, calibrationSlope, calibrationIntercept, ...decisions] = apparent.map(
    (value, k): Corrected | null => {
      if (value === null || used.length === 0) return null;
      const optimism = mean(used.map(({ gaps }) => gaps[k]));
      return { apparent: value, optimism, corrected: value - optimism };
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
