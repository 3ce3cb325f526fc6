import { quoted } from '../cells/cells.ts';
import { ColumnBuilder } from '../cells/column-builder.ts';
import { finishColumn } from '../cells/finish-column.ts';
import { checkBytes } from '../files/damaged.ts';
import type { Column, Table } from '../table.ts';
import { Cursor } from './cursor.ts';
import { labelledColumn } from './labelled-column.ts';
import { type Layout, rowWidth, type StorageType } from './layout.ts';
import { readTaggedLayout } from './tagged-layout.ts';
import { readUntaggedLayout } from './untagged-layout.ts';

type NumericType = Exclude<StorageType, 'str' | 'strL'>;

/** The code for `.`; those for `.a` to `.z` lie above it. Before format 113, integers had only their largest value. */
function firstMissing(type: NumericType, release: number): number {
  if (type === 'float') return 2 ** 127;
  if (type === 'double') return 2 ** 1023;
  return { byte: 0x7f, int: 0x7fff, long: 0x7fffffff }[type] - (release < 113 ? 0 : 26);
}

function numberAt({ view, isLittleEndian }: Cursor, type: NumericType, offset: number): number {
  if (type === 'byte') return view.getInt8(offset);
  if (type === 'int') return view.getInt16(offset, isLittleEndian);
  if (type === 'long') return view.getInt32(offset, isLittleEndian);
  return type === 'float' ? view.getFloat32(offset, isLittleEndian) : view.getFloat64(offset, isLittleEndian);
}

function readColumn(cursor: Cursor, layout: Layout, variable: number, start: number, stride: number): Column {
  const { rowCount, longStringAt } = layout;
  const { type, width } = layout.storage[variable];
  const name = layout.names[variable];
  if (type === 'str' || type === 'strL') {
    const builder = new ColumnBuilder(rowCount);
    for (let row = 0, at = start; row < rowCount; row++, at += stride) {
      builder.addText(type === 'strL' && longStringAt ? longStringAt(at) : cursor.textAt(at, width));
    }
    const column = finishColumn(name, builder);
    if (column.kind !== 'categorical' || !column.levels.some((level) => level.includes('\ufffd'))) return column;
    const message = `Column ${quoted(name)} has text that is not UTF-8. In Stata, convert the file with "unicode translate".`;
    return { ...column, problem: { code: 'invalid-cell', message, column: name } };
  }

  const values = new Float64Array(rowCount);
  const missing = firstMissing(type, layout.release);
  for (let row = 0, at = start; row < rowCount; row++, at += stride) {
    const value = numberAt(cursor, type, at);
    values[row] = value < missing ? value : Number.NaN;
  }
  const labels = layout.labels.get(layout.labelNames[variable]);
  if (labels) return labelledColumn(name, values, labels);
  if (!/^%-?(?:d|t[cCdwmqh])/.test(layout.formats[variable])) return { name, kind: 'numeric', values };
  const message = `Column ${quoted(name)} holds dates, which are used as Stata stores them: as time since the start of 1960, in the unit of the format ${quoted(layout.formats[variable])}. Rescale it in the formula for a slope in another unit.`;
  return { name, kind: 'numeric', values, warnings: [{ code: 'date-as-number', message }] };
}

/**
 * The table in a Stata `.dta` file of format 110 to 119. A column whose values all have labels becomes a factor.
 * @example
 * const table = readStata(bytes);
 */
export function readStata(bytes: Uint8Array): Table {
  checkBytes(bytes);
  const cursor = new Cursor(bytes);
  const layout = cursor.accept('<stata_dta>') ? readTaggedLayout(cursor) : readUntaggedLayout(cursor);
  const stride = rowWidth(layout.storage);
  let start = layout.dataStart;
  const columns = layout.storage.map(({ width }, variable) => {
    start += width;
    return readColumn(cursor, layout, variable, start - width, stride);
  });
  return { rowCount: layout.rowCount, columns };
}
