import { tidy } from '../cells/cells.ts';
import { looksLikeNames, SAMPLE_ROWS, type SampleRow } from '../cells/find-header.ts';
import { checkTableSize } from '../table-size.ts';
import { lineSpan, splitRecords } from './records.ts';

/** Whether a row may be a comment or a Markdown fence. One that is as wide as the table may also be data, such as `#N/A` or a colour. */
export const isComment = (cells: readonly string[]): boolean =>
  /^\s*(?:#(?!N\/A$|[A-Z/0]+[!?]$)|```\w*$)/.test(cells[0]);

/** The rows without their comments. The last of those above the data is kept if it is the header, as NumPy writes it. */
function withoutComments(rows: readonly SampleRow[]): SampleRow[] {
  const plain = rows.filter(({ cells }) => !isComment(cells));
  const leading = rows.indexOf(plain[0]);
  if (plain.length < 2 && leading <= 0) return rows.slice(0, SAMPLE_ROWS);
  const last = rows[leading - 1]?.cells;
  const isHeader =
    last?.length === plain[0].cells.length &&
    !(/^#[# ]/.test(last[0]) && looksLikeNames(plain.slice(0, SAMPLE_ROWS), 0));
  const width = plain[0].cells.length;
  const below = rows.slice(leading).filter(({ cells }) => !isComment(cells) || cells.length === width);
  return [...(isHeader ? [rows[leading - 1]] : []), ...below].slice(0, SAMPLE_ROWS);
}

/** The first rows that are neither empty nor comments, as a delimiter would split them. */
export function sample(text: string, delimiter: string, firstLine: number): SampleRow[] {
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
