import { ExpitError } from '../../runtime/errors.ts';
import { quoted } from '../cells/cells.ts';
import { TableBuilder } from '../cells/table-builder.ts';
import type { Table } from '../table.ts';
import type { CsvLayout } from './layout.ts';
import { countLineEnds, lineSpan, splitRecords } from './records.ts';
import { isComment } from './sample.ts';
import { squeeze, whiteSpace } from './white-space.ts';

const quote = 34;
const delimiterNames: Readonly<Record<string, string>> = { '\t': 'a tab', [whiteSpace]: 'a space' };
const isBlank = (cell: string): boolean => cell.trim() === '';

/** Adds the rows of delimited text with a known layout to a table. */
export class CsvRows {
  /** The line on which the next row starts. */
  line: number;
  private readonly layout: CsvLayout;
  readonly table: TableBuilder;
  /** Where each field of a line starts and ends. */
  private readonly bounds: Int32Array;

  constructor(layout: CsvLayout, firstLine: number) {
    this.line = firstLine;
    this.layout = layout;
    this.table = new TableBuilder(layout.header);
    this.bounds = new Int32Array(2 * this.table.columns.length);
  }

  /** Reads the rows that `text` finishes, and returns the rest of it. */
  read(text: string, isLast: boolean): string {
    const tidied = this.layout.delimiter === whiteSpace ? squeeze(isLast ? `${text}\n` : text) : text;
    const remaining = tidied.slice(this.readSimpleLines(tidied));
    const { rows, rest, badQuoteRow } = splitRecords(remaining, this.layout.delimiter, isLast);
    const hasLineBreaks = isLast || countLineEnds(remaining) !== rows.length;
    for (let i = 0; i < rows.length; i++) {
      if (i === badQuoteRow) throw badQuote(this.line);
      this.addCells(rows[i]);
      this.line += hasLineBreaks ? lineSpan(rows[i]) : 1;
    }
    return isLast ? '' : rest;
  }

  finish(): Table {
    return this.table.finish(this.layout.delimiter);
  }

  /** Reads whole lines up to the first that needs a parser, and returns where they end. */
  private readSimpleLines(text: string): number {
    let start = 0;
    for (let end = text.indexOf('\n'); end >= 0; start = end + 1, end = text.indexOf('\n', start), this.line++) {
      const isSkipped = start === end || this.line < (this.layout.header?.line ?? 0);
      if (!isSkipped && !this.addInPlace(text, start, end)) break;
    }
    return start;
  }

  /**
   * Adds a line in one pass, with no string per field, if it is an ordinary row: below the header, with one field for
   * each column, visibly not empty, and with quotes only around whole fields.
   */
  private addInPlace(text: string, start: number, end: number): boolean {
    const { bounds, table, line } = this;
    const { columns } = table;
    const delimiter = this.layout.delimiter.charCodeAt(0);
    let hasContent = false;
    let at = start;
    for (let j = 0; j < columns.length; j++, at++) {
      if (at > end) return false;
      const isQuoted = text.charCodeAt(at) === quote;
      const from = isQuoted ? at + 1 : at;
      const closer = isQuoted ? quote : delimiter;
      at = columns[j].numbers.scan(text, from, end, closer);
      hasContent ||= at > from;
      for (let code = text.charCodeAt(at); at < end && code !== closer; code = text.charCodeAt(++at)) {
        if (code === quote) return false;
        hasContent ||= code > 32 && code < 127;
      }
      bounds[2 * j] = from;
      bounds[2 * j + 1] = at;
      if (isQuoted && (++at > end || (at < end && text.charCodeAt(at) !== delimiter))) return false;
    }
    if (at <= end || !hasContent || line <= (this.layout.header?.line ?? 0)) return false;
    table.addRow(line);
    for (let j = 0; j < columns.length; j++) columns[j].addScanned(text, bounds[2 * j], bounds[2 * j + 1]);
    return true;
  }

  private addCells(cells: readonly string[]): void {
    const { layout, table, line } = this;
    const { columns } = table;
    if (line <= (layout.header?.line ?? 0) || cells.every(isBlank)) return;
    if (cells.length !== columns.length && isComment(cells)) return;
    if (cells.length !== columns.length) checkWidth(layout, columns.length, cells, line);
    table.addRow(line);
    for (let j = 0; j < columns.length; j++) columns[j].addText(j < cells.length ? cells[j] : '');
  }
}

function checkWidth(layout: CsvLayout, width: number, cells: readonly string[], line: number): void {
  const { length } = cells;
  if (length >= layout.fewestFields && length <= layout.mostFields && cells.slice(width).every(isBlank)) return;
  const remedy =
    length < width
      ? 'Give every column a field, empty if the value is missing, or delete the line if it is not data.'
      : `Put quotes around any value that contains ${delimiterNames[layout.delimiter] ?? quoted(layout.delimiter)}, or name every column.`;
  const message = `Line ${line} has ${length} ${length === 1 ? 'field' : 'fields'}, but the header on line ${layout.header?.line} has ${width}: ${quoted(cells.join(layout.delimiter))}. ${remedy}`;
  throw new ExpitError('unreadable-file', message, { line });
}

function badQuote(line: number): ExpitError {
  const message = `Line ${line} has a quote that is not closed at the end of its field. Close it, and double any quote inside a field, as in "5"" disk".`;
  return new ExpitError('unreadable-file', message, { line });
}
