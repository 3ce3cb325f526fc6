import { ColumnBuilder } from '../cells/column-builder.ts';
import { finishColumn } from '../cells/finish-column.ts';
import { Cursor, type TextOptions } from '../files/cursor.ts';
import { cachedDecoder } from '../files/text-cache.ts';
import { dateColumn, variablesTable } from '../files/variables.ts';
import type { Column, Table } from '../table.ts';
import { type Layout, readLayout, type Variable } from './layout.ts';

/** What the numbers count, by the format that shows them. */
const dateFormats: readonly [RegExp, string][] = [
  [/^(?:DATETIME|DATEAMPM|[BE]8601D[NTZ]|IS8601D[NT])/i, 'as seconds since the start of 1960'],
  [/^(?:TIME|TOD|HHMM|MMSS|[BE]8601TM|IS8601TM)/i, 'as seconds'],
  [
    /^(?:DATE|DDMMYY|MMDDYY|YYMM|MMYY|MONYY|YYQ|JULIAN|WEEKDAT|WORDDAT|(?:[BE]|IS)8601DA)/i,
    'as days since the start of 1960',
  ],
];

/** By its first byte, the worth of one unit in the 56-bit fraction of an IBM float: a sign and a power of 16. */
const units = Float64Array.from(
  { length: 256 },
  (_, first) => (first < 128 ? 1 : -1) * 2 ** (4 * ((first & 127) - 64) - 56),
);

/** `.`, `._` and `.A` to `.Z` are that character followed by zeros. */
const isMissingMark = (byte: number): boolean => byte === 46 || byte === 95 || (byte >= 65 && byte <= 90);

/** An IBM System/360 float, of which a file may keep only the first `width` bytes. */
function numberAt(bytes: Uint8Array, at: number, width: number): number {
  let [high, low] = [0, 0];
  for (let i = 1; i < 4; i++) high = 256 * high + (i < width ? bytes[at + i] : 0);
  for (let i = 4; i < 8; i++) low = 256 * low + (i < width ? bytes[at + i] : 0);
  if (high === 0 && low === 0) return isMissingMark(bytes[at]) ? Number.NaN : 0;
  return (high * 2 ** 32 + low) * units[bytes[at]];
}

function readColumn(cursor: Cursor, { rowCount, rowWidth, dataStart }: Layout, variable: Variable): Column {
  const { name, width, format } = variable;
  const start = dataStart + variable.start;
  if (!variable.isNumeric) {
    const decode = cachedDecoder((field) => cursor.decode(field));
    const builder = new ColumnBuilder(rowCount);
    for (let row = 0; row < rowCount; row++) builder.addText(decode(cursor.bytes, start + row * rowWidth, width));
    return finishColumn(name, builder);
  }
  const values = new Float64Array(rowCount);
  for (let row = 0; row < rowCount; row++) values[row] = numberAt(cursor.bytes, start + row * rowWidth, width);
  const meaning = dateFormats.find(([pattern]) => pattern.test(format))?.[1];
  return meaning ? dateColumn(name, values, 'SAS', meaning) : { name, kind: 'numeric', values };
}

/**
 * The table in a SAS transport file (`.xpt`) of version 5 or 8. Its text is UTF-8 unless `encoding` says otherwise.
 * @example
 * const table = readSas(bytes);
 */
export function readSas(bytes: Uint8Array, options?: TextOptions): Table {
  const cursor = new Cursor(bytes, 'SAS transport', options);
  const layout = readLayout(cursor);
  return variablesTable(layout.rowCount, layout.variables, (variable) => readColumn(cursor, layout, variable));
}
