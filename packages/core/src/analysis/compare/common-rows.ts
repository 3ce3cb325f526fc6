import { type Data, rowPlace, type Table, takeRows } from '../../data/table.ts';
import { toTable } from '../../data/to-table.ts';
import { declareData } from '../../fit/declare.ts';
import { fitPlan } from '../../fit/fit.ts';
import { filterOf } from '../../fit/row-counts.ts';
import type { Fit } from '../../fit/types.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { type Plan, runPlan } from '../../runtime/plan.ts';
import type { LooOptions } from '../loo/options.ts';
import { comparePlan, type Fits, nameFits } from './compare.ts';
import type { Comparison } from './types.ts';

/** The rows of `table` that every fit used. */
function sharedRows(fits: readonly Fit[], table: Table): Int32Array {
  let kept = Int32Array.from({ length: table.rowCount }, (_, index) => index);
  for (const fit of fits) {
    const used = fit.training.table;
    const rows = new Set(Array.from({ length: used.rowCount }, (_, index) => rowPlace(used, index).row));
    kept = kept.filter((index) => rows.has(rowPlace(table, index).row));
  }
  if (kept.length > 0) return kept;
  throw new ExpitError('no-rows', 'The models have no rows in common. Leave out one that drops many rows.');
}

export function* refitOnCommonRowsPlan(fits: readonly Fit[], data: Data): Plan<Fit[]> {
  const table = toTable(data);
  const kept = sharedRows(fits, table);
  const common: Fit[] = [];
  for (const fit of fits) {
    const rows = (): Table => takeRows(declareData(table, fit.options), kept);
    const isWhole = fit.n === kept.length;
    const refit = isWhole ? fit : yield* fitPlan(fit.formula, rows(), { ...fit.options, where: undefined });
    common.push({ ...refit, ...filterOf(fit), dropped: fit.n + fit.dropped - kept.length });
  }
  return common;
}

/**
 * Fits of one data set, with those that used more than the rows common to all refitted to these.
 * @example
 * refitOnCommonRows([near, probit], wells).map(({ n }) => n); // [3020, 3020]
 */
export function refitOnCommonRows(fits: readonly Fit[], data: Data): Fit[] {
  return runPlan(refitOnCommonRowsPlan(fits, data));
}

export function* compareOnCommonRowsPlan(fits: Fits, data: Data, options?: LooOptions): Plan<Comparison> {
  const originals = nameFits(fits).map(({ fit }) => fit);
  // Profile limits would take time, and a comparison does not show them.
  const quick = originals.map(
    (fit): Fit => (fit.method === 'bayes' ? fit : { ...fit, options: { ...fit.options, interval: 'wald' } }),
  );
  const common = yield* refitOnCommonRowsPlan(quick, data);
  const named = Object.fromEntries(Object.keys(fits).map((name, k) => [name, common[k]]));
  const comparison = yield* comparePlan(Array.isArray(fits) ? common : named, options);
  return { ...comparison, dropped: Math.max(...common.map(({ dropped }) => dropped)) };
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
