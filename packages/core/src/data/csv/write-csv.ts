import { checkLimit, limits } from '../../runtime/limits.ts';
import type { Column, Data } from '../table.ts';
import { isTable, rawColumns } from '../to-table.ts';

/** Text as a field. A leading apostrophe keeps a spreadsheet from running it as a formula (OWASP, "CSV Injection"). */
function textField(text: string): string {
  const isFormula = /^(?:\s*[-+=@＝＋－＠]|[\t\r\n])/.test(text) && !/^[-+]\d+(?:\.\d+)?$/.test(text);
  const safe = isFormula ? `'${text}` : text;
  // Some spreadsheets split on semicolons or tabs, and would find a formula after one.
  return /[",;\t\r\n]|^\s|\s$/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

function field(cell: unknown): string {
  if (typeof cell === 'number') {
    if (Number.isFinite(cell)) return String(cell);
    return Number.isNaN(cell) ? '' : cell > 0 ? 'Inf' : '-Inf';
  }
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  if (cell instanceof Date) return cell.toJSON() ?? '';
  return cell === null || cell === undefined ? '' : textField(String(cell));
}

function columnFields(column: Column): (row: number) => string {
  if (column.kind === 'categorical') {
    const levels = column.levels.map(textField);
    return (row) => levels[column.codes[row]] ?? '';
  }
  const { kind, values, written } = column;
  if (written) return (row) => field(written.levels[written.codes[row]] ?? values[row]);
  return (row) => field(kind === 'logical' && !Number.isNaN(values[row]) ? values[row] === 1 : values[row]);
}

function fieldsOf(data: Data): { rowCount: number; names: readonly string[]; fields: ((row: number) => string)[] } {
  if (isTable(data)) {
    return {
      rowCount: data.rowCount,
      names: data.columns.map(({ name }) => name),
      fields: data.columns.map(columnFields),
    };
  }
  const { rowCount, names, cellsOf } = rawColumns(data);
  const columns = names.map((_, column) => cellsOf(column));
  return { rowCount, names, fields: columns.map((cells) => (row) => field(cells[row])) };
}

const PIECE_LENGTH = 1 << 16;

/** The text of `writeCsv` in pieces of whole lines, for a file that may be too long for one string. */
export function* csvPieces(data: Data): Generator<string> {
  const { rowCount, names, fields } = fieldsOf(data);
  let piece = `${names.map(textField).join(',')}\n`;
  for (let row = 0; row < rowCount; row++) {
    if (piece.length > PIECE_LENGTH) {
      yield piece;
      piece = '';
    }
    const cells = fields.map((fieldAt) => fieldAt(row));
    // Readers skip an empty row, which would shift every row after it.
    piece += `${(cells.some(Boolean) ? cells : cells.fill('NA')).join(',')}\n`;
  }
  yield piece;
}

/**
 * CSV text for a table, row objects or an object of columns. Numbers keep full precision, missing cells are empty,
 * and text that a spreadsheet would run as a formula gets a leading apostrophe.
 * @example
 * writeCsv([{ name: 'a, b', p: 0.25 }, { name: '=1+1', p: null }]); // 'name,p\n"a, b",0.25\n\'=1+1,\n'
 */
export function writeCsv(data: Data): string {
  let text = '';
  for (const piece of csvPieces(data)) {
    checkLimit(
      text.length + piece.length,
      limits.markupBytes,
      'characters for one text',
      'Write fewer rows at a time.',
    );
    text += piece;
  }
  return text;
}
