import type { WorkingModel } from '../../model/working-model.ts';
import { moved } from '../../numeric/matrix.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { approach } from './lbfgs.ts';
import { maximise, type NewtonState, STRICT_TOLERANCE } from './newton.ts';
import { likelihoodObjective } from './objectives.ts';
import type { Maximum } from './profile.ts';
import { climbWithRebasing } from './rebase.ts';
import { findSeparation, isPerfect, rulesOutSeparation, type Separation } from './separation.ts';

/** The last step, which is taken without another look, is under 1e-5 standard errors. */
const TOLERANCE = 1e-10;

export const noConvergence = (): ExpitError =>
  new ExpitError('no-convergence', 'The estimates did not converge. Rescale or remove extreme predictors.');

function finish(state: NewtonState | null): Maximum {
  if (!state) throw noConvergence();
  const { point, step, decrement, factor } = state;
  return { position: moved(point.position, step, 1), value: point.value + decrement / 2, factor };
}

/** A maximum, and the model in whose basis it lies. In rare cases that is not the one given. */
export interface Located {
  readonly model: WorkingModel;
  readonly maximum: Maximum;
}

/** The maximum of the likelihood, or the separation that leaves it without one. */
export function maximiseLikelihood(model: WorkingModel, start: Float64Array): Located | Separation {
  const objective = likelihoodObjective(model);
  const near = approach(model, objective, start, TOLERANCE);
  const state = maximise(objective, near, ({ point, decrement }) => decrement < TOLERANCE || isPerfect(point));
  if (state && state.decrement < TOLERANCE && rulesOutSeparation(model, state))
    return { model, maximum: finish(state) };
  const separation = findSeparation(model, state?.point.position ?? near);
  if (separation) return separation;
  const end = climbWithRebasing(model, start, model.free, (_, { decrement }) => decrement < STRICT_TOLERANCE);
  return { model: end?.model ?? model, maximum: finish(end?.state ?? state) };
}
