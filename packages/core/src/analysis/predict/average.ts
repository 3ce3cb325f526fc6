import { findColumn } from '../../data/find-column.ts';
import { rowPlace, type Table } from '../../data/table.ts';
import { takeFrameRows } from '../../formula/terms/design.ts';
import type { Estimate } from '../../numeric/estimate.ts';
import { sum } from '../../numeric/statistics.ts';
import { ExpitError, type Warning } from '../../runtime/errors.ts';
import { listed } from '../../runtime/lists.ts';
import type { Plan } from '../../runtime/plan.ts';
import type { Coverage } from '../predictive/estimate.ts';
import type { Predictive } from '../predictive/types.ts';
import type { NewRows } from './new-rows.ts';
import { type Division, divideBy, subgroupRows } from './population.ts';

/** The average probability over some rows. */
export interface Average extends Estimate {
  /** The subgroup's value of `within`, or null for all the rows. */
  readonly group: string | null;
  /** The rows averaged, and the sum of their weights. */
  readonly n: number;
  readonly weight: number;
}

export interface Averaged {
  readonly averages: Average[];
  /** As the data spells them. */
  readonly weights: string | null;
  readonly within: string | null;
  readonly approximate: boolean;
  readonly warnings: Warning[];
}

function readWeights(table: Table, name: string): { name: string; values: Float64Array } {
  const column = findColumn(table, name);
  const place = { column: column.name };
  if (column.kind === 'categorical')
    throw new ExpitError('invalid-data', `${column.name} holds text, and weights must be numbers.`, place);
  const row = column.values.findIndex((weight) => !(weight >= 0 && weight < Number.POSITIVE_INFINITY));
  if (row < 0) return column;
  const at = rowPlace(table, row);
  const found = `${column.name} is ${Number.isNaN(column.values[row]) ? 'missing' : column.values[row]} in row ${at.row}`;
  throw new ExpitError('invalid-cell', `${found}. A weight must be a number, 0 or more.`, { ...place, ...at });
}

export function ungroupedWarnings({ name, codes }: Division): Warning[] {
  const count = codes.reduce((total, code) => total + Number(code < 0), 0);
  const message = `${name} is missing in ${count} of ${codes.length} rows, which are in no group.`;
  return count > 0 ? [{ code: 'missing-group', message }] : [];
}

/** Sums within each draw and then summarises, as poststratification needs (Gelman and Little 1997). */
export function* averageRows(
  predictive: Predictive,
  table: Table,
  { frame, frameRows }: NewRows,
  asked: { weights?: string; within?: string },
  coverage: Coverage,
): Plan<Averaged> {
  const given = asked.weights === undefined ? null : readWeights(table, asked.weights);
  const weights = new Float64Array(table.rowCount).map((_, row) =>
    frameRows[row] < 0 ? 0 : (given?.values[row] ?? 1),
  );
  const division = asked.within === undefined ? null : divideBy(table, asked.within);
  const groups = subgroupRows(division ?? { name: '', levels: [''], codes: new Int32Array(table.rowCount) }, weights);
  if (groups.length === 0)
    throw new ExpitError('no-rows', 'There is nothing to average: no row has both a prediction and a weight above 0.');
  const averages: Average[] = [];
  let approximate = false;
  for (const { group, rows, shares } of groups) {
    const merged = new Map<number, number>();
    for (const [k, row] of rows.entries()) merged.set(frameRows[row], (merged.get(frameRows[row]) ?? 0) + shares[k]);
    const sums = [{ of: 'probability', weights: Float64Array.from(merged.values()) }] as const;
    const [[total]] = yield* predictive.totals(
      takeFrameRows(frame, Int32Array.from(merged.keys())),
      sums,
      groups.length,
    );
    approximate ||= total.isApproximate;
    const weight = sum(Array.from(rows, (row) => weights[row]));
    averages.push({ group: division && group, n: rows.length, weight, ...predictive.summariseShare(total, coverage) });
  }
  const empty = division?.levels.filter((level) => !groups.some(({ group }) => group === level)) ?? [];
  const message = `There is no average where ${division?.name} is ${listed(empty)}: no row there has both a prediction and a weight above 0.`;
  const warnings = [
    ...(division ? ungroupedWarnings(division) : []),
    ...(empty.length > 0 ? [{ code: 'empty-group', message }] : []),
  ];
  return { averages, weights: given?.name ?? null, within: division?.name ?? null, approximate, warnings };
}
