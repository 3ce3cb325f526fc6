import { ExpitError } from '../../runtime/errors.ts';
import { limits } from '../../runtime/limits.ts';
import type { Column, Table } from '../table.ts';
import { checkTableSize, checkTableTexts } from '../table-size.ts';
import { quoted, tidy } from './cells.ts';
import { ColumnBuilder, grown } from './column-builder.ts';
import { weighMarks } from './decimal-marks.ts';
import { isNumber, type SampleRow } from './find-header.ts';
import { finishColumn } from './finish-column.ts';

/** What R and pandas call a column of row names that had no name. */
export const isRowNamesHeading = (name: string): boolean => /^(?:|Unnamed: 0|\.\.\.1|__index_level_\d+__)$/.test(name);

/** Gathers the rows below a header, from delimited text or a sheet. */
export class TableBuilder {
  readonly columns: readonly ColumnBuilder[];
  private readonly names: readonly string[];
  private rowCount = 0;
  private lines = new Int32Array(0);

  constructor(header: SampleRow | undefined) {
    if (!header)
      throw new ExpitError('unreadable-file', 'The file is empty. It needs column names, then rows of data.');
    const { cells, line } = header;
    if (cells.every((cell) => !cell || isNumber(cell))) {
      const message = `Line ${line} holds numbers where the column names should be. Add a row of names above the data.`;
      throw new ExpitError('unreadable-file', message, { line });
    }
    checkTableSize(0, cells.length);
    this.names = cells;
    this.columns = cells.map(() => new ColumnBuilder());
  }

  /** Counts a row, whose cells the caller adds to `columns`. */
  addRow(line: number): void {
    if (this.rowCount === this.lines.length) this.lines = grown(this.lines, this.rowCount);
    this.lines[this.rowCount++] = line;
    if (this.rowCount % 128 === 0) this.checkSize();
  }

  /** Given that the rows so far are `share` of a file, makes room for the rest, or refuses far too many. */
  expect(share: number): void {
    const rows = this.rowCount / share;
    // Later rows may be longer, so a file that is near a limit is counted to the end.
    checkTableSize(Math.round(rows / 1.5), this.columns.length, ' (at least, going by the size of the file)');
    const room = Math.min(1.03 * rows, limits.tableCells / this.columns.length);
    for (const column of this.columns) column.reserve(Math.ceil(room));
  }

  private checkSize(): void {
    checkTableSize(this.rowCount, this.columns.length);
    checkTableTexts(this.columns.reduce((count, { entries }) => count + entries.size, 0));
  }

  finish(delimiter = ','): Table {
    this.checkSize();
    this.refuseTotalRow();
    const lines = this.lines.slice(0, this.rowCount);
    const marks = weighMarks(
      this.columns.map(({ numbers }) => numbers),
      delimiter,
    );
    const columns = this.columns.flatMap((builder, j): Column[] => {
      const name = this.names[j];
      if (!name && builder.numberCount === 0 && ![...builder.entries.keys()].some(tidy)) return [];
      const column = finishColumn(name || `column${j + 1}`, builder, lines, marks);
      // Let each working array go before the next column is copied to its exact size.
      builder.values = new Float64Array(0);
      return [j === 0 && isRowNamesHeading(name) ? { ...column, isRowNames: true } : column];
    });
    return { rowCount: this.rowCount, columns, lines };
  }

  /** A last row of totals would count every observation twice. */
  private refuseTotalRow(): void {
    const last = this.rowCount - 1;
    const label = this.columns.find((column) => column.ids[last] > 0 || !Number.isNaN(column.values[last]));
    for (const { index, text } of label?.entries.values() ?? []) {
      if (index !== last || last < 2 || !/^(?:grand )?(?:totals?|sum):?$/i.test(tidy(text))) continue;
      const line = this.lines[last];
      const message = `Line ${line} starts with ${quoted(text)}, so it looks like a row of totals. Delete it, or give it another label if it is data.`;
      throw new ExpitError('invalid-data', message, { row: last + 1, line });
    }
  }
}
