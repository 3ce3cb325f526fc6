import { tidy } from '../cells/cells.ts';
import { labelledColumn, type ValueLabels } from '../cells/labelled-column.ts';
import { Cursor, type TextOptions } from '../files/cursor.ts';
import { cachedDecoder } from '../files/text-cache.ts';
import { dateColumn, variablesTable } from '../files/variables.ts';
import { sortLevels } from '../levels.ts';
import type { Column, Table } from '../table.ts';
import { toColumn } from '../to-table.ts';
import { readDictionary, type ValueLabel } from './dictionary.ts';
import { readRows, systemMissing } from './rows.ts';
import { declaredEncoding, type Variable, variablesOf } from './variables.ts';

/** The types of print format that show a date, and those that show a span of time. */
const dateFormats = [20, 22, 23, 24, 28, 29, 30, 38, 39, 41];
const timeFormats = [21, 25, 40];

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const counted = (column: Column, declaredMissing: number): Column =>
  declaredMissing > 0 ? { ...column, declaredMissing } : column;

/** A factor of the labels of some texts, in the order of the texts. */
function labelledTexts(name: string, cells: readonly string[], labels: ReadonlyMap<string, string>): Column {
  const used = sortLevels(new Set(cells)).filter(Boolean);
  const names = used.map((text) => tidy(labels.get(text) ?? text));
  const areDistinct = new Set(names).size === names.length;
  const levels = areDistinct ? names : names.map((label, code) => `${label} (${used[code]})`);
  const codeOf = new Map(used.map((text, code) => [text, code]));
  return { name, kind: 'categorical', codes: Int32Array.from(cells, (text) => codeOf.get(text) ?? -1), levels };
}

/** Turns the rows of a file into columns. */
class Columns {
  readonly rowCount: number;
  private readonly file: Cursor;
  private readonly rows: Uint8Array;
  private readonly stride: number;
  /** Many variables may share one long list of labels, which is decoded once. */
  private readonly numberLabels = new Map<readonly ValueLabel[], ValueLabels>();
  private readonly textLabels = new Map<readonly ValueLabel[], Map<string, string>>();

  constructor(file: Cursor, rows: Uint8Array, slotsPerRow: number) {
    this.file = file;
    this.rows = rows;
    this.stride = 8 * slotsPerRow;
    this.rowCount = rows.length / this.stride;
  }

  private readonly toNumber = (value: Uint8Array): number => viewOf(value).getFloat64(0, this.file.isLittleEndian);
  private readonly toText = (value: Uint8Array): string => this.file.decode(value).trimEnd();

  private decoded<Key>(
    labels: readonly ValueLabel[],
    known: Map<readonly ValueLabel[], ReadonlyMap<Key, string>>,
    toKey: (value: Uint8Array) => Key,
  ): ReadonlyMap<Key, string> {
    const map = known.get(labels) ?? new Map(labels.map(([value, label]) => [toKey(value), this.toText(label)]));
    known.set(labels, map);
    return map;
  }

  numbers({ name, segments: [{ slot, hasRange, formatType }], missing, valueLabels }: Variable): Column {
    const { rowCount, stride } = this;
    const { isLittleEndian } = this.file;
    const declared = missing.map(this.toNumber);
    const [low, high] = hasRange ? declared.splice(0, 2) : [Infinity, -Infinity];
    const view = viewOf(this.rows);
    const values = new Float64Array(rowCount);
    let count = 0;
    for (let row = 0, at = 8 * slot; row < rowCount; row++, at += stride) {
      const value = view.getFloat64(at, isLittleEndian);
      const isDeclared = (value >= low && value <= high) || (declared.length > 0 && declared.includes(value));
      if (isDeclared && value !== systemMissing) count++;
      values[row] = isDeclared || value === systemMissing ? Number.NaN : value;
    }
    let column: Column = { name, kind: 'numeric', values };
    if (dateFormats.includes(formatType)) column = dateColumn(name, values, 'SPSS', 'as seconds since 14 October 1582');
    else if (timeFormats.includes(formatType)) column = dateColumn(name, values, 'SPSS', 'as seconds');
    else if (valueLabels)
      column = labelledColumn(name, values, this.decoded(valueLabels, this.numberLabels, this.toNumber));
    return counted(column, count);
  }

  texts({ name, segments, width, missing, valueLabels }: Variable): Column {
    const { rowCount, stride, rows } = this;
    const declared = missing.map(this.toText);
    const labels = valueLabels && this.decoded(valueLabels, this.textLabels, this.toText);
    const decode = cachedDecoder(this.toText);
    // A character may straddle two segments, so they are joined before they are decoded.
    const joined = new Uint8Array(segments.length > 1 ? 255 * segments.length : 0).fill(32);
    const cells = new Array<string>(rowCount);
    let count = 0;
    for (let row = 0, start = 0; row < rowCount; row++, start += stride) {
      for (let i = 0; joined.length > 0 && i < segments.length; i++) {
        const from = start + 8 * segments[i].slot;
        joined.set(rows.subarray(from, from + segments[i].width), 255 * i);
      }
      const text =
        joined.length > 0 ? decode(joined, 0, width) : decode(rows, start + 8 * segments[0].slot, segments[0].width);
      const isDeclared = declared.length > 0 && declared.includes(text);
      if (isDeclared) count++;
      cells[row] = isDeclared ? '' : text;
    }
    const isLabelled = labels && cells.some(Boolean) && cells.every((text) => !text || labels.get(text));
    return counted(isLabelled ? labelledTexts(name, cells, labels) : toColumn(name, cells), count);
  }
}

/**
 * The table in an SPSS `.sav` or `.zsav` file. A column whose values all have labels becomes a factor, and values that
 * the file declares missing are missing.
 * @example
 * const table = await readSpss(bytes);
 */
export async function readSpss(bytes: Uint8Array, options?: TextOptions): Promise<Table> {
  const file = new Cursor(bytes, 'SPSS', options);
  const dictionary = readDictionary(file);
  file.assumeEncoding(declaredEncoding(file, dictionary));
  const variables = variablesOf(file, dictionary);
  const columns = new Columns(file, await readRows(file, dictionary, variables.length), dictionary.slotsPerRow);
  return variablesTable(columns.rowCount, variables, (variable) =>
    variable.width === 0 ? columns.numbers(variable) : columns.texts(variable),
  );
}
