// The header and dictionary of an SPSS system file (GNU PSPP Developers Guide, "System File Format").
import { type Cursor, repeat } from '../files/cursor.ts';
import { checkTableSize } from '../table-size.ts';

/** A variable record. Text stays as bytes, since the encoding is declared later. */
export interface VariableRecord {
  /** 0 for a number, or the bytes of a string. */
  readonly width: number;
  /** The first of its 8-byte slots in a row. */
  readonly slot: number;
  readonly shortName: Uint8Array;
  readonly label: Uint8Array;
  readonly formatType: number;
  /** Values of 8 bytes that the user declared missing. With `hasRange`, the first two are the ends of a range. */
  readonly missing: readonly Uint8Array[];
  readonly hasRange: boolean;
  valueLabels?: readonly ValueLabel[];
}

export type ValueLabel = readonly [value: Uint8Array, label: Uint8Array];

export interface Dictionary {
  /** 0 for none, 1 for bytecode, 2 for bytecode within zlib. */
  readonly compression: number;
  /** -1 if the writer did not know. */
  readonly rowCount: number;
  /** What bytecode adds to a small whole number. */
  readonly bias: number;
  readonly slotsPerRow: number;
  readonly records: readonly VariableRecord[];
  /** The content of the extension records of each subtype. */
  readonly extensions: ReadonlyMap<number, readonly Uint8Array[]>;
}

const recordTypes = { variable: 2, valueLabels: 3, labelledVariables: 4, document: 6, extension: 7, end: 999 };
const continuation = -1;

const roundUp = (length: number, unit: number): number => unit * Math.ceil(length / unit);

/** A count of things that each take at least `size` of the bytes that are left. */
export function readCount(cursor: Cursor, size: number): number {
  const count = cursor.unsigned(4);
  if (count * size > cursor.bytes.length - cursor.offset) throw cursor.damaged();
  return count;
}

function readVariable(cursor: Cursor, slot: number): VariableRecord {
  const [width, hasLabel, missingCount, printFormat] = repeat(5, () => cursor.int32());
  if (width < continuation || width > 255 || ![-3, -2, 0, 1, 2, 3].includes(missingCount)) throw cursor.damaged();
  const shortName = cursor.take(8);
  const labelLength = hasLabel ? cursor.unsigned(4) : 0;
  const label = cursor.take(roundUp(labelLength, 4)).subarray(0, labelLength);
  const missing = repeat(Math.abs(missingCount), () => cursor.take(8));
  return { width, slot, shortName, label, formatType: (printFormat >> 16) & 255, missing, hasRange: missingCount < 0 };
}

function readValueLabels(cursor: Cursor, bySlot: readonly VariableRecord[]): void {
  const labels = repeat(readCount(cursor, 16), (): ValueLabel => {
    const [value, length] = [cursor.take(8), cursor.unsigned(1)];
    return [value, cursor.take(roundUp(length + 1, 8) - 1).subarray(0, length)];
  });
  if (cursor.int32() !== recordTypes.labelledVariables) throw cursor.damaged();
  for (let left = readCount(cursor, 4); left > 0; left--) {
    const record = bySlot[cursor.int32() - 1];
    if (!record) throw cursor.damaged();
    record.valueLabels = labels;
  }
}

/** Reads up to the start of the rows. */
export function readDictionary(cursor: Cursor): Dictionary {
  if (!cursor.accept('$FL2')) cursor.expect('$FL3');
  cursor.skip(60); // the program that wrote it
  // The layout code is 2 or 3, and so shows the byte order.
  cursor.isLittleEndian = cursor.take(4)[0] !== 0;
  const [, compression, , rowCount] = repeat(4, () => cursor.int32());
  if (compression < 0 || compression > 2 || rowCount < -1) throw cursor.damaged();
  const bias = cursor.float64();
  cursor.skip(9 + 8 + 64 + 3); // date, time, file label and padding

  const bySlot: VariableRecord[] = [];
  const records: VariableRecord[] = [];
  const extensions = new Map<number, Uint8Array[]>();
  let owedSlots = 0;
  for (let type = cursor.int32(); type !== recordTypes.end; type = cursor.int32()) {
    if (type === recordTypes.variable) {
      const record = readVariable(cursor, bySlot.length);
      // A string has one more record for each 8 bytes after its first.
      if ((record.width === continuation) !== owedSlots > 0) throw cursor.damaged();
      owedSlots = owedSlots > 0 ? owedSlots - 1 : Math.max(0, Math.ceil(record.width / 8) - 1);
      bySlot.push(record);
      if (record.width !== continuation) checkTableSize(0, records.push(record));
    } else if (type === recordTypes.valueLabels) readValueLabels(cursor, bySlot);
    else if (type === recordTypes.document) cursor.skip(80 * cursor.unsigned(4));
    else if (type === recordTypes.extension) {
      const subtype = cursor.int32();
      if (!extensions.has(subtype)) extensions.set(subtype, []);
      extensions.get(subtype)?.push(cursor.take(cursor.unsigned(4) * cursor.unsigned(4)));
    } else throw cursor.damaged();
  }
  cursor.skip(4);
  if (owedSlots > 0 || records.length === 0) throw cursor.damaged();
  return { compression, rowCount, bias, slotsPerRow: bySlot.length, records, extensions };
}
