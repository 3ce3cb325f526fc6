import { firthLimit, restrictedFirth } from '../inference/optimise/firth-profile.ts';
import type { Located } from '../inference/optimise/maximum.ts';
import { likelihoodObjective } from '../inference/optimise/objectives.ts';
import { type Maximum, profileLimit } from '../inference/optimise/profile.ts';
import { maximiseWithin } from '../inference/optimise/restricted.ts';
import type { WorkingModel } from '../model/working-model.ts';
import { criticalValue } from '../numeric/distributions.ts';
import { dot, rowOf } from '../numeric/matrix.ts';
import { type Plan, spread } from '../runtime/plan.ts';
import type { ClassicalModel, Limits } from './types.ts';

export interface Profiles extends Pick<ClassicalModel, 'ratioStatistics'> {
  readonly profileLimits: readonly Limits[];
}

/** What a last step may still promise to add to a restricted maximum. */
const TOLERANCE = 1e-8;

type Method = ClassicalModel['method'];

/** The rough multiply-adds of one profile. */
export const profileWork = ({ likelihood, columns }: WorkingModel, method: Method): number =>
  6 * likelihood.passWork * (method === 'firth' ? columns.length / 2 : 1);

/** The profile limits of `contrast` times the position. */
export function contrastLimits(
  { model, maximum }: Located,
  method: Method,
  contrast: Float64Array,
  level: number,
): Limits {
  const critical = criticalValue(level);
  const upperLimit = (direction: Float64Array): number | null => {
    if (method === 'firth') return firthLimit(model, maximum, direction, critical);
    const end = profileLimit(likelihoodObjective(model), maximum, direction, critical);
    return end && dot(direction, end);
  };
  const negated = upperLimit(contrast.map((value) => -value));
  return [negated && -negated, upperLimit(contrast)];
}

/** The likelihood-ratio statistic, penalised for Firth's method, against `contrast` times the position being zero. */
export function contrastStatistic({ model, maximum }: Located, method: Method, contrast: Float64Array): number | null {
  const restrictions = [{ contrast, value: 0 }];
  const atZero =
    method === 'firth'
      ? restrictedFirth(model, maximum, restrictions)
      : (maximiseWithin(likelihoodObjective(model), restrictions, maximum, TOLERANCE)?.value ?? null);
  return atZero === null ? null : Math.max(0, 2 * (maximum.value - atZero));
}

/** Each coefficient's profile limits and, for Firth's method, the test that agrees with them. */
export function* profileCoefficients(
  model: WorkingModel,
  method: Method,
  maximum: Maximum,
  level: number,
): Plan<Profiles> {
  const count = model.columns.length;
  const profiles = yield* spread({
    stage: 'profiling',
    count,
    work: count * profileWork(model, method),
    run: (column): { limits: Limits; statistic: number | null } => {
      if (!model.free[column]) return { limits: [null, null], statistic: null };
      const contrast = rowOf(model.basis, column);
      return {
        limits: contrastLimits({ model, maximum }, method, contrast, level),
        statistic: method === 'firth' ? contrastStatistic({ model, maximum }, method, contrast) : null,
      };
    },
  });
  return {
    profileLimits: profiles.map(({ limits }) => limits),
    ...(method === 'firth' && { ratioStatistics: profiles.map(({ statistic }) => statistic) }),
  };
}
