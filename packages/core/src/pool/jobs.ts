import { anovaPlan } from '../analysis/anova/anova.ts';
import { compareOnCommonRowsPlan, refitOnCommonRowsPlan } from '../analysis/compare/common-rows.ts';
import { compareFormulasPlan, comparePlan, fitFormulasPlan } from '../analysis/compare/compare.ts';
import { effectsPlan } from '../analysis/effects/effects.ts';
import { fitGroupsPlan } from '../analysis/groups/fit-groups.ts';
import { inspectGroupsPlan } from '../analysis/groups/inspect-groups.ts';
import { looPlan } from '../analysis/loo/loo.ts';
import { fittedCurvePlan } from '../analysis/predict/curve.ts';
import { predictDrawsPlan } from '../analysis/predict/draws.ts';
import { predictPlan } from '../analysis/predict/predict.ts';
import { checkPlan } from '../analysis/score/check.ts';
import { tablePlan } from '../analysis/table/table.ts';
import { analysePlan } from '../analysis/whole/analyse.ts';
import { fitPlan } from '../fit/fit.ts';
import { ExpitError } from '../runtime/errors.ts';
import type { Plan } from '../runtime/plan.ts';
import { priorPredictivePlan } from '../teaching/simulate/prior-predictive.ts';
import { simulateStudyPlan } from '../teaching/simulate/study.ts';

/** What a pool can run: the plan behind each library function of the same name. */
export const jobs = {
  analyse: analysePlan,
  anova: anovaPlan,
  check: checkPlan,
  compare: comparePlan,
  compareFormulas: compareFormulasPlan,
  compareOnCommonRows: compareOnCommonRowsPlan,
  effects: effectsPlan,
  fit: fitPlan,
  fitFormulas: fitFormulasPlan,
  fitGroups: fitGroupsPlan,
  fittedCurve: fittedCurvePlan,
  inspectGroups: inspectGroupsPlan,
  loo: looPlan,
  predict: predictPlan,
  predictDraws: predictDrawsPlan,
  priorPredictive: priorPredictivePlan,
  refitOnCommonRows: refitOnCommonRowsPlan,
  simulateStudy: simulateStudyPlan,
  table: tablePlan,
};

export function startJob(name: string, args: readonly unknown[]): Plan<unknown> {
  if (Object.hasOwn(jobs, name))
    return (jobs[name as keyof typeof jobs] as (...args: unknown[]) => Plan<unknown>)(...args);
  throw new ExpitError('invalid-option', `There is no job "${name}". The jobs are ${Object.keys(jobs).join(', ')}.`);
}
