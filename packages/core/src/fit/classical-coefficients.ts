import { chiSquareTail, criticalValue, studentCdf } from '../numeric/distributions.ts';
import { closing } from '../numeric/kernel/workspace.ts';
import type { Interval } from '../runtime/options.ts';
import { runPlan } from '../runtime/plan.ts';
import { locateMaximum } from './classical.ts';
import { type Profiles, profileCoefficients } from './profiles.ts';
import { reopenModel } from './training.ts';
import type { ClassicalModel } from './types.ts';

/** All null for an aliased column. `z` is the estimate over its standard error (a design's t), and `p` is from the summary's `test`. */
export type ClassicalCoefficient = { readonly name: string } & Readonly<
  Record<'estimate' | 'se' | 'lower' | 'upper' | 'z' | 'p', number | null>
>;

/** Firth's profile limits come with the penalised likelihood-ratio test. */
export type CoefficientTest = 'wald' | 'likelihood-ratio';

function profilesAt(model: ClassicalModel, level: number): Profiles {
  const { profileLimits, ratioStatistics, options, method } = model;
  if (profileLimits && level === options.level) return { profileLimits, ratioStatistics };

  return closing(reopenModel(model, 'a new profile interval'), (working) => {
    const located = locateMaximum(working, method);
    return runPlan(profileCoefficients(located.model, method, located.maximum, level));
  });
}

export function classicalCoefficients(
  model: ClassicalModel,
  level: number,
  interval: Interval,
): { coefficients: ClassicalCoefficient[]; test: CoefficientTest } {
  const { profileLimits, ratioStatistics }: Partial<Profiles> = interval === 'profile' ? profilesAt(model, level) : {};
  const critical = criticalValue(level, model.design?.df);
  const pValue = (j: number, z: number): number | null => {
    if (!ratioStatistics) return 2 * studentCdf(-Math.abs(z), model.design?.df);
    const statistic = ratioStatistics[j];
    return statistic === null ? null : chiSquareTail(statistic, 1);
  };
  const coefficients = model.estimates.map((estimate, j): ClassicalCoefficient => {
    const { name } = model.encoding.columns[j];
    if (estimate === null) return { name, estimate, se: null, lower: null, upper: null, z: null, p: null };
    const se = Math.sqrt(model.covarianceRoot[j].reduce((total, value) => total + value * value, 0));
    const [lower, upper] = profileLimits?.[j] ?? [estimate - critical * se, estimate + critical * se];
    return { name, estimate, se, lower, upper, z: estimate / se, p: pValue(j, estimate / se) };
  });
  return { coefficients, test: ratioStatistics ? 'likelihood-ratio' : 'wald' };
}
