import { gather, rowPlace } from '../../data/table.ts';
import type { Fit, Model } from '../../fit/types.ts';
import { sliceFrame } from '../../formula/terms/design.ts';
import { diagnose } from '../../inference/diagnostics/convergence.ts';
import type { CollapsedRows } from '../../model/observations.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import { sum } from '../../numeric/statistics.ts';
import { checkLimit, limits } from '../../runtime/limits.ts';
import { type Plan, runPlan } from '../../runtime/plan.ts';
import { predictiveOf } from '../predictive/predictive.ts';
import { type BridgedDensity, bridgedDensity, type LikelihoodDraws } from './bridge.ts';
import { forecastRows, logDensitiesOf } from './forecast.ts';
import { unseenAsNew } from './grouping.ts';
import { type HeldOut, unsoundRefitWarnings } from './held-out.ts';
import { reweightEach } from './importance.ts';
import { reweightInGroups } from './integrated.ts';
import { paretoThreshold } from './psis.ts';
import { observationsOf, type Refitter, spreadRefits, without } from './refit.ts';
import type { Trials } from './trials.ts';

/** One trial's score by a model that has not seen it. */
interface RefittedScore extends BridgedDensity {
  readonly isSound: boolean;
}

function logLikelihoods(model: Model, { frame, outcomes }: CollapsedRows, index: number): Float64Array {
  return closing(predictiveOf(model).rows(sliceFrame(frame, index, index + 1)), (cursor) =>
    cursor.values(0, 'logLikelihood', outcomes[index] === 1).slice(),
  );
}

function likelihoodDraws(model: Model, rows: CollapsedRows, index: number): LikelihoodDraws {
  const values = logLikelihoods(model, rows, index);
  const [{ essBulk }] = diagnose([values], model.options.chains);
  return { values, ess: essBulk || values.length };
}

function scoreWithout(fit: Fit, rows: CollapsedRows, index: number, refitter: Refitter): RefittedScore {
  let isSound = true;
  const weightsAt = (weight: number): Float64Array => rows.weights.with(index, rows.weights[index] - 1 + weight);
  const refitAt = (weight: number, step: number): Model => {
    const found = refitter.refit(weightsAt(weight), index, step);
    isSound &&= found.isSound;
    return found.model;
  };
  if (fit.method !== 'bayes') {
    const row = unseenAsNew(fit, rows.frame, weightsAt(0), sliceFrame(rows.frame, index, index + 1));
    const { values } = runPlan(forecastRows(refitAt(0, 0), row));
    return { logDensity: logDensitiesOf(values, rows.outcomes.subarray(index, index + 1))[0], variance: 0, isSound };
  }
  const density = bridgedDensity(likelihoodDraws(fit, rows, index), (weight, step) =>
    likelihoodDraws(refitAt(weight, step), rows, index),
  );
  return { ...density, isSound };
}

/** Refits without one trial of each chosen observation, and scores that trial. */
function refitEach(fit: Fit, rows: CollapsedRows, chosen: readonly number[]): Plan<RefittedScore[]> {
  const place = (index: number): string =>
    `row ${rowPlace(fit.training.table, rows.observationOf.indexOf(index) >> 1).row}`;
  return spreadRefits(fit, rows, { stage: 'refitting', count: chosen.length }, (item, refitter) =>
    without(
      () => place(chosen[item]),
      () => scoreWithout(fit, rows, chosen[item], refitter),
    ),
  );
}

/** An elpd is shown to one decimal, and differences under 4 count as none. */
const MAX_REFIT_ERROR = 0.5;

/** What the refits of the `chosen` observations add to a result: their number, their error, and any doubts. */
function describeRefits(
  { weights }: CollapsedRows,
  chosen: readonly number[],
  refits: readonly RefittedScore[],
): Pick<HeldOut, 'refits' | 'refitError' | 'warnings'> {
  const refitError = Math.sqrt(sum(refits.map(({ variance }, item) => weights[chosen[item]] ** 2 * variance)));
  const warnings = unsoundRefitWarnings(refits);
  if (refitError > MAX_REFIT_ERROR) {
    const size = refitError < 10 ? `a Monte Carlo error of ${refitError.toFixed(1)}` : 'an error of unknown size';
    warnings.push({
      code: 'unsound-refits',
      message: `The refitted rows leave the elpd with ${size}. Use more draws, or look for mistakes in those rows.`,
    });
  }
  return { refits: refits.length, refitError, warnings };
}

export function* exactLoo(fit: Fit, rows: CollapsedRows, trials: Trials): Plan<HeldOut> {
  checkLimit(rows.weights.length, limits.refits, 'refits for exact leave-one-out', 'Use folds instead.');
  const every = [...rows.weights.keys()];
  const refits = yield* refitEach(fit, rows, every);
  const observationOf = observationsOf(rows, trials);
  const { values, isApproximate } = yield* forecastRows(fit, rows.frame);
  return {
    method: 'exact',
    folds: null,
    trials,
    foldOf: null,
    elpd: Float64Array.from(observationOf, (index) => refits[index].logDensity),
    lpd: gather(logDensitiesOf(values, rows.outcomes), observationOf),
    pareto: null,
    isApproximate,
    ...describeRefits(rows, every, refits),
  };
}

/** PSIS for every observation, then refits of those with the highest Pareto k over the threshold. */
export function* psisLoo(fit: Fit, rows: CollapsedRows, trials: Trials, maxRefits: number): Plan<HeldOut> {
  const predictive = predictiveOf(fit);
  const { elpd, lpd, paretoK, isApproximate } = yield* reweightEach(predictive, fit.options, rows);
  const threshold = paretoThreshold(predictive.drawCount);
  const doubtful: number[] = [];
  for (let index = 0; index < paretoK.length; index++) if (paretoK[index] > threshold) doubtful.push(index);
  for (const [item, found] of (yield* reweightInGroups(fit, rows, doubtful)).entries()) {
    if (found) [elpd[doubtful[item]], paretoK[doubtful[item]]] = [found.elpd, found.paretoK];
  }
  const chosen = doubtful
    .filter((index) => paretoK[index] > threshold)
    .sort((a, b) => paretoK[b] - paretoK[a] || a - b)
    .slice(0, maxRefits);
  const refits = yield* refitEach(fit, rows, chosen);
  const isRefitted = new Int32Array(elpd.length);
  for (const [item, index] of chosen.entries()) {
    elpd[index] = refits[item].logDensity;
    isRefitted[index] = 1;
  }
  const observationOf = observationsOf(rows, trials);
  return {
    method: 'psis',
    folds: null,
    trials,
    foldOf: null,
    elpd: gather(elpd, observationOf),
    lpd: gather(lpd, observationOf),
    pareto: { k: gather(paretoK, observationOf), threshold, isRefitted: gather(isRefitted, observationOf) },
    isApproximate,
    ...describeRefits(rows, chosen, refits),
  };
}
