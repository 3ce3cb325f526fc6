import { everyConvergence, sampleMultilevel } from '../../inference/multilevel/sample.ts';
import type { SamplingSettings } from '../../inference/options.ts';
import type { Posterior } from '../../inference/posterior/sample.ts';
import { groupFactors } from '../../model/groups/factors.ts';
import type { Prior } from '../../model/prior.ts';
import type { WorkingModel } from '../../model/working-model.ts';
import type { Warning } from '../../runtime/errors.ts';
import type { Plan } from '../../runtime/plan.ts';
import { effectNames, type GroupSetup, variationNames } from './setup.ts';
import type { MultilevelPosterior } from './types.ts';

/** The sampler for group terms expands about one place, and has no moves between modes or far along a tail. */
export const HEAVY_TAILS_WITH_GROUPS: Warning = {
  code: 'unexplored-tails',
  message:
    'The heavy-tailed priors leave a second mode or an endless tail, which the sampler for group terms may miss. Do not rely on this fit. Use normal priors.',
};

/** `start` is a working position near the coefficients' mode. */
export function* sampleWithGroups(
  model: WorkingModel,
  prior: Prior,
  { terms, scalings, sizes, sdPrior }: GroupSetup,
  start: Float64Array,
  settings: SamplingSettings,
): Plan<Posterior & { multilevel: MultilevelPosterior }> {
  const factors = groupFactors(terms, scalings, model.observations.frame);
  const priors = { coefficients: prior, sd: sdPrior };
  const { groups, ...posterior } = yield* sampleMultilevel(model, factors, priors, start, settings);
  return { ...posterior, multilevel: { terms: groups, scalings, sizes, sdPrior } };
}

/** A posterior whose `convergence` goes on, after the coefficients, to every sd, correlation and group effect. */
export function withGroupDiagnostics(posterior: Posterior & { multilevel?: MultilevelPosterior }): Posterior {
  return { ...posterior, convergence: everyConvergence({ ...posterior, groups: posterior.multilevel?.terms ?? [] }) };
}

/** The names of those further quantities, in the same order. */
export function groupQuantities(groups: GroupSetup | null): { name: string }[] {
  return (groups?.terms ?? [])
    .flatMap((term) => [...variationNames(term), ...effectNames(term)])
    .map((name) => ({ name }));
}
