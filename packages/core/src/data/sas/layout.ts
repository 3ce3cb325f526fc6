// The headers of a SAS transport file (SAS Institute, "Record Layout of a SAS Version 5 or 6 Data Set in SAS Transport
// (XPORT) Format", known as TS-140, and its counterpart for version 8).
import { ExpitError } from '../../runtime/errors.ts';
import { type Cursor, repeat } from '../files/cursor.ts';
import { checkTableSize } from '../table-size.ts';

export interface Variable {
  name: string;
  label: string;
  format: string;
  readonly isNumeric: boolean;
  /** Its bytes in a row, and where they start. */
  readonly width: number;
  readonly start: number;
}

export interface Layout {
  readonly variables: readonly Variable[];
  readonly rowWidth: number;
  readonly rowCount: number;
  readonly dataStart: number;
}

/** The file is a series of records of this length, padded with spaces. */
const recordLength = 80;
const space = 32;

const headerStart = (kind: string): string => `HEADER RECORD*******${kind.padEnd(8)}HEADER RECORD!!!!!!!`;
const field = (cursor: Cursor, length: number): string => cursor.text(length).trim();
const skipPadding = (cursor: Cursor): number =>
  cursor.skip((recordLength - (cursor.offset % recordLength)) % recordLength);

/** The text that ends a header record, if one of that kind comes next. */
const acceptHeader = (cursor: Cursor, kind: string): string | undefined =>
  cursor.accept(headerStart(kind)) ? cursor.text(32) : undefined;

function expectHeader(cursor: Cursor, kind: string): string {
  cursor.expect(headerStart(kind));
  return cursor.text(32);
}

function readVariable(cursor: Cursor, length: number, start: number, isVersion8: boolean): Variable {
  const end = cursor.offset + length;
  const [type, , width] = repeat(4, () => cursor.unsigned(2));
  const [name, label, format] = [field(cursor, 8), field(cursor, 40), field(cursor, 8)];
  cursor.skip(24); // the format's sizes, the informat and the position, which some writers get wrong
  const longName = isVersion8 ? field(cursor, 32) : '';
  cursor.skip(end - cursor.offset);
  if (!(type === 1 ? width >= 2 && width <= 8 : type === 2 && width > 0)) throw cursor.damaged();
  return { name: longName || name, label, format, isNumeric: type === 1, width, start };
}

/** Version 8 lists labels of over 40 bytes after the variables, and version 9 long formats as well. */
function readLongLabels(cursor: Cursor, variables: readonly Variable[]): void {
  const version8 = acceptHeader(cursor, 'LABELV8');
  const header = version8 ?? acceptHeader(cursor, 'LABELV9');
  if (header === undefined) return;
  for (let left = Number.parseInt(header, 10); left > 0; left--) {
    const variable = variables[cursor.unsigned(2) - 1];
    if (!variable) throw cursor.damaged();
    const lengths = repeat(version8 === undefined ? 4 : 2, () => cursor.unsigned(2));
    const [, label, format] = lengths.map((length) => field(cursor, length));
    variable.label = label;
    variable.format = format || variable.format;
  }
  skipPadding(cursor);
}

/** The rows would otherwise run on into the headers of the next data set. */
function refuseSecondMember(cursor: Cursor, memberKind: string): void {
  const marker = headerStart(memberKind);
  for (; cursor.offset < cursor.bytes.length; cursor.offset += recordLength) {
    if (!cursor.accept(marker)) continue;
    const message = 'The SAS transport file holds several data sets. Export the one to analyse on its own.';
    throw new ExpitError('unreadable-file', message);
  }
}

/** Version 5 gives no count, and pads its last record with spaces, which short rows must not be read from. */
function countRows(cursor: Cursor, dataStart: number, rowWidth: number): number {
  const { bytes } = cursor;
  let end = bytes.length;
  while (end > Math.max(dataStart, bytes.length - recordLength + 1) && bytes[end - 1] === space) end--;
  return Math.ceil((end - dataStart) / rowWidth);
}

export function readLayout(cursor: Cursor): Layout {
  cursor.isLittleEndian = false;
  const isVersion8 = acceptHeader(cursor, 'LIBV8') !== undefined;
  if (!isVersion8) expectHeader(cursor, 'LIBRARY');
  const [member, descriptor, names, rows] = isVersion8
    ? ['MEMBV8', 'DSCPTV8', 'NAMSTV8', 'OBSV8']
    : ['MEMBER', 'DSCRPTR', 'NAMESTR', 'OBS'];
  cursor.skip(2 * recordLength); // the library's system and dates
  const variableLength = Number(expectHeader(cursor, member).slice(26, 30));
  expectHeader(cursor, descriptor);
  cursor.skip(2 * recordLength); // the data set's name, label and dates
  const count = Number(expectHeader(cursor, names).slice(5, 10));
  if (!(Number.isInteger(count) && count > 0) || ![136, 140].includes(variableLength)) throw cursor.damaged();
  checkTableSize(0, count);
  let rowWidth = 0;
  const variables = repeat(count, () => {
    const variable = readVariable(cursor, variableLength, rowWidth, isVersion8);
    rowWidth += variable.width;
    return variable;
  });
  skipPadding(cursor);
  readLongLabels(cursor, variables);
  const declaredRows = Number(expectHeader(cursor, rows).slice(0, 15));
  const dataStart = cursor.offset;
  refuseSecondMember(cursor, member);
  const rowCount = Math.max(countRows(cursor, dataStart, rowWidth), Number.isInteger(declaredRows) ? declaredRows : 0);
  const { length } = cursor.bytes;
  if (length % recordLength !== 0 || dataStart + rowCount * rowWidth > length) throw cursor.damaged();
  checkTableSize(rowCount, count);
  return { variables, rowWidth, rowCount, dataStart };
}
