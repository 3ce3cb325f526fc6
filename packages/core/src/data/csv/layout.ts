import { limits } from '../../runtime/limits.ts';
import { tidy } from '../cells/cells.ts';
import { findHeader, isNumber, looksLikeNames, type SampleRow, sampleRows, usualWidth } from '../cells/find-header.ts';
import { checkTableSize } from '../table-size.ts';
import { lineSpan, splitRecords } from './records.ts';
import { squeeze, whiteSpace } from './white-space.ts';

export interface CsvLayout {
  readonly delimiter: string;
  readonly header?: SampleRow;
  /** A row may have this many fields, or any number between: the two differ when rows end in separators. */
  readonly fewestFields: number;
  readonly mostFields: number;
}

/** In order of preference: a comma is the likeliest to be part of a value. */
const delimiters = ['\t', ';', ',', '|'];
const separatorLine = /^"?sep=([\t;,|])"?[\t;,| ]*\n/i;

/** Whether a row may be a comment. One that is as wide as the table may also be data, such as `#N/A` or a colour. */
export const isComment = (cells: readonly string[]): boolean => /^\s*#(?!N\/A$|[A-Z/0]+[!?]$)/.test(cells[0]);

/** The rows without their comments. The last of those above the data is kept if it is the header, as NumPy writes it. */
function withoutComments(rows: readonly SampleRow[]): SampleRow[] {
  const plain = rows.filter(({ cells }) => !isComment(cells));
  const leading = rows.indexOf(plain[0]);
  if (plain.length < 2 && leading <= 0) return rows.slice(0, sampleRows);
  const last = rows[leading - 1]?.cells;
  const isHeader =
    last?.length === plain[0].cells.length &&
    !(/^#[# ]/.test(last[0]) && looksLikeNames(plain.slice(0, sampleRows), 0));
  const width = plain[0].cells.length;
  const below = rows.slice(leading).filter(({ cells }) => !isComment(cells) || cells.length === width);
  return [...(isHeader ? [rows[leading - 1]] : []), ...below].slice(0, sampleRows);
}

function sample(text: string, delimiter: string, firstLine: number): SampleRow[] {
  const rows: SampleRow[] = [];
  let line = firstLine;
  for (const row of splitRecords(text, delimiter, true).rows) {
    checkTableSize(0, row.length);
    const cells = row.map(tidy);
    if (cells.some(Boolean)) rows.push({ cells, line });
    line += lineSpan(row);
  }
  return withoutComments(rows);
}

/** The right delimiter gives rows of one width, and leaves numbers whole. */
function fitness(sampled: readonly SampleRow[]): number {
  const rows = sampled.map(({ cells }) => cells).filter(({ length }) => length > 1);
  if (2 * rows.length < sampled.length && !rows.some((cells) => cells.some(isNumber))) return 0;
  const width = usualWidth(rows);
  return rows.reduce((sum, cells) => sum + (cells.length === width ? 1 + cells.filter(isNumber).length : 0), 0);
}

/** The rows if white space parts them: under a header that no other delimiter splits, and with numbers among them. */
function spacedRows(text: string, firstLine: number): SampleRow[] | undefined {
  // NumPy writes its header as a comment, straight above the data.
  const numPyHeader = /^((?:[ \t]*#.*\n)*)#(?=.*\n[ \t]*-?\d[\d.e+-]*\s)/;
  const spaced = squeeze(`${text.replace(numPyHeader, '$1')}\n`);
  // Free text has more words in a line than a table may have columns.
  if (spaced.split('\n').some((line) => line.split(whiteSpace, limits.tableColumns + 1).length > limits.tableColumns))
    return undefined;
  const rows = sample(spaced, whiteSpace, firstLine);
  if (rows.length === 0) return undefined;
  const at = findHeader(rows);
  const { cells, line } = rows[at];
  const header = text.split('\n', line - firstLine + 1).at(-1) ?? '';
  const body = rows.slice(at + 1).map((row) => row.cells);
  const isSplitOtherwise = /[;,|]/.test(header.replace(/"[^"]*"/g, '')) || header.trim().includes('\t');
  const fits = cells.length > 1 && [0, 1].includes(usualWidth(body) - cells.length);
  const hasValues = body.some((row) => row.some(isNumber)) || /^\s*"/.test(header);
  return fits && hasValues && !isSplitOtherwise ? rows : undefined;
}

/** Finds the delimiter and the header from the top of a file. */
export function findLayout(top: string, firstLine: number): CsvLayout {
  const declared = separatorLine.exec(top);
  const text = declared ? top.slice(declared[0].length - 1) : top;
  const candidates = (declared ? [declared[1]] : delimiters.filter((each) => text.includes(each)))
    .map((delimiter) => ({ delimiter, rows: sample(text, delimiter, firstLine) }))
    .map((candidate, _, all) => ({
      ...candidate,
      score: declared || (all.length === 1 && candidate.delimiter === ',') ? 1 : fitness(candidate.rows),
    }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const best = candidates[0] ?? { delimiter: ',', rows: sample(text, ',', firstLine) };
  const spaced = declared ? undefined : spacedRows(text, firstLine);
  const isSpaced = spaced && fitness(spaced) > fitness(best.rows);
  const { delimiter, rows } = isSpaced ? { delimiter: whiteSpace, rows: spaced } : best;
  if (rows.length === 0) return { delimiter, fewestFields: 0, mostFields: 0 };

  const at = findHeader(rows);
  const { cells, line } = rows[at];
  const body = rows.slice(at + 1).map((row) => row.cells);
  const width = usualWidth(body);
  const endsInSeparators = body.every((row) => !row.slice(cells.length).some(Boolean));
  // R's write.table gives its row names no field in the header. Unquoted decimal commas also make every row too long.
  const hasRowNames =
    !endsInSeparators &&
    width === cells.length + 1 &&
    new Set(body.map((row) => row[0])).size === body.length &&
    (delimiter !== ',' || /^"[^\n]*"\n"/.test(text));
  const names = hasRowNames ? ['', ...cells] : cells;
  return {
    delimiter,
    header: { cells: names, line },
    fewestFields: names.findLastIndex(Boolean) + 1,
    mostFields: endsInSeparators ? Math.max(width, names.length) : names.length,
  };
}
