import type { PreparedModel } from '../formula/prepare.ts';
import { maximiseFirth, maximiseLikelihood } from '../inference/optimise/maximum.ts';
import { firthObjective, likelihoodObjective, startingPosition } from '../inference/optimise/objectives.ts';
import { type Maximum, profileDistance } from '../inference/optimise/profile.ts';
import { findSeparation } from '../inference/optimise/separation.ts';
import type { WorkingModel } from '../model/working-model.ts';
import { choleskyOfFree, inverseRoot } from '../numeric/cholesky.ts';
import { criticalValue, logChoose } from '../numeric/distributions.ts';
import { log } from '../numeric/elementary.ts';
import { dot, type Matrix, product, rowOf, times, toRows } from '../numeric/matrix.ts';
import { ExpitError, type Warning } from '../runtime/errors.ts';
import { type Plan, spread } from '../runtime/plan.ts';
import { aliasWarnings, listed, separationError, separationWarning } from './notices.ts';
import type { ClassicalModel, Limits } from './types.ts';

export type WeightedCounts = Pick<PreparedModel, 'yes' | 'no' | 'weights'>;
type ClassicalMethod = ClassicalModel['method'];
type Estimate = Pick<ClassicalModel, 'estimates' | 'covarianceRoot' | 'logLikelihood' | 'deviance' | 'profileLimits'>;

export function findMaximum(model: WorkingModel, method: ClassicalMethod): Maximum {
  const start = startingPosition(model);
  if (method === 'firth') return maximiseFirth(model, start);
  const found = maximiseLikelihood(model, start);
  if ('isComplete' in found) throw separationError(model.columns, found, false);
  return found;
}

export function* profileLimits(
  model: WorkingModel,
  method: ClassicalMethod,
  maximum: Maximum,
  level: number,
): Plan<Limits[]> {
  const objective = method === 'firth' ? firthObjective(model) : likelihoodObjective(model);
  const critical = criticalValue(level);
  const count = model.columns.length;
  return yield* spread({
    stage: 'profiling',
    count,
    work: 6 * count * model.likelihood.passWork * (method === 'firth' ? count / 2 : 1),
    run: (column): Limits => {
      const contrast = rowOf(model.basis, column);
      const limit = (side: number): number | null => {
        const distance = profileDistance(
          objective,
          maximum,
          contrast.map((value) => side * value),
          critical,
        );
        return Number.isNaN(distance) ? null : dot(contrast, maximum.position) + side * distance;
      };
      return model.free[column] ? [limit(-1), limit(1)] : [null, null];
    },
  });
}

/** From the log-likelihood of the trials one by one: that of the counts, and the deviance from fitting each row's share. */
export function likelihoodTotals(
  { yes, no, weights }: WeightedCounts,
  value: number,
): Pick<Estimate, 'logLikelihood' | 'deviance'> {
  let saturated = 0;
  let orderings = 0;
  for (let i = 0; i < yes.length; i++) {
    if (yes[i] * no[i] === 0) continue;
    const trials = yes[i] + no[i];
    saturated += yes[i] * log(yes[i] / trials) + no[i] * log(no[i] / trials);
    const copies = weights?.[i] ?? 1;
    orderings += copies * logChoose(trials / copies, yes[i] / copies);
  }
  return { logLikelihood: value + orderings, deviance: Math.max(0, 2 * (saturated - value)) };
}

function expectedFactor({ likelihood, free }: WorkingModel, position: Float64Array): Matrix {
  const factor = choleskyOfFree(likelihood.expectedInformation(position), free);
  if (factor) return factor;
  throw new ExpitError(
    'no-convergence',
    'The estimates have no standard errors. Rescale or remove extreme predictors.',
  );
}

/** `level` is that of the profile limits, or null for none. */
export function* estimateClassical(
  model: WorkingModel,
  rows: WeightedCounts,
  method: ClassicalMethod,
  level: number | null,
): Plan<Estimate & { warnings: Warning[] }> {
  const { likelihood, basis, free, columns } = model;
  const maximum = findMaximum(model, method);
  const { position } = maximum;
  // The logit's observed information is the expected one, so its maximum has the factor already.
  const factor = method === 'mle' && likelihood.link === 'logit' ? maximum.factor : expectedFactor(model, position);
  const root = product(basis, inverseRoot(factor));
  const value = method === 'mle' ? maximum.value : likelihood.evaluate(position, new Float64Array(position.length));
  const separation = method === 'firth' ? findSeparation(model, position) : null;
  const limits = level === null ? null : yield* profileLimits(model, method, maximum, level);

  const warnings = [
    ...(separation ? [separationWarning(columns, separation, false)] : []),
    ...aliasWarnings(model, false),
  ];
  const unfound = columns.filter((_, j) => free[j] && limits?.[j].includes(null)).map(({ name }) => name);
  if (unfound.length > 0) {
    warnings.push({
      code: 'no-profile',
      message: `A profile limit was not found for ${listed(unfound)}. Use wald intervals, or the method bayes.`,
    });
  }
  return {
    estimates: Array.from(times(basis, position), (estimate, j) => (free[j] ? estimate : null)),
    covarianceRoot: toRows(root),
    ...likelihoodTotals(rows, value),
    profileLimits: limits,
    warnings,
  };
}
