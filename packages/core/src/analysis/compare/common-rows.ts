import { type Data, rowPlace, type Table, takeRows } from '../../data/table.ts';
import { toTable } from '../../data/to-table.ts';
import { fitPlan } from '../../fit/fit.ts';
import type { Fit } from '../../fit/types.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { type Plan, runPlan } from '../../runtime/plan.ts';
import type { LooOptions } from '../loo/options.ts';
import { comparePlan, type Fits, nameFits } from './compare.ts';
import type { Comparison } from './types.ts';

/** The rows of `table` that every fit used. */
function sharedRows(fits: readonly Fit[], table: Table): Table {
  let kept = Int32Array.from({ length: table.rowCount }, (_, index) => index);
  for (const fit of fits) {
    const used = fit.training.table;
    const rows = new Set(Array.from({ length: used.rowCount }, (_, index) => rowPlace(used, index).row));
    kept = kept.filter((index) => rows.has(rowPlace(table, index).row));
  }
  if (kept.length > 0) return takeRows(table, kept);
  throw new ExpitError('no-rows', 'The models have no rows in common. Leave out one that drops many rows.');
}

export function* compareOnCommonRowsPlan(fits: Fits, data: Data, options?: LooOptions): Plan<Comparison> {
  const originals = nameFits(fits).map(({ fit }) => fit);
  const rows = sharedRows(originals, toTable(data));
  const entries: [string, Fit][] = [];
  for (const [name, fit] of Object.entries<Fit>(fits)) {
    // Profile limits would take time, and a comparison does not show them.
    const interval = fit.method === 'bayes' ? undefined : 'wald';
    const settings = { ...fit.options, where: undefined, interval } as const;
    entries.push([name, fit.n === rows.rowCount ? fit : yield* fitPlan(fit.formula, rows, settings)]);
  }
  const common = Array.isArray(fits) ? entries.map(([, fit]) => fit) : Object.fromEntries(entries);
  const comparison = yield* comparePlan(common, options);
  return { ...comparison, dropped: Math.max(...originals.map(({ n, dropped }) => n + dropped)) - rows.rowCount };
}

/**
 * Compares fits of one data set that dropped different rows. Those that used more than the rows common to all are
 * first refitted to these, each with its own method, link and prior.
 * @example
 * compareOnCommonRows({ near, probit }, wells).n; // 3020
 */
export function compareOnCommonRows(fits: Fits, data: Data, options?: LooOptions): Comparison {
  return runPlan(compareOnCommonRowsPlan(fits, data, options));
}
