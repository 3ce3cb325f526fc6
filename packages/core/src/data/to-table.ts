import { ExpitError } from '../runtime/errors.ts';
import { quoted, tidy } from './cells/cells.ts';
import { ColumnBuilder } from './cells/column-builder.ts';
import { finishColumn } from './cells/finish-column.ts';
import type { Column, Data, Table } from './table.ts';
import { checkTableSize, checkTableTexts } from './table-size.ts';

/** Columns of cells as they were given, before any rule is applied to them. */
export interface RawColumns {
  readonly rowCount: number;
  readonly names: readonly string[];
  readonly cellsOf: (column: number) => ArrayLike<unknown>;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isList = (value: unknown): value is ArrayLike<unknown> =>
  typeof value === 'object' && value !== null && Number.isInteger((value as ArrayLike<unknown>).length);

const isColumn = (column: unknown, rowCount: number): boolean => {
  const cells = isRecord(column) && (column.kind === 'categorical' ? column.codes : column.values);
  return (cells instanceof Float64Array || cells instanceof Int32Array) && cells.length === rowCount;
};

/** Parsed JSON never passes, since it has no typed arrays. */
export function isTable(data: unknown): data is Table {
  if (!isRecord(data)) return false;
  const { rowCount, columns } = data;
  return typeof rowCount === 'number' && Array.isArray(columns) && columns.every((each) => isColumn(each, rowCount));
}

function fromRows(rows: readonly unknown[]): RawColumns {
  const keys = new Set<string>();
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    if (!isRecord(row)) {
      const message = `Row ${i + 1} of the data is not an object. Write each row like { "y": 1, "x": 2.5 }.`;
      throw new ExpitError('invalid-data', message, { row: i + 1 });
    }
    for (const key of Object.keys(row)) keys.add(key);
  }
  const names = [...keys];
  const cellsOf = (column: number): unknown[] => {
    const name = names[column];
    const isInherited = name in Object.prototype;
    return (rows as Record<string, unknown>[]).map((row) =>
      isInherited && !Object.hasOwn(row, name) ? null : row[name],
    );
  };
  return { rowCount: rows.length, names, cellsOf };
}

function fromColumns(data: Record<string, unknown>): RawColumns {
  const names = Object.keys(data);
  const columns = names.map((column) => {
    const cells = data[column];
    if (isList(cells)) return cells;
    const message = `Column ${quoted(column)} is not an array. Give an array of row objects, or an object of arrays.`;
    throw new ExpitError('invalid-data', message, { column });
  });
  const rowCount = columns[0]?.length ?? 0;
  const odd = columns.findIndex(({ length }) => length !== rowCount);
  if (odd >= 0) {
    const message = `Column ${quoted(names[odd])} has ${columns[odd].length} values, but ${quoted(names[0])} has ${rowCount}. Make the columns equally long, with null for a missing value.`;
    throw new ExpitError('invalid-data', message, { column: names[odd] });
  }
  return { rowCount, names, cellsOf: (column) => columns[column] };
}

export function rawColumns(data: unknown): RawColumns {
  if (Array.isArray(data)) return fromRows(data);
  if (
    isRecord(data) &&
    !ArrayBuffer.isView(data) &&
    ![Promise, Map, Set, ArrayBuffer].some((type) => data instanceof type)
  )
    return fromColumns(data);
  const message =
    'The data must be a table, an array of row objects or an object of columns. For CSV text, call readCsv first; for a file, await readData.';
  throw new ExpitError('invalid-data', message);
}

/** The column for cells of any type. Text follows the same rules as in a CSV file. */
export function toColumn(name: string, cells: ArrayLike<unknown>): Column {
  if (cells instanceof Float64Array) return { name, kind: 'numeric', values: cells };
  const builder = new ColumnBuilder(cells.length);
  for (let i = 0; i < cells.length; i++) builder.add(cells[i]);
  return finishColumn(name, builder);
}

/**
 * The table for row objects or an object of columns. A table is returned as it is.
 * @example
 * toTable([{ y: 1, x: 2.5 }, { y: 0, x: null }]).rowCount; // 2
 */
export function toTable(data: Data): Table {
  if (isTable(data)) return data;
  const { rowCount, names, cellsOf } = rawColumns(data);
  checkTableSize(rowCount, names.length);
  let texts = 0;
  const columns = names.map((name, j) => {
    const column = toColumn(tidy(name), cellsOf(j));
    texts += column.kind === 'categorical' ? column.levels.length : 0;
    checkTableTexts(texts);
    return column;
  });
  return { rowCount, columns };
}
