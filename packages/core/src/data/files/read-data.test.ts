import { gzipSync, strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { fixtureBytes } from '../../../test/fixtures.ts';
import { contentOf } from '../../../test/tables.ts';
import { readData } from './read-data.ts';

async function* inChunks(bytes, size) {
  const reused = new Uint8Array(size);
  for (let at = 0; at < bytes.length; at += size) {
    const chunk = bytes.subarray(at, at + size);
    reused.set(chunk);
    yield reused.subarray(0, chunk.length);
  }
}

test('reads bytes, a Blob and a stream alike, even when a chunk ends inside a character', async () => {
  const bytes = strToU8(`\ufeffy,g\n${'1,é峰\n'.repeat(200)}`);
  for (const source of [bytes, new Blob([bytes]), inChunks(bytes, 1), inChunks(bytes, 601)]) {
    expect(contentOf(await readData(source))).toEqual({ y: Array(200).fill(1), g: Array(200).fill('é峰') });
  }
  expect((await readData(inChunks(fixtureBytes('files/stata/birthwt-stata14.dta'), 700))).rowCount).toBe(189);
});

test('reports progress', async () => {
  const bytes = strToU8('a,b\n'.repeat(1000));
  const fractions = [];
  await readData(inChunks(bytes, 1000), { size: 4000, onProgress: (fraction) => fractions.push(fraction) });
  expect(fractions).toEqual([0.25, 0.5, 0.75, 1]);
});

test.each([
  '[{"y": 1, "g": "a"}, {"y": 0, "g": null}]',
  '\ufeff {"y": [1, 0], "g": ["a", null]}',
  '{"y": 1, "g": "a"}\r\n\r\n{"y": 0}\r\n',
  '{"count": 2, "results": [{"y": 1, "g": "a"}, {"y": 0}]}',
  '{"y": {"0": 1, "1": 0}, "g": {"0": "a", "1": null}}',
  '{"columns": ["y", "g"], "index": [0, 1], "data": [[1, "a"], [0, null]]}',
  '[["y", "g"], [1, "a"], [0, null]]',
])('reads the JSON %s', async (text) => {
  expect(contentOf(await readData(strToU8(text)))).toEqual({ y: [1, 0], g: ['a', null] });
});

test("reads Python's NaN and Infinity in JSON", async () => {
  const table = await readData(strToU8('{"x": [NaN, -Infinity, 1], "g": ["a, NaN", "\\", Infinity", "b"]}'));
  expect(contentOf(table)).toEqual({ x: [null, -Infinity, 1], g: ['a, NaN', '", Infinity', 'b'] });
});

test('reads the types of a Parquet file', async () => {
  expect(contentOf(await readData(fixtureBytes('files/types.parquet')))).toEqual({
    x: [1.5, null, -2],
    ok: [1, null, 0],
    g: ['b', 'a', null],
    when: expect.stringMatching(/date/),
    tags: expect.stringMatching(/a list/),
  });
});

test.each([
  ['Latin-1', Buffer.from('y,g\n1,café\n', 'latin1'), /not UTF-8.*CSV UTF-8/],
  ['UTF-16 without a mark', Buffer.from('y,g\n', 'utf16le'), /not UTF-8/],
  ['xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /\.xls.*\.xlsx/],
  ['sas7bdat', Buffer.from(`${'00'.repeat(12)}c2ea8160`, 'hex'), /SAS.*PROC EXPORT/],
  ['rds', gzipSync(strToU8('X\n\0\0\0\x03')), /write\.csv/],
  ['zip', zipSync({ 'data.csv': strToU8('y\n1\n') }), /zip archive.*Unpack/],
  ['brotli', fixtureBytes('files/birthwt-brotli.parquet'), /BROTLI.*snappy/],
  ['broken JSON', Buffer.from('[{"y": 1},'), /not valid JSON/],
  ['two tables', Buffer.from('{"a": [{"y": 1}], "b": [{"y": 0}]}'), /several tables/],
  ['an empty file', new Uint8Array(0), /empty/],
  ['text', 'y\n1\n', /readCsv/],
])('says what to do with %s', async (_, source, message) => {
  await expect(readData(source)).rejects.toThrow(message);
});

test('refuses a large file before reading it, and a sheet for a file without any', async () => {
  await expect(readData(inChunks(strToU8('y\n1\n'), 1), { size: 3e9 })).rejects.toThrow(/Too many bytes/);
  await expect(readData(strToU8('y\n1\n'), { sheet: 2 })).rejects.toMatchObject({ code: 'invalid-option' });
});
