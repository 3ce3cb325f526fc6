// Joins the records of a dictionary into variables: long names, strings in segments, labels and missing values.
import { Cursor, repeat } from '../files/cursor.ts';
import { isEncoding } from '../files/decode.ts';
import { type Dictionary, readCount, type ValueLabel, type VariableRecord } from './dictionary.ts';

export interface Variable {
  readonly name: string;
  readonly label: string;
  /** Its one record or, for a string of over 255 bytes, one for each segment. */
  readonly segments: readonly VariableRecord[];
  readonly width: number;
  readonly missing: readonly Uint8Array[];
  readonly valueLabels?: readonly ValueLabel[];
}

const subtypes = { machine: 3, longNames: 13, longWidths: 14, encoding: 20, longLabels: 21, longMissing: 22 };

/** Windows code pages whose name is not `windows-` and their number. */
const codePages: Readonly<Record<number, string>> = {
  866: 'ibm866',
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  10000: 'macintosh',
  20866: 'koi8-r',
  51949: 'euc-kr',
  65001: 'utf-8',
};

function within(file: Cursor, content: Uint8Array): Cursor {
  const cursor = new Cursor(content, 'SPSS');
  cursor.isLittleEndian = file.isLittleEndian;
  return cursor;
}

/** By name if the file gives one, or else by code page. Old files say "ASCII" whatever they hold. */
export function declaredEncoding(file: Cursor, { extensions }: Dictionary): string {
  const [[name], [machine]] = [subtypes.encoding, subtypes.machine].map((subtype) => extensions.get(subtype) ?? []);
  const page = machine?.length >= 32 ? within(file, machine.subarray(28)).int32() : 0;
  const names = [name && file.decode(name), codePages[page], `windows-${page}`, `iso-8859-${page - 28590}`];
  return names.find(isEncoding) ?? 'windows-1252';
}

/** A short name may end inside a character, so it is compared as bytes. */
const keyOf = (shortName: Uint8Array): string =>
  String.fromCharCode(...shortName.subarray(0, 8)).replace(/[ \0]+$/, '');

/** The entries `NAME=value` of some records, which tabs part. */
function byShortName(contents: readonly Uint8Array[] = []): Map<string, Uint8Array> {
  const [tab, equals] = [9, 61];
  const entries = new Map<string, Uint8Array>();
  for (const content of contents) {
    for (let start = 0, end = 0; start < content.length; start = end + 1) {
      end = content.indexOf(tab, start);
      if (end < 0) end = content.length;
      const entry = content.subarray(start, end);
      const split = entry.indexOf(equals);
      if (split > 0) entries.set(keyOf(entry.subarray(0, split)), entry.subarray(split + 1));
    }
  }
  return entries;
}

const sized = (cursor: Cursor): Uint8Array => cursor.take(cursor.unsigned(4));

/** The entries of records that list variables by their long names. */
function byLongName<Value>(
  file: Cursor,
  contents: readonly Uint8Array[] = [],
  read: (cursor: Cursor) => Value,
): Map<string, Value> {
  const entries = new Map<string, Value>();
  for (const content of contents) {
    const cursor = within(file, content);
    while (cursor.offset < content.length) entries.set(file.decode(sized(cursor)).toUpperCase(), read(cursor));
  }
  return entries;
}

function readLongLabels(cursor: Cursor): ValueLabel[] {
  cursor.skip(4); // the variable's width
  return repeat(readCount(cursor, 8), () => [sized(cursor), sized(cursor)]);
}

function readLongMissing(cursor: Cursor): Uint8Array[] {
  const [count, length] = [cursor.unsigned(1), cursor.unsigned(4)];
  return repeat(count, () => cursor.take(length));
}

export function variablesOf(file: Cursor, { records, extensions }: Dictionary): Variable[] {
  const longNames = byShortName(extensions.get(subtypes.longNames));
  const longWidths = byShortName(extensions.get(subtypes.longWidths));
  const longLabels = byLongName(file, extensions.get(subtypes.longLabels), readLongLabels);
  const longMissing = byLongName(file, extensions.get(subtypes.longMissing), readLongMissing);
  const variables: Variable[] = [];
  for (let at = 0; at < records.length; ) {
    const record = records[at];
    const key = keyOf(record.shortName);
    const longWidth = longWidths.get(key);
    const width = longWidth ? Number(file.decode(longWidth)) : record.width;
    // Segments are counted as if each held 252 bytes, though each holds 255.
    const count = width > 255 ? Math.ceil(width / 252) : 1;
    const segments = records.slice(at, at + count);
    const isWhole = segments.length === count && segments.every((each) => each.width > 0);
    if (longWidth && !(isWhole && Number.isInteger(width) && width > 0)) throw file.damaged();
    const name = file.decode(longNames.get(key) ?? record.shortName).trim();
    variables.push({
      name,
      label: file.decode(record.label),
      segments,
      width,
      missing: (width > 0 && longMissing.get(name.toUpperCase())) || record.missing,
      valueLabels: (width > 0 && longLabels.get(name.toUpperCase())) || record.valueLabels,
    });
    at += count;
  }
  return variables;
}
