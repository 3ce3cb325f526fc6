import { limits } from '../../runtime/limits.ts';
import { findHeader, isNumber, type SampleRow, usualWidth } from '../cells/find-header.ts';
import { sample } from './sample.ts';

/** Stands for any run of spaces and tabs as a delimiter. */
export const whiteSpace = ' ';

/**
 * Text whose fields are parted by single spaces, as a parser of delimited text needs, and whose quotes are doubled
 * where R's `write.table` escapes them. Comment lines are emptied. An unfinished last line may be passed in again.
 */
export function squeeze(text: string): string {
  return text
    .replaceAll('\\"', '""')
    .replace(
      /^[ \t\xa0]*#[^\n]*(?=\n)|"[^"]*"?|^[ \t\xa0]+|[ \t\xa0]{2,}|[\t\xa0]| (?=\n)/gm,
      (found, at: number, whole: string) => {
        if (found[0] === '"') return found;
        return at === 0 || whole[at - 1] === '\n' || whole[at + found.length] === '\n' ? '' : ' ';
      },
    );
}

/** The rows if white space parts them: under a header that no other delimiter splits, and with numbers among them. */
export function spacedRows(text: string, firstLine: number): SampleRow[] | undefined {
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
  const isQuoted = /^\s*"/.test(header);
  // Rows of numbers are a table even if the header does not fit them, which the reader will then report.
  const isNumeric =
    2 * body.filter((row) => row.filter(isNumber).length > Math.max(1, (2 * row.length) / 3)).length > body.length;
  const extra = usualWidth(body) - cells.length;
  const fits = extra === 0 || (extra === 1 && (isQuoted || cells.length > 2));
  const isTable = isNumeric || (fits && (isQuoted || body.some((row) => row.some(isNumber))));
  return cells.length > 1 && isTable && !isSplitOtherwise ? rows : undefined;
}
