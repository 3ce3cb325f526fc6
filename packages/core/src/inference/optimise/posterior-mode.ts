import { centring, type Prior, PriorDensity } from '../../model/prior.ts';
import type { WorkingModel } from '../../model/working-model.ts';
import { choleskyOfFree } from '../../numeric/cholesky.ts';
import { diagonalMatrix, type Matrix, moved, product, times, transpose } from '../../numeric/matrix.ts';
import { approach } from './lbfgs.ts';
import { maximise, type Objective } from './newton.ts';

/** The posterior's second-order expansion at a mode, in the working model's basis. */
export interface Mode {
  readonly position: Float64Array;
  readonly logDensity: number;
  /** The Cholesky factor of minus the Hessian. */
  readonly factor: Matrix;
  /** Takes a position to the quantities that the priors are on. */
  readonly toPrior: Matrix;
  /** The parts of the gradient and of minus the Hessian that samplers and the separation check need apart. */
  readonly likelihoodGradient: Float64Array;
  readonly information: Matrix;
  readonly priorGradient: Float64Array;
  readonly priorCurvatures: Float64Array;
}

/** A hundredth of a standard deviation, squared. Exact samplers correct for whatever remains. */
const TOLERANCE = 1e-4;

/** Minus the Hessian of a posterior whose priors have these curvatures. */
export function precisionOf(
  { information, toPrior }: Pick<Mode, 'information' | 'toPrior'>,
  curvatures: Float64Array,
): Matrix {
  const priorPart = product(transpose(toPrior), product(diagonalMatrix(curvatures), toPrior));
  return { size: information.size, values: moved(information.values, priorPart.values, 1) };
}

/** The mode above `start`, or null if none is reached. Leaves the likelihood there, with its rows' derivatives. */
export function climbToMode(model: WorkingModel, prior: Prior, start: Float64Array): Mode | null {
  const { likelihood, columns } = model;
  const density = new PriorDensity(prior);
  const toPrior = product(centring(prior), model.basis);
  const fromPrior = transpose(toPrior);
  const everyColumn = columns.map(() => true);
  let mode: Mode | undefined;

  const objective: Objective = (position) => {
    const [likelihoodGradient, priorGradient] = [0, 0].map(() => new Float64Array(position.length));
    const values = times(toPrior, position);
    const value = likelihood.evaluate(position, likelihoodGradient, true) + density.evaluate(values, priorGradient);
    const factorize = (): Matrix | null => {
      const information = likelihood.information();
      for (const isPositive of [false, true]) {
        const priorCurvatures = density.curvatures(values, isPositive);
        const factor = choleskyOfFree(precisionOf({ information, toPrior }, priorCurvatures), everyColumn);
        if (!factor) continue;
        mode = {
          position,
          logDensity: value,
          factor,
          toPrior,
          likelihoodGradient,
          information,
          priorGradient,
          priorCurvatures,
        };
        return factor;
      }
      return null;
    };
    return { position, value, gradient: moved(likelihoodGradient, times(fromPrior, priorGradient), 1), factorize };
  };

  const near = approach(model, objective, start, TOLERANCE);
  return (maximise(objective, near, ({ decrement }) => decrement < TOLERANCE) && mode) ?? null;
}
