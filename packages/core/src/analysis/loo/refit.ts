import { estimatePosterior } from '../../fit/bayes.ts';
import { findMaximum } from '../../fit/classical.ts';
import type { Model } from '../../fit/types.ts';
import { isSound } from '../../inference/posterior/sample.ts';
import { type Observations, reweigh } from '../../model/observations.ts';
import { FIT_WORK, openModel } from '../../model/working-model.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import { times } from '../../numeric/matrix.ts';
import { deriveSeed } from '../../numeric/random.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { runPlan } from '../../runtime/plan.ts';

/** A posterior's draws, or a classical estimate as a single draw. */
export function coefficientDraws(model: Model): readonly Float64Array[] {
  return model.method === 'bayes' ? model.draws : model.estimates.map((estimate) => Float64Array.of(estimate ?? 0));
}

/** The rough multiply-adds of one refit. */
export function refitWork({ method, options, encoding }: Model, { weights }: Observations): number {
  const width = encoding.columns.length;
  const passes = method === 'bayes' ? options.chains * options.draws : 4 * width;
  return FIT_WORK + passes * (weights.length * (2 * width + 30) + 3000);
}

/**
 * Fits a model again to the trials that `weights` keeps. The encoding and the prior stay those of the whole data, so
 * that it is the same model. `heldOut` says what is missing, for a refusal.
 */
export function refit(
  model: Model,
  observations: Observations,
  weights: Float64Array,
  { index, heldOut }: { index: number; heldOut: () => string },
): { draws: readonly Float64Array[]; isSound: boolean } {
  const { encoding, options } = model;
  try {
    const kept = reweigh(observations, weights);
    if (kept.weights.length === 0) throw new ExpitError('no-rows', 'No rows are left to fit.');
    return closing(openModel(encoding.columns, kept, options.link), (working) => {
      if (model.method !== 'bayes') {
        const estimates = times(working.basis, findMaximum(working, model.method).position);
        return { draws: Array.from(estimates, (estimate) => Float64Array.of(estimate)), isSound: true };
      }
      const posterior = runPlan(
        estimatePosterior(working, model.prior, { ...options, seed: deriveSeed(options.seed, index) }),
      );
      return { draws: posterior.draws, isSound: isSound(posterior) };
    });
  } catch (error) {
    if (!(error instanceof ExpitError) || error.code === 'limit-exceeded') throw error;
    throw new ExpitError(error.code, `The model cannot be fitted without ${heldOut()}. ${error.message}`);
  }
}
