import { estimatePosterior } from '../../fit/bayes.ts';
import { findMaximum } from '../../fit/classical.ts';
import type { Model } from '../../fit/types.ts';
import { isSound } from '../../inference/posterior/sample.ts';
import { type CollapsedRows, type Observations, reweigh } from '../../model/observations.ts';
import { FIT_WORK, openModel, type WorkingModel } from '../../model/working-model.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import { times } from '../../numeric/matrix.ts';
import { deriveSeed } from '../../numeric/random.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { runPlan } from '../../runtime/plan.ts';
import type { Trials } from './trials.ts';

/** The observation that holds each entry's trials. */
export function observationsOf({ observationOf }: CollapsedRows, { rowOf, outcomes }: Trials): Int32Array {
  const indices = new Int32Array(rowOf.length);
  for (let i = 0; i < rowOf.length; i++) indices[i] = observationOf[2 * rowOf[i] + outcomes[i]];
  return indices;
}

/** The rough multiply-adds of one refit. */
export function refitWork({ method, options, encoding }: Model, { weights }: Pick<Observations, 'weights'>): number {
  const width = encoding.columns.length;
  const passes = method === 'bayes' ? options.chains * options.draws : 4 * width;
  return FIT_WORK + passes * (weights.length * (2 * width + 30) + 3000);
}

export interface Refit {
  /** The model with new draws or estimates. It is for scoring alone, since the rest of it describes the whole data. */
  readonly model: Model;
  readonly isSound: boolean;
}

function estimateAgain(model: Model, working: WorkingModel, seed: number): Refit {
  if (model.method === 'bayes') {
    const posterior = runPlan(estimatePosterior(working, model.prior, { ...model.options, seed }));
    return { model: { ...model, ...posterior }, isSound: isSound(posterior) };
  }
  const found = times(working.basis, findMaximum(working, model.method).position);
  const estimates = Array.from(found, (estimate, j) => (working.free[j] ? estimate : null));
  return { model: { ...model, estimates }, isSound: true };
}

/**
 * Fits a model again with other weights, which may be zero or fractions. The encoding and the prior stay those of the
 * whole data, so that it is the same model. Each `path` has random draws of its own.
 */
export function refit(model: Model, observations: Observations, weights: Float64Array, ...path: number[]): Refit {
  const { encoding, options } = model;
  const kept = reweigh(observations, weights);
  if (kept.weights.length === 0) throw new ExpitError('no-rows', 'No rows are left to fit.');
  return closing(openModel(encoding.columns, kept, options.link), (working) =>
    estimateAgain(model, working, deriveSeed(options.seed, ...path)),
  );
}

/** Whether an error says that some rows have no estimate, and not that the work was stopped or is too much. */
export const isFitFailure = (error: unknown): error is ExpitError =>
  error instanceof ExpitError && error.code !== 'limit-exceeded' && error.code !== 'cancelled';

/** Runs `fitting`, and if that has no estimate, says what was held out. */
export function without<Result>(heldOut: () => string, fitting: () => Result): Result {
  try {
    return fitting();
  } catch (error) {
    if (!isFitFailure(error)) throw error;
    throw new ExpitError(error.code, `The model cannot be fitted without ${heldOut()}. ${error.message}`);
  }
}
