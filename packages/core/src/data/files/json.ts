import { ExpitError } from '../../runtime/errors.ts';
import { quoted } from '../cells/cells.ts';
import type { Data, Table } from '../table.ts';
import { checkTableSize } from '../table-size.ts';
import { isRecord, toColumn, toTable } from '../to-table.ts';

/** Python writes NaN and Infinity bare, which JSON does not allow. As texts, they follow the rules of any cell. */
const quoteNonFinite = (text: string): string =>
  /[:,[]\s*(?:NaN|-?Infinity)/.test(text)
    ? text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?|(NaN|-?Infinity)/g, (found, bare) => (bare ? `"${bare}"` : found))
    : text;

function parse(given: string): unknown {
  if (!given) throw new ExpitError('unreadable-file', 'The file is empty. It needs rows of data.');
  try {
    const text = quoteNonFinite(given);
    const isOneRowPerLine = /^\s*\{.*\}[ \t]*[\r\n]\s*\{/.test(text);
    return isOneRowPerLine
      ? text
          .split(/[\r\n]/)
          .filter((line) => line.trim())
          .map((line) => JSON.parse(line))
      : JSON.parse(text);
  } catch (error) {
    const reason = (error as Error).message.replace(/\p{Cc}/gu, ' ');
    throw new ExpitError(
      'unreadable-file',
      `The file is not valid JSON (${reason}). Correct it, or save the data as CSV.`,
    );
  }
}

function fromArrays(names: unknown[], rows: unknown[]): Table {
  const odd = rows.findIndex((row) => !Array.isArray(row) || row.length !== names.length);
  if (odd >= 0 || !names.every((name) => typeof name === 'string')) {
    const message = `Rows given as arrays need an array of column names first, and one value for each name${odd < 0 ? '' : `, which row ${odd + 1} does not have`}.`;
    throw new ExpitError('invalid-data', message);
  }
  checkTableSize(rows.length, names.length);
  const columns = names.map((name, j) =>
    toColumn(
      name.trim(),
      (rows as unknown[][]).map((row) => row[j]),
    ),
  );
  return { rowCount: rows.length, columns };
}

/** pandas writes each column as an object from row label to value. */
function fromLabelledColumns(columns: [string, Record<string, unknown>][]): Table {
  const labels = [...new Set(columns.flatMap(([, cells]) => Object.keys(cells)))];
  checkTableSize(labels.length, columns.length);
  return {
    rowCount: labels.length,
    columns: columns.map(([name, cells]) =>
      toColumn(
        name.trim(),
        labels.map((label) => cells[label]),
      ),
    ),
  };
}

/** The table in JSON text: rows, columns, one row a line, or rows inside a wrapper such as `{ "data": [...] }`. */
export function readJson(text: string): Table {
  const value = parse(text);
  if (Array.isArray(value)) return Array.isArray(value[0]) ? fromArrays(value[0], value.slice(1)) : toTable(value);
  if (!isRecord(value))
    throw new ExpitError('invalid-data', 'The JSON must be an array of rows or an object of columns.');
  const { columns, data } = value;
  if (Array.isArray(columns) && Array.isArray(data) && Array.isArray(data[0])) return fromArrays(columns, data);

  const entries = Object.entries(value);
  const rowLists = entries.filter(([, each]) => Array.isArray(each) && isRecord(each[0]));
  const hasColumns = entries.length > rowLists.length && entries.every(([, each]) => Array.isArray(each));
  if (!hasColumns && rowLists.length === 1) return toTable(rowLists[0][1] as Data);
  if (!hasColumns && rowLists.length > 1) {
    const names = rowLists.slice(0, 5).map(([name]) => quoted(name));
    throw new ExpitError(
      'invalid-data',
      `The JSON holds several tables: ${names.join(', ')}. Save one of them on its own.`,
    );
  }
  if (entries.every(([, each]) => isRecord(each)))
    return fromLabelledColumns(entries as [string, Record<string, unknown>][]);
  const isOneRow = !entries.some(([, each]) => Array.isArray(each));
  return toTable((isOneRow ? [value] : value) as Data);
}
