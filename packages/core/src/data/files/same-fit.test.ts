import { expect, test } from 'vitest';
import { fixtureBytes, fixtureText } from '../../../test/fixtures.ts';
import { fit, readCsv, summary } from '../../index.ts';
import { readData } from './read-data.ts';

const estimates = (formula, table) =>
  summary(fit(formula, table, { method: 'mle' })).coefficients.map(({ estimate }) => estimate);
const closeTo = (values, digits) => values.map((value) => expect.closeTo(value, digits));

const join = (rows, delimiter = ',', end = '\n') => rows.map((row) => row.join(delimiter) + end).join('');
const everyCell = (rows, change) => rows.map((row, i) => row.map((cell, j) => change(cell, i, j)));
const oneCell = (rows, text) => join(everyCell(rows, (cell, i, j) => (i === 5 && j === 1 ? text : cell)));
const objects = ([names, ...rows]) => rows.map((row) => Object.fromEntries(names.map((name, j) => [name, row[j]])));

const sameFit = {
  'semicolons and decimal commas': (rows) =>
    join(
      everyCell(rows, (cell) => cell.replace('.', ',')),
      ';',
    ),
  tabs: (rows) => join(rows, '\t'),
  'Windows line ends and a byte-order mark': (rows) => `\ufeff${join(rows, ',', '\r\n')}`,
  'old Mac line ends': (rows) => join(rows, ',', '\r'),
  quotes: (rows) => join(everyCell(rows, (cell) => `"${cell}"`)),
  spaces: (rows) => join(everyCell(rows, (cell) => ` ${cell} `)),
  'empty rows and trailing separators': (rows) => join(rows, ',', ',\n\n,,\n'),
  'a title and export notes': (rows) => `Study data\nExported,2024-01-05\n\n${join(rows)}`,
  'a sep line': (rows) => `sep=;\n${join(rows, ';')}`,
  'row names': (rows) => join(rows.map((row, i) => [`"${i || ''}"`, ...row])),
  'names in capitals': (rows) => join(everyCell(rows, (cell, i) => (i === 0 ? cell.toUpperCase() : cell))),
  'levels in mixed case': (rows) => join(everyCell(rows, (cell, i) => (i % 3 === 1 ? cell.toUpperCase() : cell))),
  'an outcome of yes, YES and No.': (rows) =>
    join(
      everyCell(rows, (cell, i, j) =>
        i > 0 && j === 0
          ? [
              ['no', 'No.'],
              ['yes', 'YES'],
            ][cell][i % 2]
          : cell,
      ),
    ),
  'rows with missing values': (rows) =>
    join([...rows, ...['', 'NA', 'N/A', 'NaN', 'null', '.'].map((text) => rows[1].with(1, text))]),
  'JSON rows': (rows) => JSON.stringify(objects(rows)),
  'JSON columns': ([names, ...rows]) =>
    JSON.stringify(Object.fromEntries(names.map((name, j) => [name, rows.map((row) => row[j])]))),
};

const refused = [
  ['a stray word', (rows) => oneCell(rows, 'about 3'), /Row 5 \(line 6\).*"about 3"/],
  ['a spreadsheet error', (rows) => oneCell(rows, '#VALUE!'), /Row 5 .*spreadsheet error/],
  ['1,200', (rows) => oneCell(rows, '"1,200"'), /Row 5 .*"1,200"/],
  ['an infinite value', (rows) => oneCell(rows, 'Inf'), /row 5/i],
  ['a long row', (rows) => oneCell(rows, '1,200'), /Line 6 has/],
  ['a short row', (rows) => join(rows.with(5, rows[5].slice(1))), /Line 6 has/],
  ['dates', (rows) => join(everyCell(rows, (cell, i, j) => (i > 0 && j === 1 ? `${1800 + i}-01-05` : cell))), /date/],
  ['a repeated name', (rows) => join(rows.map((row) => [...row, row[1]])), /2 columns are named/],
];

for (const [name, formula] of [
  ['birthwt', 'low ~ .'],
  ['wells', 'switch ~ arsenic + dist100'],
]) {
  const rows = fixtureText(`data/${name}.csv`)
    .trim()
    .split('\n')
    .slice(0, 301)
    .map((line) => line.split(','));
  const fitText = async (text) => estimates(formula, await readData(Buffer.from(text)));

  test.each(Object.entries(sameFit))(`${name} with %s gives the clean file's fit`, async (_, rewrite) => {
    expect(await fitText(rewrite(rows))).toEqual(closeTo(estimates(formula, readCsv(join(rows))), 10));
  });

  test.each(refused)(`${name} with %s gets a message that names it`, async (_, rewrite, message) => {
    await expect(fitText(rewrite(rows))).rejects.toThrow(message);
  });
}

test('faults in columns that the model does not use are harmless', () => {
  const text = 'y,x,u,d,d\n0,1,1,2024-01-05,1\n1,2,two,2024-01-06,1\n0,3,3,2024-01-07,1\n1,4,4,2024-01-08,1\n';
  expect(estimates('y ~ x', readCsv(text))).toEqual(estimates('y ~ x', { y: [0, 1, 0, 1], x: [1, 2, 3, 4] }));
});

test.each(['birthwt.xlsx', 'birthwt-snappy.parquet', 'birthwt-gzip.parquet', 'birthwt-zstd.parquet'])(
  "%s gives the clean file's fit",
  async (file) => {
    const clean = readCsv(fixtureText('data/birthwt.csv'));
    expect(estimates('low ~ .', await readData(fixtureBytes(`files/${file}`)))).toEqual(estimates('low ~ .', clean));
  },
);

test("a Stata file gives the clean file's fit, with its labels as levels and their codes as numbers", async () => {
  const stata = await readData(fixtureBytes('files/stata/birthwt-stata14.dta'));
  const coded = readCsv(
    fixtureText('data/birthwt.csv').replace(/white|black|other/g, (race) => ({ white: 1, black: 2, other: 3 })[race]),
  );
  expect(estimates('low ~ age + race', stata)).toEqual(closeTo(estimates('low ~ age + factor(race)', coded), 10));
  expect(estimates('low ~ numeric(race)', stata)).toEqual(closeTo(estimates('low ~ race', coded), 10));
});
