import type { GroupTerm } from '../../formula/terms/encoding.ts';
import type { Convergence } from '../../inference/diagnostics/convergence.ts';
import { effectDraws, variationDraws } from '../../inference/multilevel/sample.ts';
import { type SdDistribution, variationOf, variationPairs } from '../../model/groups/variation.ts';
import { criticalValue } from '../../numeric/distributions.ts';
import { exp } from '../../numeric/elementary.ts';
import { type Estimate, limitsOfDraws, waldEstimate } from '../../numeric/estimate.ts';
import { moved } from '../../numeric/matrix.ts';
import { Sorter } from '../../numeric/sorter.ts';
import { mean, variance } from '../../numeric/statistics.ts';
import type { Interval } from '../../runtime/options.ts';
import type { Limits } from '../types.ts';
import { variationLabels } from './setup.ts';
import type { GroupEstimates, GroupSizes, MultilevelEstimates, MultilevelPosterior } from './types.ts';

/** A standard deviation or a correlation. A correlation's `term` names both columns. */
export interface VariationLabel {
  readonly group: string;
  readonly kind: 'sd' | 'correlation';
  readonly term: string;
}

/** How far one group's coefficient lies from the population's. */
export interface EffectLabel {
  readonly group: string;
  readonly level: string;
  readonly term: string;
}

/** The fields that a summary has when its model has group terms. */
export interface GroupSummary<Values> {
  readonly groups: readonly GroupSizes[];
  readonly variation: readonly (VariationLabel & Values)[];
  readonly groupEffects: readonly (EffectLabel & Values)[];
}

export interface PosteriorGroupSummary extends GroupSummary<Estimate<number> & Convergence> {
  readonly sdPrior: SdDistribution;
}

/** A value is null where there is none, as for the correlation with a column whose sd is zero. */
export interface ClassicalGroupSummary extends GroupSummary<Estimate> {
  readonly integration: 'quadrature' | 'laplace';
  readonly nodes: number;
  /** The coefficients' and the group effects' intervals are always Wald's. */
  readonly variationInterval: Interval;
}

const effectLabels = ({ group, levels, columns }: GroupTerm): EffectLabel[] =>
  levels.flatMap((level) => columns.map(({ name }) => ({ group, level, term: name })));

export function posteriorGroups(
  groups: readonly GroupTerm[],
  { terms, sizes, sdPrior }: MultilevelPosterior,
  level: number,
  interval: Interval,
): PosteriorGroupSummary {
  const total = terms[0].root[0].length;
  const sorter = new Sorter(total);
  const scratch = new Float64Array(total);
  const summarise = (draws: Float64Array): Estimate<number> => {
    const estimate = mean(draws);
    const [lower, upper] = limitsOfDraws(sorter.sort(draws).sorted, level, interval);
    return { estimate, se: Math.sqrt(variance(draws, estimate)), lower, upper };
  };
  return {
    groups: sizes,
    sdPrior,
    variation: terms.flatMap((term, t) => {
      const labels = variationLabels(groups[t]);
      return variationDraws(term).map((draws, k) => ({
        ...labels[k],
        ...summarise(draws),
        ...term.variationConvergence[k],
      }));
    }),
    groupEffects: terms.flatMap((term, t) =>
      effectLabels(groups[t]).map((label, k) => {
        scratch.set(effectDraws(term, k));
        return { ...label, ...summarise(scratch), ...term.effectConvergence[k] };
      }),
    ),
  };
}

/** Wald's limits are found for the log of an sd and for Fisher's transform of a correlation, so they stay in range. */
function classicalVariation(term: GroupEstimates, critical: number, profile: readonly Limits[] | null): Estimate[] {
  const size = Math.sqrt(term.root.length);
  return variationPairs(size).map((pair, k) => {
    const along = (change: Float64Array, step: number): number =>
      variationOf({ size, values: moved(term.root, change, step) }, pair);
    const estimate = along(term.root, 0);
    if (Number.isNaN(estimate)) return { estimate: null, se: null, lower: null, upper: null };
    const isSd = pair[0] === pair[1];
    const isOnBoundary = isSd ? estimate === 0 : Math.abs(estimate) > 1 - 1e-12;
    const se = Math.hypot(...term.rootChanges.map((change) => (along(change, 1e-6) - along(change, -1e-6)) / 2e-6));
    const wald = (side: number): number | null => {
      if (isOnBoundary) return null;
      const margin = side * critical * se;
      return isSd
        ? estimate * exp(margin / estimate)
        : Math.tanh(Math.atanh(estimate) + margin / (1 - estimate * estimate));
    };
    const [lower, upper] = profile?.[k] ?? [wald(-1), wald(1)];
    return { estimate, se: isOnBoundary ? null : se, lower, upper };
  });
}

/** With the `profile` interval, the terms' limits must be those of this level. */
export function classicalGroups(
  groups: readonly GroupTerm[],
  { terms, sizes, nodes }: MultilevelEstimates,
  level: number,
  interval: Interval,
): ClassicalGroupSummary {
  const critical = criticalValue(level);
  return {
    groups: sizes,
    integration: nodes > 1 ? 'quadrature' : 'laplace',
    nodes,
    variationInterval: interval,
    variation: terms.flatMap((term, t) => {
      const labels = variationLabels(groups[t]);
      const profile = interval === 'profile' ? term.profileLimits : null;
      return classicalVariation(term, critical, profile).map((estimate, k) => ({ ...labels[k], ...estimate }));
    }),
    groupEffects: terms.flatMap(({ effects, effectErrors }, t) =>
      effectLabels(groups[t]).map((label, k) => ({ ...label, ...waldEstimate(effects[k], effectErrors[k], critical) })),
    ),
  };
}
