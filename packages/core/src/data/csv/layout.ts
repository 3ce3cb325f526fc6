import { findHeader, isNumber, type SampleRow, usualWidth } from '../cells/find-header.ts';
import { sample } from './sample.ts';
import { spacedRows, whiteSpace } from './white-space.ts';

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

/** The right delimiter gives rows of one width, and leaves numbers whole. */
function fitness(sampled: readonly SampleRow[]): number {
  const rows = sampled.map(({ cells }) => cells).filter(({ length }) => length > 1);
  if (2 * rows.length < sampled.length && !rows.some((cells) => cells.some(isNumber))) return 0;
  const width = usualWidth(rows);
  return rows.reduce((sum, cells) => sum + (cells.length === width ? 1 + cells.filter(isNumber).length : 0), 0);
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
  const spaced = declared || !/[ \xa0]/.test(text) ? undefined : spacedRows(text, firstLine);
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
