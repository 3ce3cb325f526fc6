// Tables of the data's own rows.
import type { Loo, Table } from '@expit/core';
import { numberColumns, plainTable, type ReportTable } from '../document.ts';
import { fixedCell, shortCell, whole } from '../numbers.ts';
import { counted } from '../words.ts';
import { dataCell, dataColumn } from './predictions.ts';

const MOST_ROWS = 10;
const MOST_COLUMNS = 100;

const columnsNote = ({ columns }: Table): string =>
  columns.length > MOST_COLUMNS ? `, in the first ${MOST_COLUMNS} of ${whole(columns.length)} columns` : '';

/**
 * A table's first rows, as they were read.
 * @example
 * previewTable(wells).rows.length; // 10
 */
export function previewTable(table: Table): ReportTable {
  const columns = table.columns.slice(0, MOST_COLUMNS);
  const length = Math.min(table.rowCount, MOST_ROWS);
  return plainTable(
    'preview',
    [...numberColumns('Row'), ...columns.map(dataColumn)],
    Array.from({ length }, (_, i) => [fixedCell(i + 1, 0), ...columns.map((column) => dataCell(column, i))]),
    `The first ${counted(length, 'row')}${columnsNote(table)}`,
  );
}

export const influenceNames = { pLoo: 'p_loo', cook: "Cook's distance" } as const;

/**
 * Rows of `table` beside their influence: data row `row` if one is given, and otherwise the most influential.
 * @example
 * influenceRowsTable(loo(both), wells, 17).rows.length; // 1
 */
export function influenceRowsTable(
  { rows, influence, paretoK, pointwise }: Loo,
  table: Table,
  row?: number,
): ReportTable {
  const columns = table.columns.slice(0, MOST_COLUMNS);
  const name = influenceNames[influence.measure];
  const sizes = influence.values.map((value) => value ?? Number.POSITIVE_INFINITY);
  const shown = row === undefined ? highest(sizes) : [rows.indexOf(row)].filter((i) => i >= 0);
  const caption = row === undefined ? `The rows with the highest ${name}` : `Row ${row}`;
  const hasK = paretoK.length > 0;
  return plainTable(
    'rows',
    [...numberColumns('Row', name, ...(hasK ? ['Pareto k'] : []), 'elpd'), ...columns.map(dataColumn)],
    shown.map((i) => [
      fixedCell(rows[i], 0),
      shortCell(influence.values[i], 2),
      ...(hasK ? [fixedCell(paretoK[i], 2)] : []),
      fixedCell(pointwise[i], 2),
      ...columns.map((column) => dataCell(column, rows[i] - 1)),
    ]),
    shown.length > 0 ? caption + columnsNote(table) : `${caption} is not among those fitted`,
  );
}

/** The places of the highest values, highest first, without sorting them all. */
function highest(values: readonly number[]): number[] {
  let top: number[] = [];
  for (let i = 0; i < values.length; i++) {
    if (top.length === MOST_ROWS && values[i] <= values[top[MOST_ROWS - 1]]) continue;
    top = [...top, i].sort((a, b) => values[b] - values[a]).slice(0, MOST_ROWS);
  }
  return top;
}
