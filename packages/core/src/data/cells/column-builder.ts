import { checkLimit, limits } from '../../runtime/limits.ts';
import { NumberReader } from './number-reader.ts';

function resized<Values extends Float64Array | Int32Array>(array: Values, length: number): Values {
  const larger = array instanceof Int32Array ? new Int32Array(length) : new Float64Array(length);
  larger.set(array);
  return larger as Values;
}

/** `array` in a new one of at least twice the size, with room for `index`. */
export function grown<Values extends Float64Array | Int32Array>(array: Values, index: number): Values {
  return resized(array, Math.max(index + 1, 2 * array.length, 16));
}

/** A distinct text of a column, with its first row, from 0, and its number of cells. */
export interface Entry {
  readonly id: number;
  readonly text: string;
  readonly index: number;
  /** NaN unless the text is a number. */
  readonly value: number;
  count: number;
}

/** Past this many spellings, only short ones such as the diagnosis `250.10` are taken for codes. */
const mostSpellings = 1000;
const shortCode = /^\d{1,3}\.\d\d?$/;

/** Gathers a column cell by cell, before its type is known: numbers in a typed array, and each distinct text once. */
export class ColumnBuilder {
  length = 0;
  numberCount = 0;
  values: Float64Array;
  /** The id, from 1, of each row's entry. Rows without one have 0, or lie past the end. */
  ids = new Int32Array(0);
  readonly entries = new Map<string, Entry>();
  readonly numbers = new NumberReader();
  /** The first row that holds a list or an object. */
  nestedIndex?: number;
  /** False once the column has so many spellings, such as `0.123450`, that it must hold measurements. */
  keepsSpellings = true;

  constructor(capacity = 0) {
    this.values = new Float64Array(capacity);
  }

  addNumber(value: number): void {
    if (this.length === this.values.length) this.values = grown(this.values, this.length);
    this.values[this.length++] = value;
    if (!Number.isNaN(value)) this.numberCount++;
  }

  /** Makes room for `rows` cells at once. */
  reserve(rows: number): void {
    if (rows > this.values.length) this.values = resized(this.values, rows);
  }

  addText(text: string): void {
    this.numbers.scan(text, 0, text.length);
    this.addScanned(text, 0, text.length);
  }

  /** Adds the part of `text` that `numbers` scanned last, which for a number is never copied. */
  addScanned(text: string, start: number, end: number): void {
    const { length: index, numbers } = this;
    const value = numbers.readScanned(text, index, start, end);
    this.addNumber(value);
    // Should the column prove to be codes, `1.10` must keep its spelling.
    const isKept = Number.isNaN(value) ? end > start : numbers.isDoubtful || (this.keepsSpellings && !numbers.isPlain);
    if (isKept) this.keep(text.slice(start, end), index, value);
  }

  add(cell: unknown): void {
    if (typeof cell === 'number') this.addNumber(cell);
    else if (typeof cell === 'string') this.addText(cell);
    else if (typeof cell === 'boolean' || typeof cell === 'bigint') this.addText(String(cell));
    else if (cell instanceof Date) this.addText(cell.toJSON()?.replace('T00:00:00.000Z', '') ?? '');
    else {
      if (cell !== null && cell !== undefined) this.nestedIndex ??= this.length;
      this.addNumber(Number.NaN);
    }
  }

  private keep(text: string, index: number, value: number): void {
    let entry = this.entries.get(text);
    if (!entry) {
      entry = { id: this.entries.size + 1, text, index, value, count: 0 };
      checkLimit(entry.id, limits.distinctTexts, 'different texts in one column', 'Leave that column out of the data.');
      this.entries.set(text, entry);
      if (entry.id >= mostSpellings && this.keepsSpellings && !Number.isNaN(value))
        this.keepsSpellings = shortCode.test(text);
    }
    entry.count++;
    if (index >= this.ids.length) this.ids = grown(this.ids, index);
    this.ids[index] = entry.id;
  }
}
