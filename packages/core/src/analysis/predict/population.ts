import { findColumn } from '../../data/find-column.ts';
import { type Column, gather, type Table, takeRows } from '../../data/table.ts';
import { dropUnusedLevels, tryFactor } from '../../formula/expression/levels.ts';
import { distinctRows } from '../../model/distinct-rows.ts';
import { totalsBy } from '../../numeric/partitions.ts';
import { sum } from '../../numeric/statistics.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { checkLimit, limits } from '../../runtime/limits.ts';

/** Rows to average over, with shares that sum to one. */
export interface Population {
  readonly table: Table;
  readonly shares: Float64Array;
}

/** A division of rows into subgroups. A row with a code of -1 is in none. */
export interface Division {
  readonly name: string;
  readonly codes: Int32Array;
  readonly levels: readonly string[];
}

export function toShares(weights: Float64Array): Float64Array {
  const total = sum(weights);
  const shares = new Float64Array(weights.length);
  for (let row = 0; row < shares.length; row++) shares[row] = weights[row] / total;
  return shares;
}

function keysOf(column: Column): (Float64Array | Int32Array)[] {
  if (column.kind === 'categorical') return [column.codes];
  const { values, written } = column;
  // Missing values must compare as equal, and long identifiers as they were written.
  const numbers = Number.isNaN(sum(values)) ? values.map((x) => (Number.isNaN(x) ? Number.MAX_VALUE : x)) : values;
  return written ? [numbers, written.codes] : [numbers];
}

/** Merges the rows that agree in every column but `ignored`, and drops those with no share. */
export function mergeRows({ table, shares }: Population, ignored?: string): Population {
  const variables = table.columns.filter(({ name }) => name !== ignored).flatMap(keysOf);
  const { firstRows, groupOf } = distinctRows({ rowCount: table.rowCount, variables, offset: null });
  if (firstRows.length === table.rowCount && !shares.includes(0)) return { table, shares };
  const merged = totalsBy(groupOf, shares, firstRows.length);
  const kept = firstRows.filter((_, group) => merged[group] > 0);
  return { table: takeRows(table, kept), shares: merged.filter((share) => share > 0) };
}

/** Rows by the values of a column, in the order of its levels or of its numbers. */
export function divideBy(table: Table, by: string, remedy = 'Choose a column with fewer values for within.'): Division {
  const column = findColumn(table, by, {}, true);
  const { name } = column;

  const factor = tryFactor(column, limits.groups);
  if (!factor)
    throw new ExpitError('limit-exceeded', `${name} has over ${limits.groups} values, the limit on groups. ${remedy}`);
  const { codes, levels } = dropUnusedLevels(factor);
  checkLimit(levels.length, limits.groups, `groups of ${name}`, remedy);
  if (levels.length === 0) throw new ExpitError('no-rows', `${name} is missing in every row. Choose another column.`);
  return { name, codes, levels };
}

/** The rows of each subgroup that has any weight, with their shares of it. */
export function subgroupRows(
  { codes, levels }: Division,
  weights: Float64Array,
): { group: string; rows: Int32Array; shares: Float64Array }[] {
  const members = levels.map((): number[] => []);
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0 && weights[row] > 0) members[codes[row]].push(row);
  return levels.flatMap((group, level) => {
    const rows = Int32Array.from(members[level]);
    return rows.length > 0 ? [{ group, rows, shares: toShares(gather(weights, rows)) }] : [];
  });
}

export function subgroups({ table, shares }: Population, division: Division): (Population & { group: string })[] {
  return subgroupRows(division, shares).map((one) => ({
    group: one.group,
    ...mergeRows({ table: takeRows(table, one.rows), shares: one.shares }),
  }));
}
