import { firthLimit, restrictedFirth } from '../inference/optimise/firth-profile.ts';
import { likelihoodObjective } from '../inference/optimise/objectives.ts';
import { type Maximum, profileLimit } from '../inference/optimise/profile.ts';
import type { WorkingModel } from '../model/working-model.ts';
import { criticalValue } from '../numeric/distributions.ts';
import { dot, rowOf } from '../numeric/matrix.ts';
import { type Plan, spread } from '../runtime/plan.ts';
import type { ClassicalModel, Limits } from './types.ts';

export interface Profiles extends Pick<ClassicalModel, 'ratioStatistics'> {
  readonly profileLimits: readonly Limits[];
}

/** Each coefficient's profile limits and, for Firth's method, the test that agrees with them. */
export function* profileCoefficients(
  model: WorkingModel,
  method: ClassicalModel['method'],
  maximum: Maximum,
  level: number,
): Plan<Profiles> {
  const critical = criticalValue(level);
  const count = model.columns.length;
  const upperLimit = (contrast: Float64Array): number | null => {
    if (method === 'firth') return firthLimit(model, maximum, contrast, critical);
    const end = profileLimit(likelihoodObjective(model), maximum, contrast, critical);
    return end && dot(contrast, end);
  };
  const profiles = yield* spread({
    stage: 'profiling',
    count,
    work: 6 * count * model.likelihood.passWork * (method === 'firth' ? count / 2 : 1),
    run: (column): { limits: Limits; statistic: number | null } => {
      if (!model.free[column]) return { limits: [null, null], statistic: null };
      const contrast = rowOf(model.basis, column);
      const negated = upperLimit(contrast.map((value) => -value));
      const atZero = method === 'firth' ? restrictedFirth(model, maximum, [{ contrast, value: 0 }]) : null;
      return {
        limits: [negated && -negated, upperLimit(contrast)],
        statistic: atZero === null ? null : Math.max(0, 2 * (maximum.value - atZero)),
      };
    },
  });
  return {
    profileLimits: profiles.map(({ limits }) => limits),
    ...(method === 'firth' && { ratioStatistics: profiles.map(({ statistic }) => statistic) }),
  };
}
