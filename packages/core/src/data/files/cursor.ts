// A file may declare any encoding, and some readers cannot wait for `loadAllEncodings`.
import '@exodus/bytes/encoding.js';
import type { ExpitError } from '../../runtime/errors.ts';
import { checkBytes, damaged } from './damaged.ts';
import { checkEncoding, type Decoder, looseDecoder } from './decode.ts';

/** Options of the readers of Stata, SPSS and SAS files. */
export interface TextOptions {
  /** How the file stores text, if not as it declares or as is usual for its format. */
  readonly encoding?: string;
}

export const repeat = <Value>(count: number, read: () => Value): Value[] => Array.from({ length: count }, read);

/** A position in a binary file. Every read is checked against the end. */
export class Cursor {
  offset = 0;
  isLittleEndian = true;
  readonly bytes: Uint8Array;
  readonly view: DataView;
  private decoder: Decoder;
  private readonly format: string;
  private readonly givenEncoding?: string;

  /** `format` names the kind of file in errors. */
  constructor(bytes: Uint8Array, format: string, options?: TextOptions) {
    checkBytes(bytes);
    this.givenEncoding = options?.encoding;
    checkEncoding(this.givenEncoding);
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    this.format = format;
    this.decoder = looseDecoder(this.givenEncoding ?? 'utf-8');
  }

  damaged(): ExpitError {
    return damaged(this.format);
  }

  /** Reads text in this encoding from now on, unless the user gave one. */
  assumeEncoding(encoding: string): void {
    this.decoder = looseDecoder(this.givenEncoding ?? encoding);
  }

  /** Moves past `length` bytes, and returns where they start. */
  skip(length: number): number {
    const start = this.offset;
    if (!(length >= 0 && start + length <= this.bytes.length)) throw this.damaged();
    this.offset += length;
    return start;
  }

  take(length: number): Uint8Array {
    return this.bytes.subarray(this.skip(length), this.offset);
  }

  unsignedAt(start: number, length: number): number {
    let value = 0;
    for (let i = 0; i < length; i++)
      value = 256 * value + this.bytes[start + (this.isLittleEndian ? length - 1 - i : i)];
    return value;
  }

  unsigned(length: number): number {
    return this.unsignedAt(this.skip(length), length);
  }

  int32(): number {
    return this.view.getInt32(this.skip(4), this.isLittleEndian);
  }

  float64(): number {
    return this.view.getFloat64(this.skip(8), this.isLittleEndian);
  }

  /** Text ends at a zero byte, or at the end of its field. */
  decode(field: Uint8Array): string {
    const end = field.indexOf(0);
    return end === 0 ? '' : this.decoder.decode(end < 0 ? field : field.subarray(0, end));
  }

  textAt(start: number, length: number): string {
    return this.decode(this.bytes.subarray(start, start + length));
  }

  text(length: number): string {
    return this.decode(this.take(length));
  }

  /** Moves past `marker` if it comes next. */
  accept(marker: string): boolean {
    for (let i = 0; i < marker.length; i++) if (this.bytes[this.offset + i] !== marker.charCodeAt(i)) return false;
    this.offset += marker.length;
    return true;
  }

  expect(marker: string): void {
    if (!this.accept(marker)) throw this.damaged();
  }

  /** What `read` finds between `<name>` and `</name>`. */
  within<Value>(name: string, read: () => Value): Value {
    this.expect(`<${name}>`);
    const value = read();
    this.expect(`</${name}>`);
    return value;
  }
}
