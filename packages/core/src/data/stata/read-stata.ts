import { quoted } from '../cells/cells.ts';
import { ColumnBuilder } from '../cells/column-builder.ts';
import { finishColumn } from '../cells/finish-column.ts';
import { labelledColumn } from '../cells/labelled-column.ts';
import { Cursor, type TextOptions } from '../files/cursor.ts';
import { cachedDecoder } from '../files/text-cache.ts';
import { dateColumn, variablesTable } from '../files/variables.ts';
import type { Column, Table } from '../table.ts';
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
    const decode = cachedDecoder((field) => cursor.decode(field));
    const builder = new ColumnBuilder(rowCount);
    for (let row = 0, at = start; row < rowCount; row++, at += stride) {
      builder.addText(type === 'strL' && longStringAt ? longStringAt(at) : decode(cursor.bytes, at, width));
    }
    return finishColumn(name, builder);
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
  const meaning = `as time since the start of 1960, in the unit of the format ${quoted(layout.formats[variable])}`;
  return dateColumn(name, values, 'Stata', meaning);
}

/**
 * The table in a Stata `.dta` file of format 110 to 119. A column whose values all have labels becomes a factor.
 * @example
 * const table = readStata(bytes);
 */
export function readStata(bytes: Uint8Array, options?: TextOptions): Table {
  const cursor = new Cursor(bytes, 'Stata', options);
  // Before format 118, text is in the code page of the computer that saved it, most often this one.
  cursor.assumeEncoding('windows-1252');
  const layout = cursor.accept('<stata_dta>') ? readTaggedLayout(cursor) : readUntaggedLayout(cursor);
  const stride = rowWidth(layout.storage);
  let end = layout.dataStart;
  const variables = layout.storage.map(({ width }, index) => {
    end += width;
    return { index, start: end - width, label: layout.variableLabels[index] };
  });
  return variablesTable(layout.rowCount, variables, ({ index, start }) =>
    readColumn(cursor, layout, index, start, stride),
  );
}
