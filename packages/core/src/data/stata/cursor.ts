import { damaged } from '../files/damaged.ts';

/** A position in a Stata file. Every read is checked against the end. */
export class Cursor {
  offset = 0;
  isLittleEndian = true;
  /** Before format 118, text is in the code page of the computer that saved it, most often this one. */
  decoder = new TextDecoder('windows-1252');
  readonly bytes: Uint8Array;
  readonly view: DataView;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  /** Moves past `length` bytes, and returns where they start. */
  skip(length: number): number {
    const start = this.offset;
    if (!(length >= 0 && start + length <= this.bytes.length)) throw damaged('Stata');
    this.offset += length;
    return start;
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

  /** Text ends at a zero byte, or at the end of its field. */
  textAt(start: number, length: number): string {
    let end = start;
    while (end < start + length && this.bytes[end] !== 0) end++;
    return end === start ? '' : this.decoder.decode(this.bytes.subarray(start, end));
  }

  text(length: number): string {
    return this.textAt(this.skip(length), length);
  }

  /** Moves past `marker` if it comes next. */
  accept(marker: string): boolean {
    for (let i = 0; i < marker.length; i++) if (this.bytes[this.offset + i] !== marker.charCodeAt(i)) return false;
    this.offset += marker.length;
    return true;
  }

  expect(marker: string): void {
    if (!this.accept(marker)) throw damaged('Stata');
  }

  /** What `read` finds between `<name>` and `</name>`. */
  within<Value>(name: string, read: () => Value): Value {
    this.expect(`<${name}>`);
    const value = read();
    this.expect(`</${name}>`);
    return value;
  }
}
