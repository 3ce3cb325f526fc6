// Laplace's error in a log-likelihood can be larger than what a term adds to it, so fits that are compared must all
// have it, or none.

import { likelihoodTotals } from '../../fit/classical.ts';
import { estimateWithGroups } from '../../fit/multilevel/classical.ts';
import { groupSetupOf } from '../../fit/multilevel/setup.ts';
import { reopenModel } from '../../fit/training.ts';
import type { ClassicalModel, Fit } from '../../fit/types.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import { runPlan } from '../../runtime/plan.ts';

const isByLaplace = ({ multilevel }: ClassicalModel): boolean => multilevel?.nodes === 1;

function byLaplace(fit: Fit<ClassicalModel>): Fit<ClassicalModel> {
  const groups = groupSetupOf(fit);
  if (!groups || isByLaplace(fit)) return fit;
  const { value, warnings, ...estimate } = closing(reopenModel(fit), (working) =>
    runPlan(estimateWithGroups(working, groups, { integration: 'laplace' }, null)),
  );
  const { deviance } = likelihoodTotals({ ...fit.training, weights: null }, value);
  return {
    ...fit,
    ...estimate,
    deviance,
    logLikelihood: fit.logLikelihood + (fit.deviance - deviance) / 2,
    warnings: [...fit.warnings, ...warnings.filter(({ code }) => code === 'unreliable-integration')],
  };
}

/** The same fits, unless some took Laplace's approximation. Then those by quadrature are fitted again with it. */
export const integratedAlike = (fits: readonly Fit<ClassicalModel>[]): readonly Fit<ClassicalModel>[] =>
  fits.some(isByLaplace) ? fits.map(byLaplace) : fits;
