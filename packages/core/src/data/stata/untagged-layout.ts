import type { ValueLabels } from '../cells/labelled-column.ts';
import { type Cursor, repeat } from '../files/cursor.ts';
import { damaged } from '../files/damaged.ts';
import { checkTableSize } from '../table-size.ts';
import { type Layout, numericStorage, readValueLabels, rowWidth, type Storage, unknownRelease } from './layout.ts';

/** Format 110 names a numeric type by a letter, and adds 127 to the width of a string. */
function storageOf(code: number, release: number): Storage {
  const numeric = numericStorage[release === 110 ? 'bilfd'.indexOf(String.fromCharCode(code)) : code - 251];
  const width = release === 110 ? code - 127 : code;
  if (!numeric && (width < 1 || width > 244)) throw damaged('Stata');
  return numeric ?? { type: 'str', width };
}

/** Formats 110 to 115, of Stata 7 to 12 (StataCorp, `help dta_115`). */
export function readUntaggedLayout(cursor: Cursor): Layout {
  const release = cursor.unsigned(1);
  if (release < 110 || release > 115) throw unknownRelease(release);
  cursor.isLittleEndian = cursor.unsigned(1) === 2;
  cursor.skip(2);
  const [count, rowCount] = [cursor.unsigned(2), cursor.unsigned(4)];
  checkTableSize(rowCount, count);
  cursor.skip(81 + 18); // data label and time stamp
  const storage = repeat(count, () => storageOf(cursor.unsigned(1), release));
  const names = repeat(count, () => cursor.text(33));
  cursor.skip(2 * (count + 1)); // sort order
  const formats = repeat(count, () => cursor.text(release < 114 ? 12 : 49));
  const labelNames = repeat(count, () => cursor.text(33));
  const variableLabels = repeat(count, () => cursor.text(81));
  while (cursor.unsigned(1) !== 0) cursor.skip(cursor.unsigned(4)); // expansion fields
  if (cursor.unsigned(4) !== 0) throw damaged('Stata');
  const dataStart = cursor.skip(rowCount * rowWidth(storage));
  const labels = new Map<string, ValueLabels>();
  // A file that was sent as text may have gained a line end.
  const end = cursor.bytes.findLastIndex((byte) => byte !== 10 && byte !== 13) + 1;
  while (cursor.offset < end) labels.set(...readValueLabels(cursor, 33));
  return { release, rowCount, dataStart, storage, names, variableLabels, formats, labelNames, labels };
}
