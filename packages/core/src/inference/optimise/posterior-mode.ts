import { centring, type Prior, PriorDensity } from '../../model/prior.ts';
import type { WorkingModel } from '../../model/working-model.ts';
import { choleskyOfFree } from '../../numeric/cholesky.ts';
import { diagonalMatrix, type Matrix, moved, product, times, transpose } from '../../numeric/matrix.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { maximise, type Objective } from './newton.ts';
import { startingPosition } from './objectives.ts';
import { approach } from './quasi-newton.ts';

/** The posterior's second-order expansion at its mode, in the working model's basis. */
export interface Mode {
  readonly position: Float64Array;
  /** The Cholesky factor of minus the Hessian. */
  readonly factor: Matrix;
  /** Takes a position to the quantities that the priors are on. */
  readonly toPrior: Matrix;
  /** The parts of the gradient and of minus the Hessian that samplers and the separation check need apart. */
  readonly likelihoodGradient: Float64Array;
  readonly information: Matrix;
  readonly priorCurvatures: Float64Array;
}

/** A hundredth of a standard deviation, squared. Exact samplers correct for whatever remains. */
const TOLERANCE = 1e-4;

/** Leaves the likelihood evaluated at the mode, with its rows' derivatives. */
export function findMode(model: WorkingModel, prior: Prior): Mode {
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
        const priorPart = product(fromPrior, product(diagonalMatrix(priorCurvatures), toPrior));
        const total = { size: position.length, values: moved(information.values, priorPart.values, 1) };
        const factor = choleskyOfFree(total, everyColumn);
        if (!factor) continue;
        mode = { position, factor, toPrior, likelihoodGradient, information, priorCurvatures };
        return factor;
      }
      return null;
    };
    return { position, value, gradient: moved(likelihoodGradient, times(fromPrior, priorGradient), 1), factorize };
  };

  const start = approach(model, objective, startingPosition(model), TOLERANCE);
  if (maximise(objective, start, ({ decrement }) => decrement < TOLERANCE) && mode) return mode;
  throw new ExpitError(
    'no-convergence',
    'The posterior has no mode that can be found. Use narrower priors, or remove redundant or extreme predictors.',
  );
}
