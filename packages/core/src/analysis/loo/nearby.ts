// The maximum of a likelihood whose weights have changed a little, found in place from where it was.
import { maximise, type Objective } from '../../inference/optimise/newton.ts';
import { likelihoodObjective } from '../../inference/optimise/objectives.ts';
import { rulesOutSeparation } from '../../inference/optimise/separation.ts';
import type { WorkingModel } from '../../model/working-model.ts';
import { type Matrix, moved } from '../../numeric/matrix.ts';

/** That of a fit: the last step is under 1e-5 standard errors. */
const TOLERANCE = 1e-10;
/** A search that needs more steps than this did not start nearby. */
const MOST_STEPS = 8;

/**
 * Weights may be zero. A `factor` of the information before they changed stands in for it on the way, which spares
 * all Hessians but the last. Null unless the maximum is shown to exist, and then the data needs a fit of its own.
 */
export function nearbyMaximum(
  model: Pick<WorkingModel, 'likelihood' | 'free'>,
  start: Float64Array,
  { factor, tolerance = TOLERANCE }: { factor?: Matrix; tolerance?: number },
): Float64Array | null {
  const objective = likelihoodObjective(model);
  const climb = (along: Objective, from: Float64Array, goal: number): ReturnType<typeof maximise> => {
    let steps = 0;
    return maximise(along, from, ({ decrement }) => decrement < goal || ++steps > MOST_STEPS);
  };
  const rough =
    factor && climb((position) => ({ ...objective(position), factorize: () => factor }), start, 10 * tolerance);
  const state = climb(objective, rough ? moved(rough.point.position, rough.step, 1) : start, tolerance);
  if (!state || !(state.decrement < tolerance) || !rulesOutSeparation(model, state)) return null;
  return moved(state.point.position, state.step, 1);
}
