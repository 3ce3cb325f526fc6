import type { WorkingModel } from '../../model/working-model.ts';
import { moved } from '../../numeric/matrix.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { approach } from './lbfgs.ts';
import { maximise, type NewtonState } from './newton.ts';
import { firthObjective, likelihoodObjective } from './objectives.ts';
import type { Maximum } from './profile.ts';
import { findSeparation, isPerfect, rulesOutSeparation, type Separation } from './separation.ts';

/** The last step, which is taken without another look, is under 1e-5 standard errors. */
const TOLERANCE = 1e-10;
/** A far outlier can stall Newton's method on a long, flat shelf. */
const STRICT_TOLERANCE = 1e-17;

function finish(state: NewtonState | null): Maximum {
  if (!state)
    throw new ExpitError('no-convergence', 'The estimates did not converge. Rescale or remove extreme predictors.');
  const { point, step, decrement, factor } = state;
  return { position: moved(point.position, step, 1), value: point.value + decrement / 2, factor };
}

/** The maximum of the likelihood, or the separation that leaves it without one. */
export function maximiseLikelihood(model: WorkingModel, start: Float64Array): Maximum | Separation {
  const objective = likelihoodObjective(model);
  const near = approach(model, objective, start, TOLERANCE);
  const state = maximise(objective, near, ({ point, decrement }) => decrement < TOLERANCE || isPerfect(point));
  if (state && state.decrement < TOLERANCE && rulesOutSeparation(model, state)) return finish(state);
  const separation = findSeparation(model, state?.point.position ?? near);
  return separation ?? finish(maximise(objective, start, ({ decrement }) => decrement < STRICT_TOLERANCE) ?? state);
}

/** This converges only linearly, so it goes on to a smaller step. */
export function maximiseFirth(model: WorkingModel, start: Float64Array): Maximum {
  const until = (tolerance: number): NewtonState | null =>
    maximise(firthObjective(model), start, ({ decrement }) => decrement < tolerance);
  // With weights in the millions, rounding error can hide the gain of so small a step.
  return finish(until(1e-4 * TOLERANCE) ?? until(1e3 * TOLERANCE));
}
