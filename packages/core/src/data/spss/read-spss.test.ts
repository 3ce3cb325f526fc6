import { expect, test } from 'vitest';
import { fixtureBytes, fixtureText } from '../../../test/fixtures.ts';
import { contentOf } from '../../../test/tables.ts';
import { withLimits } from '../../runtime/limits.ts';
import { readCsv } from '../csv/read-csv.ts';
import { describe } from '../describe.ts';
import { readData } from '../files/read-data.ts';
import { readSpss } from './read-spss.ts';

const file = (name) => fixtureBytes(`files/spss-sas/${name}`);
const expected = contentOf(readCsv(fixtureText('files/spss-sas/expected.csv')));
const names = ['plain.sav', 'bytecode.sav', 'zlib.zsav'];
const rowCountAt = 80;

function withInt32(bytes, at, value) {
  new DataView(bytes.buffer).setInt32(at, value, true);
  return bytes;
}

test.each(names)('reads %s as haven wrote it', async (name) => {
  const table = await readData(file(name));
  expect(contentOf(table)).toEqual({ ...expected, low: expected.low.map((code) => ['normal', 'low'][code]) });
  expect(table.columns[3]).toMatchObject({ levels: ['white', 'black', 'other'], levelValues: [1, 2, 3] });
  expect(describe(table).columns.slice(0, 3)).toMatchObject([
    { label: 'Birth weight under 2.5 kg', missing: 0 },
    { missing: 2, declaredMissing: 2, warnings: [] },
    { label: "Mother's weight", missing: 1, declaredMissing: 1 },
  ]);
});

test.each(names)('counts the rows of %s if its header does not, and refuses it when cut', async (name) => {
  expect((await readSpss(withInt32(file(name), rowCountAt, -1))).rowCount).toBe(189);
  await expect(readSpss(withInt32(file(name), rowCountAt, 190))).rejects.toThrow(/SPSS file is damaged/);
  await expect(readSpss(file(name).slice(0, -40))).rejects.toThrow(/SPSS file is damaged/);
  await expect(readSpss(withInt32(file(name), rowCountAt, 2e9))).rejects.toThrow(/Too many rows/);
});

test('reads long names and strings, labels of strings, open ranges and dates', async () => {
  const table = await readSpss(file('types.sav'));
  const secondsTo1960 = (Date.UTC(1960, 0, 1) - Date.UTC(1582, 9, 14)) / 1000;
  expect(contentOf(table)).toEqual({
    größe_with_a_long_name: [-1.5, 1e300, null],
    day: [secondsTo1960 + 10 * 86_400, secondsTo1960 - 86_400, null],
    sex: ['male', 'female', null],
    region: ['Hills', 'Coast', null],
    score: [null, null, 4],
    essay: [`${'é'.repeat(400)}z`, 'short', null],
    last: [1, 2, 3],
  });
  expect(table.columns[1].warnings[0].code).toBe('date-as-number');
});

/** A big-endian file in Windows-1251, laid out by hand: a number `X` and a string `S`, in one row of bytecode. */
function bigEndianFile() {
  const ints = (...values) => Buffer.from(Int32Array.from(values).buffer).swap32();
  const floats = (...values) => Buffer.from(Float64Array.from(values).buffer).swap64();
  const text = (value, length) => Buffer.from(value.padEnd(length), 'latin1');
  const header = [text('$FL2', 64), ints(2, 2, 1, 0, 2), floats(100), text('', 84)];
  const variables = [ints(2, 0, 0, 0, 0, 0), text('X', 8), ints(2, 8, 0, 0, 0, 0), text('S', 8)];
  const codePage = ints(7, 3, 4, 8, 1, 0, 0, -1, 1, 1, 1, 1251);
  const rows = [Buffer.of(107, 253, 253, 254, 252, 0, 0, 0), text('\xe4\xe0', 8), floats(2.5)];
  return new Uint8Array(Buffer.concat([...header, ...variables, codePage, ints(999, 0), ...rows]));
}

test('reads either byte order, in the declared encoding unless another is given', async () => {
  expect(contentOf(await readSpss(bigEndianFile()))).toEqual({ X: [7, 2.5], S: ['да', null] });
  expect(contentOf(await readSpss(bigEndianFile(), { encoding: 'latin1' })).S).toEqual(['äà', null]);
  const { problem } = (await readSpss(bigEndianFile(), { encoding: 'utf-8' })).columns[1];
  expect(problem.option).toBe('encoding');
});

test('checks the unpacked size before unpacking, and the checksum after', async () => {
  const bytes = file('zlib.zsav');
  const reading = withLimits({ fileBytes: 10_000 }, () => readSpss(bytes));
  await expect(reading).rejects.toThrow(/Too many bytes in the unpacked file/);
  bytes[bytes.length - 49] ^= 1;
  await expect(readSpss(bytes)).rejects.toThrow(/damaged/);
});
