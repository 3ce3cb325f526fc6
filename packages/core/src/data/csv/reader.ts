import { checkLimit, limits } from '../../runtime/limits.ts';
import { SAMPLE_ROWS } from '../cells/find-header.ts';
import type { Table } from '../table.ts';
import { findLayout } from './layout.ts';
import { countLineEnds } from './records.ts';
import { CsvRows } from './rows.ts';

/** Characters split at a time: few enough that the fields are collected while still young and in cache. */
const pieceLength = 1 << 16;

/** A long preamble of comments must not use up the sample, though rows of data may start with `#` too. */
const commentWeight = 0.01;

/** The first lines of `text`, with enough that are not blank or comments to find its layout. */
function topOf(text: string): string {
  const filledLine = /[^\s,;|][^\n]*\n?/g;
  for (let lines = 0; lines < SAMPLE_ROWS; ) {
    const line = filledLine.exec(text)?.[0];
    if (!line) return text;
    lines += line[0] === '#' ? commentWeight : 1;
  }
  return text.slice(0, filledLine.lastIndex);
}

/** Characters after which the rows so far stand for the rest of a file. */
const fairSample = 1 << 22;

/** Reads delimited text that arrives in pieces of any size. */
export class CsvReader {
  private pending = '';
  private endsInReturn = false;
  /** Waiting for twice the unfinished text keeps the work linear when a row is very long. */
  private awaited = pieceLength;
  private rows?: CsvRows;
  private firstLine = 1;
  private charactersRead = 0;
  private shareRead = 0;
  private hasExpectation = false;

  /** `share` is how much of the file `text` is, if that is known. */
  write(text: string, share = 0): void {
    for (let at = 0; at < text.length; at += pieceLength) {
      const piece = text.slice(at, at + pieceLength);
      const unread = this.endsInReturn && piece[0] === '\n' ? piece.slice(1) : piece;
      this.endsInReturn = piece.endsWith('\r');
      const added = unread.includes('\r') ? unread.replace(/\r\n?/g, '\n') : unread;
      // Unlike +, join makes one flat string, which is quicker to scan. It copies, so it is not for small pieces.
      this.pending = added.length > this.pending.length ? [this.pending, added].join('') : this.pending + added;
      if (this.pending.length < this.awaited) continue;
      if (!this.rows) this.skipBlankLines();
      const hasSample = this.rows || this.pending.length > limits.rowLength || topOf(this.pending) !== this.pending;
      if (hasSample) this.readRows(false);
      this.awaited = Math.min(2 * this.pending.length, limits.rowLength + 1);
      this.passMilestone(
        this.charactersRead + at + piece.length,
        this.shareRead + (share * (at + piece.length)) / text.length,
      );
    }
    this.charactersRead += text.length;
    this.shareRead += share;
  }

  /** Once, well into a file of known size, tells the table how many rows to expect. */
  private passMilestone(characters: number, share: number): void {
    if (this.hasExpectation || characters < fairSample || !(share > 0 && share < 1)) return;
    this.hasExpectation = true;
    this.rows?.table.expect(share);
  }

  private skipBlankLines(): void {
    const filled = this.pending.search(/[^\s,;|]/);
    const blank = this.pending.slice(0, this.pending.lastIndexOf('\n', filled < 0 ? Infinity : filled) + 1);
    this.firstLine += countLineEnds(blank);
    this.pending = this.pending.slice(blank.length);
  }

  finish(): Table {
    return this.readRows(true).finish();
  }

  private checkRowLength(length: number): void {
    const what = `characters in the row that starts on line ${this.rows?.line ?? this.firstLine}`;
    checkLimit(length, limits.rowLength, what, 'Look there for a quote that is never closed.');
  }

  private start(): CsvRows {
    this.pending = this.pending.replace(/^\ufeff/, '');
    this.skipBlankLines();
    if (!this.pending.includes('\n')) this.checkRowLength(this.pending.length);
    return new CsvRows(findLayout(topOf(this.pending), this.firstLine), this.firstLine);
  }

  private readRows(isLast: boolean): CsvRows {
    this.rows ??= this.start();
    this.pending = this.rows.read(this.pending, isLast);
    this.checkRowLength(this.pending.length);
    return this.rows;
  }
}
