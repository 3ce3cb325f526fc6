// Files as people and programs really save them. `base.csv` is the clean form of the text files.
import { gzipSync, strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { fixtureBytes } from '../../../test/fixtures.ts';
import { contentOf } from '../../../test/tables.ts';
import { fit, predict, summary, writeCsv } from '../../index.ts';
import { limits } from '../../runtime/limits.ts';
import { commonEncodings } from './encodings.ts';
import { readData } from './read-data.ts';

const file = (name) => fixtureBytes(`files/awkward/${name}`);
const read = (name, options) => readData(file(name), options);
const clean = contentOf(await read('base.csv'));
const mle = { method: 'mle' };
const namesOf = (model) => summary(model).coefficients.map(({ name }) => name);

test.each(['aligned.dat', 'wtable.txt', 'comments.csv', 'base.csv.gz', 'utf16.txt', 'pct.csv'])(
  '%s reads as the clean file',
  async (name) => expect(contentOf(await read(name))).toEqual(clean),
);

test('bytes that are not UTF-8 name the option, which then reads them', async () => {
  const error = { code: 'unreadable-file', option: 'encoding', message: expect.stringContaining('--encoding') };
  await expect(read('cp1252.csv')).rejects.toMatchObject(error);
  expect(contentOf(await read('cp1252.csv', { encoding: 'windows-1252' }))).toEqual(clean);
  await expect(read('cp1252.csv', { encoding: 'klingon' })).rejects.toMatchObject({ code: 'invalid-option' });
});

test('a byte-order mark comes before the option', async () => {
  for (const { name } of commonEncodings) expect(contentOf(await read('utf16.txt', { encoding: name }))).toEqual(clean);
});

test.each([
  ['shift_jis', Buffer.from('670a93fa967b0a', 'hex'), '日本'],
  ['windows-1252', Buffer.from('g\n\x80 \x92\n', 'latin1'), '€ ’'],
  ['utf-16le', Buffer.from('[{"g": "é"}]', 'utf16le'), 'é'],
])('decodes %s', async (encoding, bytes, text) => {
  expect(contentOf(await readData(bytes, { encoding }))).toEqual({ g: [text] });
});

test('an old Stata file is Windows-1252, and may end in a line break', async () => {
  const table = await read('cp1252.dta');
  expect(table.columns.flatMap(({ levels }) => levels)).toContain('Don’t know');
  expect(await readData(Buffer.concat([file('cp1252.dta'), Buffer.from('\r\n')]))).toEqual(table);
});

test('gzip may hold any format, in several members, and its damage is noticed', async () => {
  const [text, packed] = [file('base.csv'), file('base.csv.gz')];
  const members = Buffer.concat([gzipSync(text.subarray(0, 100)), gzipSync(text.subarray(100))]);
  expect(contentOf(await readData(members))).toEqual(clean);
  expect(await readData(gzipSync(file('cp1252.dta')))).toEqual(await read('cp1252.dta'));
  await expect(readData(packed.slice(0, -20))).rejects.toThrow(/gzip file is damaged/);
  await expect(readData(packed.with(-6, packed.at(-6) ^ 1))).rejects.toThrow(/gzip file is damaged/);
  await expect(readData(gzipSync(packed))).rejects.toThrow(/compressed twice/);
});

test('gzip keeps to the size limit once unpacked, and passes on a failure of its source', async ({
  onTestFinished,
}) => {
  const { fileBytes } = limits;
  onTestFinished(() => Object.assign(limits, { fileBytes }));
  const packed = gzipSync(strToU8(`y\n${'1\n'.repeat(1e6)}`));
  async function* failing() {
    yield packed.subarray(0, 1000);
    throw new Error('disk');
  }
  await expect(readData(failing())).rejects.toThrow('disk');
  limits.fileBytes = 100_000;
  await expect(readData(packed)).rejects.toThrow(/Too many bytes in the unpacked file/);
});

test('Parquet keeps the order of categories, as Stata does', async () => {
  const [parquet, stata] = [await read('case-control.parquet'), await read('case-control.dta')];
  expect(parquet.columns.map(({ levels }) => levels)).toEqual([
    ['control', 'case'],
    undefined,
    ['low', 'medium', 'high'],
  ]);
  for (const table of [parquet, stata]) {
    expect(summary(fit('y ~ x + sev', table, mle)).coefficients[1].estimate).toBeCloseTo(1.17, 2);
  }
});

test("Parquet's index is row names, and a duration is a problem", async () => {
  expect(namesOf(fit('y ~ .', await read('named-index.parquet'), mle))).toHaveLength(4);
  expect(contentOf(await read('duration.parquet')).w).toMatch(/"w" holds durations/);
});

test('a workbook may hold times of day, and dates in any format', async () => {
  expect(contentOf(await read('isotime.xlsx'))).toEqual({ t: expect.stringMatching(/is a time/), x: [1, 2] });
  const flagged = (await read('formats.xlsx')).columns.filter(({ problem }) => problem);
  expect(flagged.map(({ name }) => Number.parseInt(name.slice(1), 10))).toEqual([
    8, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27,
  ]);
});

test('a workbook lists its sheets, and its main part may have any name', async () => {
  const bytes = fixtureBytes('files/birthwt.xlsx');
  const table = await readData(bytes);
  expect(table.workbook).toEqual({ sheet: 'Births', sheets: ['Notes', 'Births', 'Odd & ends'] });
  const { 'xl/workbook.xml': main, 'xl/_rels/workbook.xml.rels': relations, ...parts } = unzipSync(bytes);
  const links = strToU8(strFromU8(parts['_rels/.rels']).replace('xl/workbook.xml', 'xl/book.xml'));
  const renamed = { ...parts, '_rels/.rels': links, 'xl/book.xml': main, 'xl/_rels/book.xml.rels': relations };
  expect(await readData(zipSync(renamed))).toEqual(table);
});

test.each([
  ['campaign', ['7100000000000000011', '7100000000000000012', '7100000000000000013', '7300000000000000014']],
  ['code', ['250.1', '250.10', '250.2', '038.9']],
])('each %s is a level of its own, as it was typed', async (name, typed) => {
  const table = await read('long-ids.csv');
  const model = fit(`y ~ factor(${name})`, table, mle);
  expect(model.encoding.variables[0].levels.toSorted()).toEqual(typed.toSorted());
  expect(writeCsv(table)).toBe(strFromU8(file('long-ids.csv')));
  // With one coefficient for each level, the prediction is that level's share of events.
  const events = contentOf(table).y;
  for (const [level, text] of typed.entries()) {
    const share = events.slice(40 * level, 40 * level + 40).reduce((sum, y) => sum + y) / 40;
    expect(predict(model, [{ [name]: text }]).predictions[0].estimate).toBeCloseTo(share, 6);
  }
});
