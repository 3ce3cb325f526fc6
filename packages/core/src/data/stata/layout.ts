import { ExpitError } from '../../runtime/errors.ts';
import type { ValueLabels } from '../cells/labelled-column.ts';
import type { Cursor } from '../files/cursor.ts';
import { damaged } from '../files/damaged.ts';

export type StorageType = 'byte' | 'int' | 'long' | 'float' | 'double' | 'str' | 'strL';

export interface Storage {
  readonly type: StorageType;
  /** Bytes in each row. */
  readonly width: number;
}

/** What a file says about its variables, and where its rows are. The arrays have one entry for each variable. */
export interface Layout {
  readonly release: number;
  readonly rowCount: number;
  readonly dataStart: number;
  readonly storage: readonly Storage[];
  readonly names: readonly string[];
  readonly variableLabels: readonly string[];
  readonly formats: readonly string[];
  readonly labelNames: readonly string[];
  readonly labels: ReadonlyMap<string, ValueLabels>;
  /** The long string that the 8 bytes at an offset refer to. */
  readonly longStringAt?: (offset: number) => string;
}

export const numericStorage: readonly Storage[] = [
  { type: 'byte', width: 1 },
  { type: 'int', width: 2 },
  { type: 'long', width: 4 },
  { type: 'float', width: 4 },
  { type: 'double', width: 8 },
];

export const rowWidth = (storage: readonly Storage[]): number => storage.reduce((sum, { width }) => sum + width, 0);

export function unknownRelease(release: number): ExpitError {
  if (!Number.isInteger(release)) return damaged('Stata');
  const message = `The Stata file has format ${release}, and expit reads 110 to 119. In Stata, save it with "saveold, version(13)".`;
  return new ExpitError('unreadable-file', message);
}

/** One named set of value labels, which every format from 110 on lays out alike. */
export function readValueLabels(cursor: Cursor, nameLength: number): [string, ValueLabels] {
  const length = cursor.unsigned(4);
  const name = cursor.text(nameLength);
  cursor.skip(3);
  const [count, textLength] = [cursor.unsigned(4), cursor.unsigned(4)];
  const [offsets, values, texts] = [cursor.skip(4 * count), cursor.skip(4 * count), cursor.skip(textLength)];
  cursor.skip(length - 8 - 8 * count - textLength);
  const labels = new Map<number, string>();
  const textByOffset = new Map<number, string>();
  let budget = 2 * textLength;
  for (let i = 0; i < count; i++) {
    const offset = cursor.unsignedAt(offsets + 4 * i, 4);
    const text = textByOffset.get(offset) ?? cursor.textAt(texts + offset, textLength - offset);
    // Labels that overlap one another could come to far more text than the file holds.
    if (!textByOffset.has(offset)) budget -= text.length;
    if (offset > textLength || budget < 0) throw damaged('Stata');
    textByOffset.set(offset, text);
    labels.set(cursor.view.getInt32(values + 4 * i, cursor.isLittleEndian), text);
  }
  return [name, labels];
}
