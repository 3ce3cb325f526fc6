// What every front end needs in order to draw a table.
import { type Column, writeCsv } from '@expit/core';
import type { ReportTable, TableCell } from './document.ts';

/**
 * A cell as it is shown.
 * @example
 * cellText({ value: 0.4612, text: '0.461' }); // '0.461'
 */
export const cellText = (cell: TableCell): string => (typeof cell === 'string' ? cell : cell.text);

/**
 * Pads a column of numbers on the right, so that their decimal points line up once they are right-aligned.
 * On a page, pad with a figure space (U+2007).
 * @example
 * alignDecimals(['0.461', '-0.90']); // ['0.461', '-0.90 ']
 */
export function alignDecimals(texts: readonly string[], pad = ' '): string[] {
  const tails = texts.map((text) => text.replace(/^[^\d]*[\d,]*/, '').length);
  const longest = tails.reduce((a, b) => Math.max(a, b), 0);
  return texts.map((text, i) => text + pad.repeat(longest - tails[i]));
}

/** Places along a bar, from 0 at its left end to 1 at its right. */
export type IntervalBar = Readonly<Record<'lower' | 'estimate' | 'upper' | 'reference', number>>;

/**
 * Each row's interval on the scale that the rows share, or null for a row without one.
 * @example
 * intervalBars(coefficientTable(summary(both)))[1]; // { lower: 0, estimate: 0.12, upper: 0.25, reference: 0.67 }
 */
export function intervalBars({ rows, reference = 0 }: ReportTable): (IntervalBar | null)[] {
  let [least, most] = [reference, reference];
  for (const { interval } of rows) {
    if (!interval) continue;
    least = Math.min(least, interval.lower ?? interval.estimate, interval.estimate);
    most = Math.max(most, interval.upper ?? interval.estimate, interval.estimate);
  }
  const place = (value: number): number => (most > least ? (value - least) / (most - least) : 0.5);
  return rows.map(({ interval }) =>
    interval
      ? {
          lower: place(interval.lower ?? least),
          estimate: place(interval.estimate),
          upper: place(interval.upper ?? most),
          reference: place(reference),
        }
      : null,
  );
}

/**
 * A table as CSV, with its numbers unrounded.
 * @example
 * tableCsv(coefficientTable(summary(both))); // 'Coefficient,Mean,SD,Lower 95%,Upper 95%,R-hat,ESS\n...'
 */
export function tableCsv(table: ReportTable): string {
  const { columns, rows } = table.values ?? table;
  const toColumn = ({ title: name, kind }: ReportTable['columns'][number], j: number): Column => {
    const cells = rows.map((row) => row.cells[j]);
    if (kind === 'text') {
      return { name, kind: 'categorical', levels: cells.map(cellText), codes: Int32Array.from(cells.keys()) };
    }
    const values = Float64Array.from(cells, (cell) => (typeof cell === 'string' ? null : cell.value) ?? Number.NaN);
    return { name, kind: 'numeric', values };
  };
  return writeCsv({ rowCount: rows.length, columns: columns.map(toColumn) });
}
