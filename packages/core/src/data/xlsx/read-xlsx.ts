import { readSheet } from 'read-excel-file/universal';
import { ExpitError } from '../../runtime/errors.ts';
import { quoted, tidy } from '../cells/cells.ts';
import { findHeader, SAMPLE_ROWS } from '../cells/find-header.ts';
import { TableBuilder } from '../cells/table-builder.ts';
import { checkBytes, damaged } from '../files/damaged.ts';
import { foldText } from '../similar-text.ts';
import type { Table } from '../table.ts';
import { prepareWorkbook, type Sheet } from './parts.ts';

type Rows = readonly (readonly unknown[])[];

const isFilled = (cell: unknown): boolean => cell !== null;

/** A sheet by its name in any letter case or, failing that, by its number. */
function findSheet(sheets: readonly Sheet[], wanted: string | number): Sheet {
  const byNumber = sheets[Number(wanted) - 1];
  const sheet =
    (typeof wanted === 'number' ? byNumber : sheets.find(({ name }) => name === wanted)) ??
    sheets.find(({ name }) => foldText(name) === foldText(String(wanted))) ??
    byNumber;
  if (sheet) return sheet;
  const names = sheets.map(({ name }) => quoted(name)).join(', ');
  throw new ExpitError(
    'invalid-option',
    `The workbook has no sheet ${quoted(String(wanted))}. Choose one of ${names}.`,
  );
}

/** The first sheet that holds a table, not just a title or notes, or else the first that holds anything. */
async function firstTable(workbook: ArrayBuffer, sheets: readonly Sheet[]): Promise<{ sheet: string; rows: Rows }> {
  let fallback: { sheet: string; rows: Rows } = { sheet: '', rows: [] };
  for (const { name: sheet, number } of sheets.slice(0, 20)) {
    const rows = await readSheet(workbook, number);
    if (rows.filter((row) => row.findIndex(isFilled) < row.findLastIndex(isFilled)).length > 1) return { sheet, rows };
    if (fallback.rows.length === 0) fallback = { sheet, rows };
  }
  return fallback;
}

function sheetTable(sheet: Rows): Table {
  const rows = sheet.map((cells, i) => ({ cells, line: i + 1 })).filter(({ cells }) => cells.some(isFilled));
  const margin = rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(isFilled)), Infinity);
  const top = rows.slice(0, SAMPLE_ROWS).map(({ cells, line }) => ({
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
  const wanted = options?.sheet;
  try {
    const { workbook, sheets } = prepareWorkbook(bytes);
    const visible = sheets.filter(({ isVisible }) => isVisible);
    const { sheet, rows } = await firstTable(workbook, wanted === undefined ? visible : [findSheet(sheets, wanted)]);
    return { ...sheetTable(rows), workbook: { sheet, sheets: visible.map(({ name }) => name) } };
  } catch (error) {
    throw damaged('Excel', error);
  }
}
