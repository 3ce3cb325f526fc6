import { expect, test } from 'vitest';
import { fixtureBytes, fixtureText } from '../../../test/fixtures.ts';
import { contentOf } from '../../../test/tables.ts';
import { labelledColumn } from '../cells/labelled-column.ts';
import { readCsv } from '../csv/read-csv.ts';
import { readStata } from './read-stata.ts';

const read = (name) => readStata(fixtureBytes(`files/stata/${name}.dta`));

test.each([8, 10, 12, 13, 14, 15])('reads a Stata %i file as haven does', (version) => {
  const table = read(`birthwt-stata${version}`);
  expect(contentOf(table)).toEqual(contentOf(readCsv(fixtureText('files/stata/birthwt-expected.csv'))));
  expect(table.columns[3]).toMatchObject({ levels: ['white', 'black', 'other'], levelValues: [1, 2, 3] });
});

test.each([114, 117, 118, 119].flatMap((format) => [`${format}-little`, `${format}-big`]))(
  'reads every type in format %s',
  (file) => {
    const table = read(`types${file}`);
    const note = 'long '.repeat(40).trim();
    expect(contentOf(table)).toEqual({
      tiny: [-127, 100, 0],
      small: [-32767, 32740, 0],
      whole: [-2147483647, 2147483620, 0],
      single: [0.5, null, -2],
      x: [0.1, null, -1e300],
      income: ['affluent', 'poor', 'middle'],
      age: [30, 99, 41],
      town: ['Zürich', null, 'Bern'],
      note: [note, null, note],
      when: [1, null, 366],
    });
    expect(table.columns[5]).toMatchObject({ levels: ['poor', 'middle', 'affluent'], levelValues: [1, 3, 5] });
    expect(table.columns[6].warnings[0].message).toContain('labels: 99 is "refused".');
    expect(table.columns[9].warnings[0].code).toBe('date-as-number');
  },
);

test('reads format 110, where only the largest integer is missing', () => {
  expect(contentOf(read('format110'))).toEqual({
    x: [1.5, null, -2],
    n: [2147483646, null, 3],
    g: ['b', 'a', null],
    s: ['one', 'two', 'one'],
  });
});

test.each([0, 1, 26])('reads missing code %i of each integer type', (code) => {
  const bytes = fixtureBytes('files/stata/types118-big.dta');
  const row = new DataView(bytes.buffer, Buffer.from(bytes).indexOf('<data>') + 6);
  row.setInt8(0, 101 + code);
  row.setInt16(1, 32741 + code);
  row.setInt32(3, 2147483621 + code);
  const { tiny, small, whole } = contentOf(readStata(bytes));
  expect([tiny[0], small[0], whole[0]]).toEqual([null, null, null]);
});

test('keeps apart two codes with one label', () => {
  const labels = new Map([
    [1, 'other'],
    [2, 'other'],
    [3, 'own'],
  ]);
  expect(labelledColumn('g', Float64Array.of(3, 2, 1), labels).levels).toEqual(['other (1)', 'other (2)', 'own']);
});

test('refuses other formats, and counts that the file cannot hold', () => {
  const bytes = fixtureBytes('files/stata/types114-big.dta');
  expect(() => readStata(bytes.with(0, 108))).toThrow(/format 108.*saveold/);
  expect(() => readStata(bytes.with(6, 0x7f))).toThrow(/Too many rows/);
  expect(() => readStata(bytes.with(7, 0x7f))).toThrow(/damaged or cut short/);
});
