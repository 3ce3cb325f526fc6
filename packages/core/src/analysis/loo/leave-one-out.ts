import { rowPlace } from '../../data/table.ts';
import type { BayesModel, Fit } from '../../fit/types.ts';
import type { CollapsedRows } from '../../model/observations.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import { concatenate } from '../../numeric/statistics.ts';
import { checkLimit, limits } from '../../runtime/limits.ts';
import { type Plan, spread, spreadRows } from '../../runtime/plan.ts';
import { bridgedLogDensity } from './bridge.ts';
import { type HeldOut, toCells, unsoundRefitWarnings } from './held-out.ts';
import { logPredictives, observationWork } from './in-sample.ts';
import { ObservationDraws } from './observation-draws.ts';
import { PSIS_WORK_PER_DRAW, Psis, type PsisEstimate, paretoThreshold } from './psis.ts';
import { refit, refitWork } from './refit.ts';

/** Refits without one trial of each chosen observation, and scores that trial. */
function refitEach(
  fit: Fit,
  rows: CollapsedRows,
  chosen: readonly number[],
): Plan<{ elpd: number; isSound: boolean }[]> {
  return spread({
    stage: 'refitting',
    count: chosen.length,
    work: chosen.length * refitWork(fit, rows),
    run: (item) => {
      const index = chosen[item];
      const heldOut = (): string => `row ${rowPlace(fit.training.table, rows.observationOf.indexOf(index) >> 1).row}`;
      const { draws, isSound } = refit(fit, rows, rows.weights.with(index, rows.weights[index] - 1), {
        index,
        heldOut,
      });
      const [withIt, withoutIt] = [undefined, draws].map((source) =>
        closing(new ObservationDraws(fit, rows, source), (under) => under.values(index, 'logLikelihood').slice()),
      );
      return { elpd: fit.method === 'bayes' ? bridgedLogDensity(withIt, withoutIt) : withoutIt[0], isSound };
    },
  });
}

export function* exactLoo(fit: Fit, rows: CollapsedRows): Plan<HeldOut> {
  checkLimit(rows.weights.length, limits.refits, 'refits for exact leave-one-out', 'Use folds instead.');
  const refits = yield* refitEach(fit, rows, [...rows.weights.keys()]);
  return {
    method: 'exact',
    folds: null,
    elpd: toCells(
      refits.map(({ elpd }) => elpd),
      rows.observationOf,
    ),
    lpd: toCells(yield* logPredictives(fit, rows), rows.observationOf),
    paretoK: null,
    isRefitted: new Uint8Array(rows.observationOf.length).fill(1),
    refits: refits.length,
    warnings: unsoundRefitWarnings(refits),
  };
}

function smoothBlock(fit: Fit<BayesModel>, rows: CollapsedRows, start: number, end: number): Float64Array[] {
  const block = [0, 0, 0].map(() => new Float64Array(end - start));
  const draws = new ObservationDraws(fit, rows);
  const psis = new Psis(fit.draws[0].length);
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
  for (const [item, index] of chosen.entries()) elpd[index] = refits[item].elpd;
  const refitted = new Set(chosen);
  return {
    method: 'psis',
    folds: null,
    elpd: toCells(elpd, rows.observationOf),
    lpd: toCells(lpd, rows.observationOf),
    paretoK: toCells(paretoK, rows.observationOf),
    isRefitted: Uint8Array.from(rows.observationOf, (index) => +refitted.has(index)),
    refits: refits.length,
    warnings: unsoundRefitWarnings(refits),
  };
}
