import { readSheet, SheetNotFoundError } from 'read-excel-file/universal';
import { ExpitError } from '../../runtime/errors.ts';
import { quoted, tidy } from '../cells/cells.ts';
import { findHeader, sampleRows } from '../cells/find-header.ts';
import { TableBuilder } from '../cells/table-builder.ts';
import { checkBytes, damaged } from '../files/damaged.ts';
import type { Table } from '../table.ts';
import { prepareWorkbook } from './parts.ts';

type Rows = readonly (readonly unknown[])[];

const isFilled = (cell: unknown): boolean => cell !== null;

/** A sheet by its name in any letter case or, failing that, by its number. */
async function chosenSheet(workbook: ArrayBuffer, sheet: string | number): Promise<Rows> {
  try {
    return await readSheet(workbook, Number.isInteger(sheet) && Number(sheet) > 0 ? sheet : String(sheet) || ' ');
  } catch (error) {
    if (!(error instanceof SheetNotFoundError)) throw error;
    const { sheets } = error as SheetNotFoundError & { sheets: string[] };
    const name =
      sheets.find((each) => tidy(each).toLowerCase() === tidy(String(sheet)).toLowerCase()) ??
      sheets[Number(sheet) - 1];
    if (name) return readSheet(workbook, name);
    const message = `The workbook has no sheet ${quoted(String(sheet))}. Choose one of ${sheets.map(quoted).join(', ')}.`;
    throw new ExpitError('invalid-option', message);
  }
}

/** The first visible sheet that holds a table, not just a title or notes. */
async function firstTable(workbook: ArrayBuffer, visibleSheets: readonly number[]): Promise<Rows> {
  let fallback: Rows = [];
  for (const sheet of visibleSheets.slice(0, 20)) {
    const rows = await readSheet(workbook, sheet);
    if (rows.filter((row) => row.findIndex(isFilled) < row.findLastIndex(isFilled)).length > 1) return rows;
    if (fallback.length === 0) fallback = rows;
  }
  return fallback;
}

function sheetTable(sheet: Rows): Table {
  const rows = sheet.map((cells, i) => ({ cells, line: i + 1 })).filter(({ cells }) => cells.some(isFilled));
  const margin = rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(isFilled)), Infinity);
  const top = rows.slice(0, sampleRows).map(({ cells, line }) => ({
    cells: cells.slice(margin).map((cell) => tidy(cell instanceof Date ? (cell.toJSON() ?? '') : String(cell ?? ''))),
    line,
  }));
  const headerAt = findHeader(top);
  const table = new TableBuilder(top[headerAt]);
  for (const { cells, line } of rows.slice(headerAt + 1)) {
    table.addRow(line);
    for (let j = 0; j < table.columns.length; j++) table.columns[j].add(cells[margin + j]);
  }
  return table.finish();
}

/**
 * The table in a sheet of an Excel workbook; by default, the first visible sheet that holds one.
 * In messages, a line is a row number of the sheet.
 * @example
 * const table = await readXlsx(bytes, { sheet: 'Wave 2' });
 */
export async function readXlsx(bytes: Uint8Array, options?: { readonly sheet?: string | number }): Promise<Table> {
  checkBytes(bytes);
  const sheet = options?.sheet;
  let rows: Rows;
  try {
    const { workbook, visibleSheets } = prepareWorkbook(bytes);
    rows = await (sheet === undefined ? firstTable(workbook, visibleSheets) : chosenSheet(workbook, sheet));
  } catch (error) {
    throw damaged('Excel', error);
  }
  return sheetTable(rows);
}
