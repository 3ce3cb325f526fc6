import type { GroupTerm } from '../../formula/terms/encoding.ts';
import { parseSdPrior } from '../../model/choose-prior.ts';
import { learnScaling, type Scaling } from '../../model/groups/factors.ts';
import { type SdDistribution, variationPairs } from '../../model/groups/variation.ts';
import type { Observations } from '../../model/observations.ts';
import { sum } from '../../numeric/statistics.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { checkLimit, limits } from '../../runtime/limits.ts';
import type { FitSettings } from '../options.ts';
import type { Model } from '../types.ts';
import { groupSizes } from './sizes.ts';
import type { GroupSizes } from './types.ts';

/** A model's group terms, with what is learned of them from the whole data and so kept by a refit. */
export interface GroupSetup {
  readonly terms: readonly GroupTerm[];
  readonly scalings: readonly Scaling[];
  readonly sizes: readonly GroupSizes[];
  readonly sdPrior: SdDistribution;
}

/** Whether the terms are one varying intercept, for which quadrature is practical. */
export const isLoneIntercept = ([first, second]: readonly GroupTerm[]): boolean =>
  !second && first.columns.length === 1 && first.columns[0].parts.length === 0;

function checkSettings(
  terms: readonly GroupTerm[],
  { method, sampler, integration, chains, draws }: FitSettings,
): void {
  if (method === 'firth') {
    throw new ExpitError('unsupported', 'The method firth takes no group terms. Use the method bayes, or mle.');
  }
  if (!['auto', 'split-hmc'].includes(sampler)) {
    throw new ExpitError(
      'unsupported',
      `A model with group terms has its own sampler, and not ${sampler}. Leave that out.`,
    );
  }
  if (integration === 'quadrature' && !isLoneIntercept(terms)) {
    const message =
      'Quadrature is for one varying intercept, as in (1 | g). Leave integration out, or use the method bayes.';
    throw new ExpitError('unsupported', message);
  }
  if (method !== 'bayes') return;
  const effects = sum(terms.map(({ levels, columns }) => levels.length * columns.length));
  const remedy = 'Ask for fewer draws or chains, or use the method mle.';
  checkLimit(chains * draws * effects, limits.groupDrawCells, 'draws times group effects', remedy);
}

/** Null for a model without group terms, which ignores their options so that it can be compared with one that has them. */
export function setUpGroups(
  terms: readonly GroupTerm[],
  observations: Observations,
  settings: FitSettings,
): GroupSetup | null {
  const sdPrior = parseSdPrior(settings.priorSd);
  if (terms.length === 0) return null;
  checkSettings(terms, settings);
  const columns = sum(terms.map((term) => term.columns.length));
  const cells = (observations.weights.length * columns * (columns + 9)) / 4;
  checkLimit(
    cells,
    limits.designCells,
    'distinct rows times pairs of varying columns',
    'Use fewer rows or group terms.',
  );
  return {
    terms,
    scalings: terms.map((term) => learnScaling(term, observations)),
    sizes: groupSizes(terms, observations),
    sdPrior,
  };
}

/** The set-up that a model was fitted with. */
export function groupSetupOf({ encoding, multilevel, options }: Model): GroupSetup | null {
  if (!multilevel) return null;
  const { scalings, sizes } = multilevel;
  return { terms: encoding.groups, scalings, sizes, sdPrior: parseSdPrior(options.priorSd) };
}

/** What each of a term's standard deviations and correlations is called, in the order of `variationPairs`. */
export function variationLabels({
  group,
  columns,
}: GroupTerm): { group: string; kind: 'sd' | 'correlation'; term: string }[] {
  return variationPairs(columns.length).map(([j, k]) =>
    j === k
      ? { group, kind: 'sd', term: columns[j].name }
      : { group, kind: 'correlation', term: `${columns[j].name}, ${columns[k].name}` },
  );
}

/** The same, as in "sd((Intercept) | clinic)". */
export const variationNames = (term: GroupTerm): string[] =>
  variationLabels(term).map(
    ({ group, kind, term: columns }) => `${kind === 'sd' ? 'sd' : 'cor'}(${columns} | ${group})`,
  );

/** What each of a term's effects is called, as in "(Intercept) | clinic[12]". */
export const effectNames = ({ group, levels, columns }: GroupTerm): string[] =>
  levels.flatMap((level) => columns.map(({ name }) => `${name} | ${group}[${level}]`));
