import type { Fit } from '../../fit/types.ts';
import type { CollapsedRows } from '../../model/observations.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import { Random } from '../../numeric/random.ts';
import { concatenate } from '../../numeric/statistics.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { type Plan, spread } from '../../runtime/plan.ts';
import { cellOf, cellTrials, type HeldOut, toCells, unsoundRefitWarnings } from './held-out.ts';
import { logPredictives } from './in-sample.ts';
import { ObservationDraws } from './observation-draws.ts';
import { refit, refitWork, without } from './refit.ts';

/**
 * Shuffles the cells (Fisher and Yates 1938) and deals their trials round the folds. The deal depends on the outcomes
 * and the seed alone, so that models of the same rows share their folds.
 */
function deal(trials: Float64Array, folds: number, seed: number): (cell: number, fold: number) => number {
  const random = new Random(seed, folds, 0, 0);
  const order = Int32Array.from(trials.keys());
  const firstFolds = new Int32Array(trials.length);
  for (let left = order.length, next = 0; left > 0; left--) {
    const pick = random.below(left);
    const cell = order[pick];
    order[pick] = order[left - 1];
    firstFolds[cell] = next;
    next = (next + trials[cell]) % folds;
  }
  return (cell, fold) => Math.ceil((trials[cell] - ((fold - firstFolds[cell] + folds) % folds)) / folds);
}

export function* kFold(fit: Fit, rows: CollapsedRows, folds: number): Plan<HeldOut> {
  if (folds > fit.trials) {
    throw new ExpitError(
      'invalid-option',
      `There are more folds (${folds}) than observations (${fit.trials}). Use fewer folds.`,
    );
  }
  const trials = cellTrials(fit.training);
  const trialsIn = deal(trials, folds, fit.options.seed);
  const { observationOf } = rows;
  const results = yield* spread({
    stage: 'refitting',
    count: folds,
    work: folds * refitWork(fit, rows),
    run: (fold) => {
      const rowOf = Int32Array.from(fit.training.yes.keys()).filter(
        (row) => trialsIn(2 * row, fold) + trialsIn(2 * row + 1, fold) > 0,
      );
      const counts = new Float64Array(2 * rowOf.length).map((_, at) => trialsIn(cellOf(rowOf, at), fold));
      const observationAt = (at: number): number => observationOf[cellOf(rowOf, at)];
      const weights = rows.weights.slice();
      for (let at = 0; at < counts.length; at++) if (counts[at] > 0) weights[observationAt(at)] -= counts[at];
      const { model, isSound } = without(
        () => `fold ${fold + 1} of ${folds}`,
        () => refit(fit, rows, weights, fold),
      );
      const scores = new Float64Array(weights.length);
      closing(new ObservationDraws(model, rows), (under) => {
        for (let index = 0; index < scores.length; index++)
          if (weights[index] < rows.weights[index]) scores[index] = under.logPredictive(index);
      });
      return { rowOf, counts, scores: counts.map((count, at) => (count > 0 ? scores[observationAt(at)] : 0)), isSound };
    },
  });
  const parts = {
    rowOf: Int32Array.from(results.flatMap(({ rowOf }) => Array.from(rowOf))),
    logDensities: concatenate(results.map(({ scores }) => scores)),
    trials: concatenate(results.map(({ counts }) => counts)),
  };
  const elpd = new Float64Array(trials.length);
  for (let at = 0; at < parts.trials.length; at++) {
    const cell = cellOf(parts.rowOf, at);
    if (parts.trials[at] > 0) elpd[cell] += (parts.logDensities[at] * parts.trials[at]) / trials[cell];
  }
  return {
    method: 'kfold',
    folds,
    elpd,
    parts,
    lpd: toCells(yield* logPredictives(fit, rows), observationOf),
    paretoK: null,
    isRefitted: new Uint8Array(trials.length).fill(1),
    refits: folds,
    refitError: 0,
    warnings: unsoundRefitWarnings(results),
  };
}
