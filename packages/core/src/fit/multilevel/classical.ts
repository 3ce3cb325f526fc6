import { hasIntercept } from '../../formula/terms/design.ts';
import { biasedTerms } from '../../inference/multilevel/laplace-bias.ts';
import { Marginal, type MarginalTerm, packed } from '../../inference/multilevel/marginal.ts';
import { type MarginalMaximum, maximiseMarginal, writtenTerms } from '../../inference/multilevel/maximum.ts';
import { variationLimit } from '../../inference/multilevel/profile.ts';
import { groupFactors } from '../../model/groups/factors.ts';
import { variationPairs } from '../../model/groups/variation.ts';
import { estimatesAt, type WorkingModel } from '../../model/working-model.ts';
import { criticalValue } from '../../numeric/distributions.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import { type Matrix, product, toRows } from '../../numeric/matrix.ts';
import { ExpitError, type Warning } from '../../runtime/errors.ts';
import { listed } from '../../runtime/lists.ts';
import { type Plan, runPlan, spread } from '../../runtime/plan.ts';
import { findMaximum } from '../classical.ts';
import { aliasWarnings } from '../notices.ts';
import type { FitSettings } from '../options.ts';
import { reopenModel } from '../training.ts';
import type { ClassicalModel, Limits } from '../types.ts';
import { type GroupSetup, groupSetupOf, isLoneIntercept, variationNames } from './setup.ts';
import { groupCounts } from './sizes.ts';
import type { GroupEstimates, MultilevelEstimates } from './types.ts';

const USE_BAYES = 'Use the method bayes, whose posterior is exact.';
/** A search takes about this many passes over the rows, and factorisations. */
export const SEARCH_PASSES = 400;
const SEARCH_FACTORS = 60;

export interface MarginalEstimate extends Pick<ClassicalModel, 'estimates' | 'covarianceRoot'> {
  readonly multilevel: MultilevelEstimates;
  /** The log-likelihood, without the binomial coefficients of counts. */
  readonly value: number;
  readonly warnings: Warning[];
}

/** If no group has both outcomes, the likelihood keeps rising with the standard deviation. */
function checkMixed({ terms }: GroupSetup, { observations }: WorkingModel): void {
  for (const term of terms.filter(({ columns }) => hasIntercept(columns))) {
    const [yes, no] = groupCounts(term, observations);
    if (yes.some((events, level) => events > 0 && no[level] > 0)) continue;
    const cause = `The outcome is constant within each group of ${term.group}, so the groups' sd has no finite estimate.`;
    throw new ExpitError('separation', `${cause} Use the method bayes, or one row for each group.`);
  }
}

/** Each effect's variance given the parameters, from the diagonal blocks of the inverse, plus that from the parameters. */
function effectErrors(
  marginal: Marginal,
  term: MarginalTerm,
  root: Float64Array,
  changes: readonly Float64Array[],
  inverse: Float64Array,
): Float64Array {
  const { width, factor } = term;
  const { starts } = marginal.modes.layout.pattern;
  return new Float64Array(factor.levels * width).map((_, at) => {
    const [first, row] = [term.start + Math.floor(at / width) * factor.width, (at % width) * width];
    let variance = 0;
    for (let k = 0; k < width; k++) {
      for (let l = k; l < width; l++)
        variance += (l > k ? 2 : 1) * root[row + k] * root[row + l] * inverse[starts[first + k] + l - k];
    }
    for (const change of changes) variance += change[at] * change[at];
    return Math.sqrt(variance);
  });
}

function coefficientBlock({ size, values }: Matrix, first: number): Matrix {
  const count = size - first;
  return {
    size: count,
    values: new Float64Array(count * count).map(
      (_, at) => values[(first + Math.floor(at / count)) * size + first + (at % count)],
    ),
  };
}

function boundaryWarnings(marginal: Marginal, { parameters }: MarginalMaximum, { terms }: GroupSetup): Warning[] {
  return marginal.terms.flatMap(({ index, width, parameter }) => {
    const isZero = (j: number): boolean => parameters[parameter + packed(j, j)] === 0;
    const { group, columns } = terms[index];
    if (!columns.some((_, j) => isZero(j))) return [];
    const finding =
      width === 1
        ? `The sd of ${columns[0].name} by ${group} is estimated at zero: these groups differ no more than chance would make them.`
        : `The covariance of ${listed(columns.map(({ name }) => name))} by ${group} is singular: an sd is estimated at zero, or a correlation at 1 or -1.`;
    return [
      {
        code: 'zero-variance',
        message: `${finding} The coefficients' intervals treat that as known; the method bayes does not.`,
      },
    ];
  });
}

