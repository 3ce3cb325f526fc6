// Stacking of predictive distributions (Yao, Vehtari, Simpson and Gelman 2018): the mixture of models with the best
// held-out log score. The problem is concave, and is solved by Newton's method with a shrinking logarithmic barrier
// (Boyd and Vandenberghe 2004, chapter 11). A charge on the weights' sum makes them add up to 1 at the optimum.
import { maximise, type Objective } from '../../inference/optimise/newton.ts';
import { choleskyOfFree } from '../../numeric/cholesky.ts';
import { exp, log } from '../../numeric/elementary.ts';
import { diagonalMatrix } from '../../numeric/matrix.ts';
import { sum } from '../../numeric/statistics.ts';
import { chargeWork } from '../../runtime/monitor.ts';

const BARRIERS = [1e-3, 1e-5, 1e-7, 1e-9, 1e-11];

/** The wide barriers only lead towards the answer, so a sample of this many entries will do for them. */
const SAMPLE = 20_000;

/** Each entry's densities, model after model. They are relative to the best model's, so that not all can underflow. */
function relativeDensities(elpds: readonly Float64Array[]): Float64Array {
  const models = elpds.length;
  const densities = new Float64Array(elpds[0].length * models);
  for (let i = 0; i < elpds[0].length; i++) {
    let best = elpds[0][i];
    for (let k = 1; k < models; k++) best = Math.max(best, elpds[k][i]);
    for (let k = 0; k < models; k++) densities[i * models + k] = elpds[k][i] === best ? 1 : exp(elpds[k][i] - best);
  }
  return densities;
}

/** The mean log score of a mixture over one entry in `stride`, with the barrier and the charge. */
function mixtureObjective(densities: Float64Array, trials: Float64Array, barrier: number, stride: number): Objective {
  const models = densities.length / trials.length;
  const everyModel = Array<boolean>(models).fill(true);
  let total = 0;
  for (let i = 0; i < trials.length; i += stride) total += trials[i];
  return (position) => {
    chargeWork((4 * densities.length * models) / stride);
    const gradient = position.map((weight) => barrier / weight - 1);
    const curvature = diagonalMatrix(position.map((weight) => barrier / (weight * weight)));
    let value = sum(position.map((weight) => barrier * log(weight) - weight));
    for (let i = 0; i < trials.length && Number.isFinite(value); i += stride) {
      const row = i * models;
      const share = trials[i] / total;
      let mixture = 0;
      for (let k = 0; k < models; k++) mixture += position[k] * densities[row + k];
      // The value only guards the steps, so the runtime's own logarithm cannot change the answer.
      value += share * Math.log(mixture);
      const inverse = 1 / mixture;
      for (let k = 0; k < models; k++) {
        const slope = share * densities[row + k] * inverse;
        gradient[k] += slope;
        for (let l = 0; l <= k; l++) curvature.values[k * models + l] += slope * densities[row + l] * inverse;
      }
    }
    return { position, value, gradient, factorize: () => choleskyOfFree(curvature, everyModel) };
  };
}

/** `elpds` holds each model's held-out log densities, and `trials` how often each entry counts. */
export function stackingWeights(elpds: readonly Float64Array[], trials: Float64Array): number[] {
  const densities = relativeDensities(elpds);
  let weights: Float64Array = new Float64Array(elpds.length).fill(1 / elpds.length);
  for (const barrier of BARRIERS) {
    const stride = barrier > 1e-6 ? Math.ceil(trials.length / SAMPLE) : 1;
    const objective = mixtureObjective(densities, trials, barrier, stride);
    weights = maximise(objective, weights, ({ decrement }) => decrement < barrier / 10)?.point.position ?? weights;
  }
  return Array.from(weights, (weight) => weight / sum(weights));
}
