// Partial pooling made visible: each group's effect beside what its rows alone say (Gelman and Hill 2007, section 12.2).

import { gather } from '../../data/table.ts';
import { estimateClassical } from '../../fit/classical.ts';
import { groupCounts } from '../../fit/multilevel/sizes.ts';
import { pointPredictors } from '../../fit/point-estimates.ts';
import { summary } from '../../fit/summary.ts';
import { trainingOf } from '../../fit/training.ts';
import type { Fit } from '../../fit/types.ts';
import { type DesignColumn, takeFrameRows } from '../../formula/terms/design.ts';
import type { GroupTerm } from '../../formula/terms/encoding.ts';
import { groupingsOf } from '../../formula/terms/group-terms.ts';
import { collapse, type Observations } from '../../model/observations.ts';
import { aliases, FIT_WORK, openModel } from '../../model/working-model.ts';
import { criticalValue } from '../../numeric/distributions.ts';
import { type Estimate, waldEstimate } from '../../numeric/estimate.ts';
import type { Link } from '../../numeric/kernel/links.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import { membersOf } from '../../numeric/partitions.ts';
import { ExpitError, type Warning } from '../../runtime/errors.ts';
import { type Plan, runPlan, spreadRows } from '../../runtime/plan.ts';

export interface PooledGroup extends Estimate<number> {
  readonly level: string;
  readonly trials: number;
  readonly events: number;
  /**
   * The maximum likelihood estimate of the same effect from this group's rows, with the coefficients and any other
   * grouping's effects held at their estimates, and its Wald interval. Null if those rows have none, as when they are
   * all yes or all no.
   */
  readonly unpooled: Estimate<number> | null;
}

/** One coefficient that varies by group. Its `name` is as in "(Intercept) | clinic". */
export interface VaryingCoefficient {
  readonly name: string;
  readonly group: string;
  readonly term: string;
  readonly groups: readonly PooledGroup[];
}

export interface GroupInspection {
  readonly formula: string;
  readonly link: Link;
  readonly level: number;
  readonly varying: readonly VaryingCoefficient[];
  readonly warnings: readonly Warning[];
}

/** A term's effects, level after level. */
type TermEffects = { readonly term: GroupTerm; readonly effects: readonly Estimate<number>[] };

function fitAlone(columns: readonly DesignColumn[], rows: Observations, { options }: Fit): (Estimate<number> | null)[] {
  const yes = rows.weights.map((weight, i) => weight * rows.outcomes[i]);
  const counts = { yes, no: rows.weights.map((weight, i) => weight - yes[i]), weights: null };
  try {
    return closing(openModel(columns, rows, options.link), (model) => {
      const tangled = aliases(model).flatMap(({ column, partners }) => [column, ...partners]);
      const { estimates, covarianceRoot } = runPlan(estimateClassical(model, counts, 'mle', null));
      return estimates.map((estimate, j) => {
        if (estimate === null || tangled.includes(j)) return null;
        return waldEstimate(estimate, Math.hypot(...covarianceRoot[j]), criticalValue(options.level));
      });
    });
  } catch (error) {
    if (error instanceof ExpitError && ['separation', 'no-convergence'].includes(error.code)) return [];
    throw error;
  }
}

function* inspectGrouping(
  fit: Fit,
  observations: Observations,
  grouping: GroupTerm,
  terms: readonly TermEffects[],
): Plan<VaryingCoefficient[]> {
  const { group, levels, variable } = grouping;
  const own = terms.filter(({ term }) => term.variable === variable);
  const others = fit.encoding.groups.filter((term) => term.variable !== variable);
  const frame = { ...observations.frame, offset: pointPredictors(fit, observations.frame, others) };
  // A design's intercept comes first.
  const columns = own.flatMap(({ term }) => term.columns).sort((a, b) => a.parts.length - b.parts.length);
  const members = membersOf(frame.variables[variable] as Int32Array, levels.length);
  const [yes, no] = groupCounts(grouping, observations);

  const estimateAt = (level: number): (Estimate<number> | null)[] => {
    if (columns[0].parts.length === 0 && yes[level] * no[level] === 0) return [];
    const rows = members[level];
    const [outcomes, weights] = [gather(observations.outcomes, rows), gather(observations.weights, rows)];
    return fitAlone(columns, { frame: takeFrameRows(frame, rows), outcomes, weights }, fit);
  };
  const blocks = yield* spreadRows('groups', levels.length, FIT_WORK, (start, end) =>
    Array.from({ length: end - start }, (_, k) => estimateAt(start + k)),
  );
  const unpooled = blocks.flat();
  return own.flatMap(({ term, effects }) =>
    term.columns.map((column, j) => ({
      name: `${column.name} | ${group}`,
      group,
      term: column.name,
      groups: levels.map((level, at) => {
        const { estimate, se, lower, upper } = effects[at * term.columns.length + j];
        const alone = unpooled[at][columns.indexOf(column)] ?? null;
        return { level, trials: yes[at] + no[at], events: yes[at], estimate, se, lower, upper, unpooled: alone };
      }),
    })),
  );
}

export function* inspectGroupsPlan(fit: Fit): Plan<GroupInspection> {
  const training = trainingOf(fit, "a group's unpooled estimate");
  const { groups } = fit.encoding;
  if (groups.length === 0) {
    throw new ExpitError(
      'unsupported',
      'The model has no group effects. Add a group term to its formula, as in (1 | g).',
    );
  }
  const { formula, link, level, warnings, groupEffects = [] } = summary(fit);
  let first = 0;
  const terms = groups.map((term) => {
    const count = term.levels.length * term.columns.length;
    first += count;
    // Unlike an sd, a group effect always has an estimate and limits.
    return { term, effects: groupEffects.slice(first - count, first) as readonly Estimate<number>[] };
  });
  const observations = collapse(training);
  const varying: VaryingCoefficient[] = [];
  for (const grouping of groupingsOf(groups))
    varying.push(...(yield* inspectGrouping(fit, observations, grouping, terms)));
  return { formula, link, level, varying, warnings };
}

/**
 * Each group's effect beside the estimate that its own rows would give, for every coefficient that varies.
 * @example
 * inspectGroups(fit('use ~ urban + (1 | district)', contraception)).varying[0].groups[0];
 * // { level: '1', trials: 117, events: 30, estimate: -0.6, unpooled: { estimate: -0.7, ... }, ... }
 */
export function inspectGroups(fit: Fit): GroupInspection {
  return runPlan(inspectGroupsPlan(fit));
}
