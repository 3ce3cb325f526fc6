// Stacking of predictive distributions (Yao, Vehtari, Simpson and Gelman 2018): the mixture of models with the best
// held-out log score. The problem is concave, and is solved by Newton's method with a shrinking logarithmic barrier
// (Boyd and Vandenberghe 2004, chapter 11). A charge on the weights' sum makes them add up to 1 at the optimum.
import { maximise, type Objective } from '../../inference/optimise/newton.ts';
import { choleskyOfFree } from '../../numeric/cholesky.ts';
import { exp, log } from '../../numeric/elementary.ts';
import { diagonalMatrix } from '../../numeric/matrix.ts';
import { extent, sum } from '../../numeric/statistics.ts';
import { chargeWork } from '../../runtime/monitor.ts';

const BARRIERS = [1e-3, 1e-5, 1e-7, 1e-9, 1e-11];

/** `elpds` holds each model's held-out log densities, and `trials` how often each entry counts. */
export function stackingWeights(elpds: readonly Float64Array[], trials: Float64Array): number[] {
  const models = elpds.length;
  const used = Int32Array.from(trials.keys()).filter((cell) => trials[cell] > 0);
  const total = sum(trials);
  const densities = new Float64Array(used.length * models);
  for (const [i, cell] of used.entries()) {
    // Relative to the best model's, so that they cannot all underflow.
    const [, best] = extent(elpds.map((elpd) => elpd[cell]));
    for (let k = 0; k < models; k++) densities[i * models + k] = exp(elpds[k][cell] - best);
  }
  const everyModel = elpds.map(() => true);
  const objective =
    (barrier: number): Objective =>
    (position) => {
      chargeWork(4 * densities.length * models);
      const gradient = position.map((weight) => barrier / weight - 1);
      const curvature = diagonalMatrix(position.map((weight) => barrier / (weight * weight)));
      let value = sum(position.map((weight) => barrier * log(weight) - weight));
      for (let i = 0; i < used.length && Number.isFinite(value); i++) {
        const row = i * models;
        const share = trials[used[i]] / total;
        let mixture = 0;
        for (let k = 0; k < models; k++) mixture += position[k] * densities[row + k];
        value += share * log(mixture);
        for (let k = 0; k < models; k++) {
          const slope = (share * densities[row + k]) / mixture;
          gradient[k] += slope;
          for (let l = 0; l <= k; l++) curvature.values[k * models + l] += (slope * densities[row + l]) / mixture;
        }
      }
      return { position, value, gradient, factorize: () => choleskyOfFree(curvature, everyModel) };
    };
  let weights: Float64Array = new Float64Array(models).fill(1 / models);
  for (const barrier of BARRIERS) {
    weights =
      maximise(objective(barrier), weights, ({ decrement }) => decrement < barrier / 10)?.point.position ?? weights;
  }
  return Array.from(weights, (weight) => weight / sum(weights));
}
