import type { ValueLabels } from '../cells/labelled-column.ts';
import { type Cursor, repeat } from '../files/cursor.ts';
import { damaged } from '../files/damaged.ts';
import { checkTableSize } from '../table-size.ts';
import { type Layout, numericStorage, readValueLabels, rowWidth, type Storage, unknownRelease } from './layout.ts';

/** Bytes in each field whose size depends on the format. */
const fieldSizes = {
  117: { count: 2, rows: 4, labelLength: 1, name: 33, format: 49, variableLabel: 81, stringVariable: 4 },
  118: { count: 2, rows: 8, labelLength: 2, name: 129, format: 57, variableLabel: 321, stringVariable: 2 },
  119: { count: 4, rows: 8, labelLength: 2, name: 129, format: 57, variableLabel: 321, stringVariable: 3 },
};
type FieldSizes = (typeof fieldSizes)[117];

function storageOf(code: number): Storage {
  if (code >= 1 && code <= 2045) return { type: 'str', width: code };
  if (code === 32768) return { type: 'strL', width: 8 };
  const numeric = numericStorage[65530 - code];
  if (!numeric) throw damaged('Stata');
  return numeric;
}

/** A cell refers to a long string by the variable and the row where it first occurs; (0, 0) is the empty string. */
function readLongStrings(cursor: Cursor, sizes: FieldSizes): (offset: number) => string {
  const strings = new Map<number, string>([[0, '']]);
  const key = (variable: number, row: number): number => row * 2 ** 24 + variable;
  while (cursor.accept('GSO')) {
    const [variable, row] = [cursor.unsigned(4), cursor.unsigned(sizes.rows)];
    cursor.skip(1); // text or binary
    strings.set(key(variable, row), cursor.text(cursor.unsigned(4)));
  }
  const split = sizes.stringVariable;
  return (offset) => {
    const text = strings.get(key(cursor.unsignedAt(offset, split), cursor.unsignedAt(offset + split, 8 - split)));
    if (text === undefined) throw damaged('Stata');
    return text;
  };
}

/** Formats 117 to 119, of Stata 13 and later (StataCorp, `help dta`). */
export function readTaggedLayout(cursor: Cursor): Layout {
  cursor.expect('<header>');
  const release = Number(cursor.within('release', () => cursor.text(3)));
  if (release !== 117 && release !== 118 && release !== 119) throw unknownRelease(release);
  const sizes = fieldSizes[release];
  if (release >= 118) cursor.assumeEncoding('utf-8');
  cursor.isLittleEndian = cursor.within('byteorder', () => cursor.text(3)) === 'LSF';
  const count = cursor.within('K', () => cursor.unsigned(sizes.count));
  const rowCount = cursor.within('N', () => cursor.unsigned(sizes.rows));
  checkTableSize(rowCount, count);
  cursor.within('label', () => cursor.skip(cursor.unsigned(sizes.labelLength)));
  cursor.within('timestamp', () => cursor.skip(cursor.unsigned(1)));
  cursor.expect('</header>');

  const texts = (section: string, length: number): string[] =>
    cursor.within(section, () => repeat(count, () => cursor.text(length)));
  // The sections come in a fixed order, so the map of their offsets, which some writers get wrong, is not needed.
  cursor.within('map', () => cursor.skip(14 * 8));
  const storage = cursor.within('variable_types', () => repeat(count, () => storageOf(cursor.unsigned(2))));
  const names = texts('varnames', sizes.name);
  cursor.within('sortlist', () => cursor.skip(sizes.count * (count + 1)));
  const formats = texts('formats', sizes.format);
  const labelNames = texts('value_label_names', sizes.name);
  const variableLabels = texts('variable_labels', sizes.variableLabel);
  cursor.within('characteristics', () => {
    while (cursor.accept('<ch>')) {
      cursor.skip(cursor.unsigned(4));
      cursor.expect('</ch>');
    }
  });
  const dataStart = cursor.within('data', () => cursor.skip(rowCount * rowWidth(storage)));
  const longStringAt = cursor.within('strls', () => readLongStrings(cursor, sizes));
  const labels = new Map<string, ValueLabels>();
  cursor.within('value_labels', () => {
    while (cursor.accept('<lbl>')) {
      labels.set(...readValueLabels(cursor, sizes.name));
      cursor.expect('</lbl>');
    }
  });
  return { release, rowCount, dataStart, storage, names, variableLabels, formats, labelNames, labels, longStringAt };
}
