import { hasIntercept } from '../../formula/terms/design.ts';
import type { WorkingModel } from '../../model/working-model.ts';
import { choleskyOfFree, halfLogDeterminant, inverseRoot } from '../../numeric/cholesky.ts';
import { normalQuantile } from '../../numeric/distributions.ts';
import { log, log1p } from '../../numeric/elementary.ts';
import type { Link } from '../../numeric/kernel/links.ts';
import { dot, transpose } from '../../numeric/matrix.ts';
import { sum } from '../../numeric/statistics.ts';
import type { Objective } from './newton.ts';

/** The linear predictor at which each link gives a probability. */
export const linkFunctions: Readonly<Record<Link, (probability: number) => number>> = {
  logit: (probability) => log(probability / (1 - probability)),
  probit: normalQuantile,
  cloglog: (probability) => log(-log1p(-probability)),
};

/** Slopes of zero, and an intercept that gives about the observed share of events. */
export function startingPosition({ columns, observations, likelihood }: WorkingModel): Float64Array {
  const position = new Float64Array(columns.length);
  if (!hasIntercept(columns)) return position;
  const { frame, outcomes, weights } = observations;
  const trials = sum(weights);
  const share = (dot(outcomes, weights) + 0.5) / (trials + 1);
  position[0] = linkFunctions[likelihood.link](share) - (frame.offset ? dot(frame.offset, weights) / trials : 0);
  return position;
}

/** The log-likelihood as a function of the `free` columns. */
export function likelihoodObjective({ likelihood, free: unaliased }: WorkingModel, free = unaliased): Objective {
  return (position) => {
    const gradient = new Float64Array(position.length);
    const value = likelihood.evaluate(position, gradient, true);
    return { position, value, gradient, factorize: () => choleskyOfFree(likelihood.information(), free) };
  };
}

/**
 * The logit likelihood times Jeffreys' prior (Firth 1993). Its gradient is that of data in which each row gains half
 * its leverage in events and half in non-events (Heinze and Schemper 2002), and that data's information stands in
 * for the Hessian.
 */
export function firthObjective({ likelihood, free }: WorkingModel): Objective {
  const { signs, weights, slopes, curvatures } = likelihood.arrays;
  return (position) => {
    const gradient = new Float64Array(position.length);
    const logLikelihood = likelihood.evaluate(position, gradient, true);
    const factor = choleskyOfFree(likelihood.information(), free);
    if (!factor) return { position, value: Number.NEGATIVE_INFINITY, gradient, factorize: () => null };
    const perRow = likelihood.squaredLengths(transpose(inverseRoot(factor)));
    for (let i = 0; i < likelihood.rowCount; i++) {
      const leveragePerTrial = (curvatures[i] * perRow[i]) / weights[i];
      // Before weighting, a row's slope is y - p, so 1/2 - p is the slope less half the sign.
      perRow[i] = slopes[i] / weights[i] + leveragePerTrial * (slopes[i] / weights[i] - signs[i] / 2);
      curvatures[i] *= 1 + leveragePerTrial;
    }
    return {
      position,
      value: logLikelihood + halfLogDeterminant(factor),
      gradient: likelihood.project(perRow, weights, gradient),
      factorize: () => choleskyOfFree(likelihood.information(), free),
    };
  };
}
