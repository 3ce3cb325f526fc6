import { rowPlace } from '../../data/table.ts';
import type { BayesModel, Fit, Model } from '../../fit/types.ts';
import { diagnose } from '../../inference/diagnostics/convergence.ts';
import type { CollapsedRows } from '../../model/observations.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import { concatenate, sum } from '../../numeric/statistics.ts';
import { checkLimit, limits } from '../../runtime/limits.ts';
import { type Plan, spread, spreadRows } from '../../runtime/plan.ts';
import { type BridgedDensity, bridgedDensity, type LikelihoodDraws } from './bridge.ts';
import { type HeldOut, toCells, unsoundRefitWarnings } from './held-out.ts';
import { logPredictives, observationWork } from './in-sample.ts';
import { ObservationDraws } from './observation-draws.ts';
import { PSIS_WORK_PER_DRAW, Psis, type PsisEstimate, paretoThreshold } from './psis.ts';
import { refit, refitWork, without } from './refit.ts';

/** One trial's score by a model that has not seen it. */
interface RefittedScore extends BridgedDensity {
  readonly isSound: boolean;
}

function logLikelihoods(model: Model, rows: CollapsedRows, index: number): Float64Array {
  return closing(new ObservationDraws(model, rows), (under) => under.values(index, 'logLikelihood').slice());
}

function likelihoodDraws(model: Model, rows: CollapsedRows, index: number): LikelihoodDraws {
  const values = logLikelihoods(model, rows, index);
  const [{ essBulk }] = diagnose([values], model.options.chains);
  return { values, ess: essBulk || values.length };
}

function scoreWithout(fit: Fit, rows: CollapsedRows, index: number): RefittedScore {
  let isSound = true;
  const refitAt = (weight: number, step: number): Model => {
    const found = refit(fit, rows, rows.weights.with(index, rows.weights[index] - 1 + weight), index, step);
    isSound &&= found.isSound;
    return found.model;
  };
  if (fit.method !== 'bayes')
    return { logDensity: logLikelihoods(refitAt(0, 0), rows, index)[0], variance: 0, isSound };
  const density = bridgedDensity(likelihoodDraws(fit, rows, index), (weight, step) =>
    likelihoodDraws(refitAt(weight, step), rows, index),
  );
  return { ...density, isSound };
}

/** Refits without one trial of each chosen observation, and scores that trial. */
function refitEach(fit: Fit, rows: CollapsedRows, chosen: readonly number[]): Plan<RefittedScore[]> {
  const place = (index: number): string =>
    `row ${rowPlace(fit.training.table, rows.observationOf.indexOf(index) >> 1).row}`;
  return spread({
    stage: 'refitting',
    count: chosen.length,
    work: chosen.length * refitWork(fit, rows),
    run: (item) =>
      without(
        () => place(chosen[item]),
        () => scoreWithout(fit, rows, chosen[item]),
      ),
  });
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

export function* exactLoo(fit: Fit, rows: CollapsedRows): Plan<HeldOut> {
  checkLimit(rows.weights.length, limits.refits, 'refits for exact leave-one-out', 'Use folds instead.');
  const every = [...rows.weights.keys()];
  const refits = yield* refitEach(fit, rows, every);
  return {
    method: 'exact',
    folds: null,
    elpd: toCells(
      refits.map(({ logDensity }) => logDensity),
      rows.observationOf,
    ),
    lpd: toCells(yield* logPredictives(fit, rows), rows.observationOf),
    paretoK: null,
    isRefitted: new Uint8Array(rows.observationOf.length).fill(1),
    ...describeRefits(rows, every, refits),
  };
}

function smoothBlock(fit: Fit<BayesModel>, rows: CollapsedRows, start: number, end: number): Float64Array[] {
  const block = [0, 0, 0].map(() => new Float64Array(end - start));
  const draws = new ObservationDraws(fit, rows);
  const psis = new Psis(fit.draws[0].length, fit.options.chains);
  for (let index = start; index < end; index++) {
    const { elpd, lpd, paretoK }: PsisEstimate =
      psis.fromLikelihoods(draws.values(index, 'probability')) ??
      psis.fromLogLikelihoods(draws.values(index, 'logLikelihood'));
    block[0][index - start] = elpd;
    block[1][index - start] = lpd;
    block[2][index - start] = paretoK;
  }
  psis.close();
  draws.close();
  return block;
}

/** PSIS for every observation, then exact refits of those with the highest Pareto k over the threshold. */
export function* psisLoo(fit: Fit<BayesModel>, rows: CollapsedRows, maxRefits: number): Plan<HeldOut> {
  const drawCount = fit.draws[0].length;
  const work = observationWork(fit) + PSIS_WORK_PER_DRAW * drawCount;
  const blocks = yield* spreadRows('loo', rows.weights.length, work, (start, end) =>
    smoothBlock(fit, rows, start, end),
  );
  const [elpd, lpd, paretoK] = [0, 1, 2].map((part) => concatenate(blocks.map((block) => block[part])));
  const threshold = paretoThreshold(drawCount);
  const doubtful = [...paretoK.keys()].filter((index) => paretoK[index] > threshold);
  const chosen = doubtful.sort((a, b) => paretoK[b] - paretoK[a] || a - b).slice(0, maxRefits);
  const refits = yield* refitEach(fit, rows, chosen);
  for (const [item, index] of chosen.entries()) elpd[index] = refits[item].logDensity;
  const refitted = new Set(chosen);
  return {
    method: 'psis',
    folds: null,
    elpd: toCells(elpd, rows.observationOf),
    lpd: toCells(lpd, rows.observationOf),
    paretoK: toCells(paretoK, rows.observationOf),
    isRefitted: Uint8Array.from(rows.observationOf, (index) => +refitted.has(index)),
    ...describeRefits(rows, chosen, refits),
  };
}