function integrationWarnings(marginal: Marginal, maximum: MarginalMaximum, { terms }: GroupSetup): Warning[] {
  if (marginal.rule) {
    const message = `The groups differ too much for quadrature, so this fit is unreliable. ${USE_BAYES}`;
    return maximum.isIntegrated ? [] : [{ code: 'unreliable-integration', message }];
  }
  const groups = [...new Set(biasedTerms(marginal, maximum).map(({ index }) => terms[index].group))];
  if (groups.length === 0) return [];
  const remedy = isLoneIntercept(terms) ? 'Use quadrature, or the method bayes.' : USE_BAYES;
  const cause = `The groups of ${listed(groups)} hold too few outcomes for the Laplace approximation`;
  return [{ code: 'unreliable-integration', message: `${cause}, so this fit is unreliable. ${remedy}` }];
}

function* profileVariation(
  marginal: Marginal,
  maximum: MarginalMaximum,
  level: number,
  work: number,
): Plan<Limits[][]> {
  const quantities = marginal.terms.flatMap((term) => variationPairs(term.width).map((pair) => ({ term, pair })));
  const critical = criticalValue(level);
  const ends = yield* spread({
    stage: 'profiling',
    count: 2 * quantities.length,
    work: quantities.length * work,
    run: (item) => {
      const { term, pair } = quantities[item >> 1];
      // Starting afresh keeps a limit the same whichever thread finds it.
      marginal.modes.forget();
      return variationLimit(marginal, maximum, term, pair, item % 2 ? 1 : -1, critical);
    },
  });
  return marginal.terms.map((term) =>
    quantities.flatMap((one, k): Limits[] => (one.term === term ? [[ends[2 * k], ends[2 * k + 1]]] : [])),
  );
}

/** Maximum likelihood with the group effects integrated out. `level` is that of the profile limits, or null for none. */
export function* estimateWithGroups(
  model: WorkingModel,
  setup: GroupSetup,
  { integration }: Pick<FitSettings, 'integration'>,
  level: number | null,
): Plan<MarginalEstimate> {
  const { terms, scalings, sizes } = setup;
  const start = findMaximum(model, 'mle').position;
  checkMixed(setup, model);
  const marginal = new Marginal(model, groupFactors(terms, scalings, model.observations.frame));
  try {
    const { factor, likelihood } = marginal.modes;
    const work = SEARCH_PASSES * likelihood.passWork + SEARCH_FACTORS * factor.work;
    const maximum = maximiseMarginal(marginal, start, integration !== 'laplace' && isLoneIntercept(terms));
    const conditional = { ...factor.pattern, values: factor.values.slice() };
    const inverse = factor.inverse();
    const estimates = writtenTerms(marginal, maximum.parameters).map(({ root, effects }, t) => {
      const term = marginal.terms[t];
      const [rootChanges, effectChanges] = (['root', 'effects'] as const).map((part) =>
        maximum.changes.map((change) => change[t][part]),
      );
      const errors = effectErrors(marginal, term, root, effectChanges, inverse);
      return {
        root,
        effects,
        effectErrors: errors,
        rootChanges,
        effectChanges,
        first: term.start,
        stride: term.factor.width,
      };
    });
    const warnings = [
      ...integrationWarnings(marginal, maximum, setup),
      ...boundaryWarnings(marginal, maximum, setup),
      ...aliasWarnings(model, false),
    ];
    const limits = level === null ? null : yield* profileVariation(marginal, maximum, level, work);
    const unfound = terms.flatMap((term, t) =>
      variationNames(term).filter((name, k) => name.startsWith('sd') && limits?.[t][k].includes(null)),
    );
    if (unfound.length > 0) {
      warnings.push({
        code: 'no-profile',
        message: `A profile limit was not found for ${listed(unfound)}. ${USE_BAYES}`,
      });
    }

    return {
      estimates: estimatesAt(model, maximum.parameters.subarray(marginal.variationCount)),
      covarianceRoot: toRows(product(model.basis, coefficientBlock(maximum.covarianceRoot, marginal.variationCount))),
      value: maximum.value,
      multilevel: {
        terms: estimates.map((term, t): GroupEstimates => ({ ...term, profileLimits: limits?.[t] ?? null })),
        scalings,
        sizes,
        nodes: marginal.rule?.nodes.length ?? 1,
        conditional,
      },
      warnings,
    };
  } finally {
    marginal.close();
  }
}

/** A model's group estimates with profile limits at `level`, which may mean fitting it again. */
export function estimatesAtLevel(
  model: ClassicalModel,
  multilevel: MultilevelEstimates,
  level: number,
): MultilevelEstimates {
  const { options } = model;
  if (multilevel.terms[0].profileLimits && level === options.level) return multilevel;

  return closing(
    reopenModel(model, 'a new profile interval'),
    (working) => runPlan(estimateWithGroups(working, groupSetupOf(model) as GroupSetup, options, level)).multilevel,
  );
}
