import { expect, test } from 'vitest';
import { fixtureBytes, fixtureText } from '../../../test/fixtures.ts';
import { contentOf } from '../../../test/tables.ts';
import { readCsv } from '../csv/read-csv.ts';
import { readData } from '../files/read-data.ts';
import { readSas } from './read-sas.ts';

const file = (name) => fixtureBytes(`files/spss-sas/${name}`);

test.each(['version5.xpt', 'version8.xpt'])('reads %s as haven wrote it', async (name) => {
  const { note: _note, ...expected } = contentOf(readCsv(fixtureText('files/spss-sas/expected.csv')));
  expect(contentOf(await readData(file(name)))).toEqual(expected);
  for (const cut of [7, 80]) expect(() => readSas(file(name).slice(0, -cut))).toThrow(/damaged or cut short/);
});

test('reads long names and labels, IBM floats, special missing values and dates', () => {
  const table = readSas(file('types.xpt'));
  expect(contentOf(table)).toEqual({
    a_name_of_more_than_eight: [0.1, -118.625, 1e-70],
    special: [null, null, 0],
    day: [10, -1, null],
    town: ['Zürich', null, 'Bern'],
  });
  expect(table.columns[2].warnings[0].message).toMatch(/days since the start of 1960/);
  expect(table.columns[3].label).toBe('The town where the mother lived in the year before the birth');
});

test('takes no rows from the padding of the last record', () => {
  expect(contentOf(readSas(file('short.xpt')))).toEqual({ x: [1, 2, 3] });
});

test('reads numbers that were stored in fewer than 8 bytes', () => {
  const bytes = file('short.xpt');
  bytes[8 * 80 + 5] = 3; // the width of the first variable
  bytes.fill(32, bytes.length - 80).set([0xc2, 0x76, 0xa0, 0x5f, 0, 0], bytes.length - 80);
  expect(contentOf(readSas(bytes))).toEqual({ x: [-118.625, null] });
});

test('refuses a library of several data sets', () => {
  const bytes = file('short.xpt');
  expect(() => readSas(Buffer.concat([bytes, bytes.subarray(3 * 80)]))).toThrow(/several data sets/);
});
