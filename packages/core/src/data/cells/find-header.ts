import { isMissing } from './cells.ts';
import { NumberReader } from './number-reader.ts';

/** The tidied cells of a row that is not empty, and the line, from 1, on which it starts. */
export interface SampleRow {
  readonly cells: readonly string[];
  readonly line: number;
}

/** How many rows from the top of a file decide its layout. */
export const SAMPLE_ROWS = 200;

const numbers = new NumberReader();
export const isNumber = (text: string): boolean => !Number.isNaN(numbers.read(text, 0));
const isWord = (text: string): boolean => !isMissing(text) && !isNumber(text);
const filledCount = ({ cells }: SampleRow): number => cells.filter(Boolean).length;

/** The commonest number of fields; the larger one in a tie. */
export function usualWidth(rows: readonly (readonly string[])[]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

/** Names are words that, unlike levels, do not come again further down their column. */
export function looksLikeNames(rows: readonly SampleRow[], at: number): boolean {
  const { cells } = rows[at];
  const below = rows.slice(at + 1);
  if (below.length === 0) return false;
  if (cells.some((cell, j) => isWord(cell) && below.some((row) => row.cells[j] === cell))) return false;
  return (
    cells.every((cell) => !cell || isWord(cell)) ||
    cells.some((cell, j) => isWord(cell) && isNumber(below[0].cells[j] ?? ''))
  );
}

/** Whether the rows above `at` are notes that happen to be as wide as the table: comments, or pairs like `Rows,189`. */
function followsNotes(rows: readonly SampleRow[], at: number): boolean {
  const above = rows.slice(0, at);
  const isSetApart = rows[at].line > rows[at - 1].line + 1 && rows[at + 1]?.cells.some(isNumber);
  const isNew = !above.some(({ cells }) => cells[0] === rows[at].cells[0]);
  return (
    above.every(({ cells }) => /^#(?:#| .* )/.test(cells[0])) ||
    (isSetApart &&
      isNew &&
      above.every((row) => isWord(row.cells[0]) && (filledCount(row) <= 2 || row.cells.every(isWord))))
  );
}

/** The index of the row of column names, below any title, export notes or row of group names. */
export function findHeader(rows: readonly SampleRow[]): number {
  const body = rows.slice(rows.length >> 1);
  const width = usualWidth(body.map(({ cells }) => cells));
  // The first column may be row names, which have no name.
  const busyColumns = Array.from({ length: width }, (_, j) => j).filter(
    (j) => j > 0 && 2 * body.filter(({ cells }) => cells[j]).length >= body.length,
  );
  const first = rows.findIndex(({ cells }) => busyColumns.every((j) => cells[j]));
  if (first < 0) return 0;
  for (let at = first + 1; at < Math.min(rows.length, 30); at++) {
    if (rows[at].cells.every(isWord) && followsNotes(rows, at) && looksLikeNames(rows, at)) return at;
  }
  if (first === 0 || looksLikeNames(rows, first)) return first;
  // That row is data, so the header has gaps. It is the fullest row of words above.
  const wordCounts = rows.slice(0, first).map(({ cells }) => cells.filter(isWord).length);
  return wordCounts.indexOf(Math.max(...wordCounts));
}
