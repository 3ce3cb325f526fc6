import * as z from 'zod';
import { type Data, type Table, takeRows } from '../../data/table.ts';
import { declareData } from '../../fit/declare.ts';
import { fitPlan } from '../../fit/fit.ts';
import { type FitSettings, fitOptions } from '../../fit/options.ts';
import { filterOf } from '../../fit/row-counts.ts';
import { fitSettings, withImpliedMethod } from '../../fit/settings.ts';
import { summary } from '../../fit/summary.ts';
import { bind } from '../../formula/expression/bind.ts';
import { prepareModel } from '../../formula/prepare.ts';
import { candidateRows } from '../../formula/rows.ts';
import { parseExpression } from '../../formula/syntax/parse.ts';
import type { Encoding } from '../../formula/terms/encoding.ts';
import { LINK_WORK } from '../../numeric/kernel/workspace.ts';
import { sum } from '../../numeric/statistics.ts';
import { ExpitError, isFitFailure, type Problem } from '../../runtime/errors.ts';
import { parseOptions } from '../../runtime/options.ts';
import { type Plan, runPlan, spread } from '../../runtime/plan.ts';
import { whereItApplies } from '../effects/applies.ts';
import type { OddsRatio } from '../effects/types.ts';
import { curveVariables } from '../ratios/curves.ts';
import {
  type GroupResult,
  lineUpCoefficients,
  lineUpOddsRatios,
  lineUpVariation,
  shiftedCoefficients,
} from './line-up.ts';
import { splitRows, withOutcomeLevels } from './split.ts';
import type { GroupedFits } from './types.ts';
import { groupWarnings } from './warnings.ts';

/** The options of `fitGroups`: those of `fit`, and `by`. */
export const groupOptions = z.strictObject({
  by: z.string().describe('Fit each value of this column apart, and line the coefficients up'),
  ...fitOptions.shape,
});
export type GroupOptions = z.input<typeof groupOptions>;

function fitGroup(formula: string, group: string, table: Table, settings: FitSettings, whole: Encoding): GroupResult {
  const common = { group, rows: table.rowCount };
  try {
    const fit = runPlan(fitPlan(formula, table, settings, whole.columns));
    return { fit: { ...common, summary: summary(fit), problem: null }, shifted: shiftedCoefficients(whole, fit) };
  } catch (error) {
    if (!isFitFailure(error)) throw error;
    return { fit: { ...common, summary: null, problem: error.toJSON() }, shifted: [] };
  }
}

/** The names of the coefficients that have odds ratios, as those of a curve do not. */
function outsideCurves(encoding: Encoding): Pick<OddsRatio, 'name' | 'applies'>[] {
  const curved = new Set(curveVariables(encoding).flat());
  return encoding.columns
    .filter(({ parts }) => parts.length > 0 && !parts.some(({ variable }) => curved.has(variable)))
    .map((column) => ({ name: column.name, applies: whereItApplies(encoding, column) }));
}

export function* fitGroupsPlan(formula: string, data: Data, options: GroupOptions): Plan<GroupedFits> {
  const { by: column, where, ...given } = parseOptions(groupOptions, withImpliedMethod(options));
  const everyRow = declareData(data, given);
  const candidates = candidateRows(
    everyRow,
    everyRow,
    where === undefined ? null : bind(parseExpression(where), everyRow),
  );
  const { by, table: grouped, groups } = splitRows(candidates, column);
  // The whole data settle the event and the coefficients' names, and any fault of the formula is raised once.
  const whole = prepareModel(formula, grouped, { event: given.event?.toString(), weights: given.weights });
  const settings = fitSettings({ ...given, event: whole.outcome.event });
  const table = withOutcomeLevels(grouped, whole.outcome);
  const width = whole.encoding.columns.length;
  const passes = settings.method === 'bayes' ? settings.chains * settings.draws : 10 * width;
  const results = yield* spread({
    stage: 'groups',
    count: groups.length,
    work: passes * (table.rowCount * (2 * width + LINK_WORK) + 3000 * groups.length),
    run: (i) => fitGroup(formula, groups[i].group, takeRows(table, groups[i].rows), settings, whole.encoding),
  });

  const fits = results.map(({ fit }) => fit);
  const summaries = fits.flatMap((fit) => fit.summary ?? []);
  if (summaries.length === 0) {
    const problem = fits[0].problem as Problem;
    throw ExpitError.from({
      ...problem,
      message: `No group can be fitted. Where ${by} is ${fits[0].group}: ${problem.message}`,
    });
  }
  const { method, link, outcome, event, level, interval } = summaries[0];
  const n = sum(summaries.map((one) => one.n));
  const dropped = candidates.rowCount - grouped.rowCount + whole.dropped;
  const names = whole.encoding.columns.map(({ name }) => name);
  return {
    formula: whole.formula,
    by,
    method,
    link,
    outcome,
    event,
    level,
    interval,
    n,
    dropped,
    ...filterOf(candidates),
    unfitted: summaries.length < fits.length ? whole.table.rowCount - n : 0,
    warnings: groupWarnings(by, whole, results),
    coefficients: lineUpCoefficients(names, results),
    oddsRatios: link === 'logit' ? lineUpOddsRatios(outsideCurves(whole.encoding), results) : [],
    variation: lineUpVariation(whole.encoding, results),
    groups: fits,
  };
}

/**
 * Fits each group of rows apart and lines the coefficients up: the object that `expit fit --by --json` prints. A
 * group that cannot be fitted is reported, and does not stop the others.
 * @example
 * fitGroups('rvote ~ income', elections, { by: 'year' }).coefficients[1].groups;
 * // [{ group: '1952', estimate: 0.09, ... }, ...]
 */
export function fitGroups(formula: string, data: Data, options: GroupOptions): GroupedFits {
  return runPlan(fitGroupsPlan(formula, data, options));
}
