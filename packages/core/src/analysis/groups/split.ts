import { type Column, type Table, takeRows } from '../../data/table.ts';
import { dropUnusedLevels, tryFactor } from '../../formula/expression/levels.ts';
import { isZeroOrOne } from '../../formula/outcome/event.ts';
import { quoteName } from '../../formula/syntax/deparse.ts';
import type { OutcomeEncoding } from '../../formula/terms/encoding.ts';
import { divideBy } from '../predict/population.ts';

export interface Split {
  /** The grouping column, as the table spells it. */
  readonly by: string;
  /** The rows that have a group. */
  readonly table: Table;
  readonly groups: readonly { readonly group: string; readonly rows: Int32Array }[];
}

/** Groups in the order of the column's levels, or of its numbers. */
export function splitRows(data: Table, by: string): Split {
  const remedy = 'Group by a column with fewer values, or keep some of them with where.';
  const { name, codes, levels } = divideBy(data, by, remedy);
  const members = levels.map((): number[] => []);
  const kept: number[] = [];
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) members[codes[row]].push(kept.push(row) - 1);
  // Like row names, the groups' names are no predictor, so `.` leaves them out.
  const table = {
    ...data,
    columns: data.columns.map((one) => (one.name === name ? { ...one, isRowNames: true } : one)),
  };
  return {
    by: name,
    table: kept.length === data.rowCount ? table : takeRows(table, Int32Array.from(kept)),
    groups: levels.map((group, level) => ({ group, rows: Int32Array.from(members[level]) })),
  };
}

/** Makes an outcome column such as 1 and 2 a factor, so that a group with only one of the values knows the other. */
export function withOutcomeLevels(table: Table, { expression }: OutcomeEncoding): Table {
  const convert = (column: Column): Column => {
    if (quoteName(column.name) !== expression) return column;
    if (column.kind !== 'categorical' && isZeroOrOne(column.values.filter(Number.isFinite))) return column;
    const factor = tryFactor(column);
    return factor ? { ...dropUnusedLevels(factor), name: column.name, warnings: column.warnings } : column;
  };
  return { ...table, columns: table.columns.map(convert) };
}
