import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf } from '../../../test/tables.ts';
import { asLevels } from '../as-levels.ts';
import { readCsv } from '../csv/read-csv.ts';
import { sortLevels } from '../levels.ts';

const column = (cells, delimiter = ',') =>
  readCsv(`y${delimiter}x\n${cells.map((cell) => `1${delimiter}"${cell}"\n`).join('')}`).columns[1];
const many = (cell) => Array.from({ length: 30 }, (_, i) => cell(i));

test('knows the missing values, and None is not one', () => {
  expect(cellsOf(column(['1', '', 'NA', 'N/A', ' NaN', 'null', '.', 'n/a']))).toEqual([1, ...Array(7).fill(null)]);
  expect(column(['None', 'Mild', 'None', 'Severe', 'Na']).levels).toEqual(['Mild', 'Na', 'None', 'Severe']);
});

test('reads true and false in any case, and infinities', () => {
  const logical = column(['TRUE', 'false', 'NA', 'True']);
  expect([logical.kind, cellsOf(logical)]).toEqual(['logical', [1, 0, null, 1]]);
  expect(cellsOf(column(['Inf', '-inf', '−2', '４．５']))).toEqual([Infinity, -Infinity, -2, 4.5]);
});

test('reads every number as JavaScript does', () => {
  const spelled = fc.oneof(
    fc.double({ noNaN: true }).map(String),
    fc.stringMatching(/^-?[0-9]{1,12}\.[0-9]{1,12}$/),
    fc.stringMatching(/^-?[0-9]{1,22}$/),
  );
  const property = fc.property(fc.array(spelled, { minLength: 1 }), (texts) => {
    expect(cellsOf(column(texts))).toEqual(texts.map(Number));
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test('reads a percentage as its number', () => {
  expect(cellsOf(column(['28%', '-2,5 %', 'NA'], ';'))).toEqual([28, -2.5, null]);
});

test.each([
  [
    ['10', '007', '9'],
    ['007', '9', '10'],
  ],
  [
    ['250.10', '250.1', '3'],
    ['3', '250.1', '250.10'],
  ],
  [
    ['10%', '5%'],
    ['5%', '10%'],
  ],
  [
    ['9007199254740993', '9007199254740992'],
    ['9007199254740992', '9007199254740993'],
  ],
  [['1', '1.0', '2.0'], undefined],
  [['0.50', '1.00'], undefined],
])('as names of groups, %j are the levels %j', (cells, levels) => {
  expect(asLevels(column(cells)).levels).toEqual(levels);
});

test('names a stray cell by row, line, column and value', () => {
  expect(column(['1', '2', 'about 3', '4', '5']).problem).toEqual({
    code: 'invalid-cell',
    message: expect.stringMatching(/^Row 3 \(line 4\) of column "x" has "about 3".*Correct the cell/),
    row: 3,
    line: 4,
    column: 'x',
  });
});

test.each([
  [['1', '#DIV/0!', '3'], ',', /Row 2.*spreadsheet error/],
  [['a', 'b', '#N/A'], ',', /Row 3.*spreadsheet error/],
  [['950', '1,200'], ',', /"1,200".*thousands/],
  [['1,5', '2,5'], ',', /"1,5".*comma/],
  [['950', '1,200'], ';', /"1,200".*thousands/],
  [['950', '1.200'], ';', /"1.200".*thousands/],
  [['1,5', '2,5', '1.200'], ';', /"1.200".*points/],
  [['1,200,000', '2,500,000'], ',', /thousands separators/],
  [['5%', '0.1'], ',', /no percent sign/],
  [['10:01:00', '11:30:00'], ',', /time/],
  [['$5', '$10'], ',', /currency/],
  [['1', '0x10', '2'], ',', /"0x10"/],
  [['1', '\x1b[31m', '2'], ',', /"\\x1b\[31m"/],
  [['2024-01-05', '2024-01-06T10:00:00Z'], ',', /date/],
  [['1/2/24', '13.02.2024', '5 Jan 2024', 'March 3, 2021'], ',', /date/],
  [many((i) => `${i}.5 kg`), ',', /unit/],
  [many((i) => `10:${i + 10}`), ',', /time/],
  [[...many(String), ...many(() => 'unknown'), 'unknown'], ',', /Row 31.*"unknown"/],
])('finds the problem in %j separated by %j', (cells, delimiter, message) => {
  expect(column(cells, delimiter).problem?.message).toMatch(message);
});

test('lets the rest of a file settle what 1,200 and 1.200 mean', () => {
  const second = (text) => readCsv(text).columns[1];
  expect(second('a;b\n0,5;1,200\n')).toEqual({ name: 'b', kind: 'numeric', values: Float64Array.of(1.2) });
  expect(second('a;b\n0.5;1.200\n')).toMatchObject({ name: 'b', kind: 'numeric', values: Float64Array.of(1.2) });
  expect(second('a;b\n0.5;1.200\n').problem).toBeUndefined();
  expect(second('a;b\n0,5;1.200\n').problem).toBeDefined();
  expect(second('a\tb\n0.5\t1,200\n').problem).toBeDefined();
});

test.each([
  [['<18', '18-65', '>65']],
  [['5 mg', '10 mg']],
  [['01', '1', '1.1', '1.10', '1E5', 'a', 'b', 'c', 'd', 'e', 'f']],
  [['Inf', 'Sup']],
])('keeps %j as levels', (cells) => {
  expect(cellsOf(column(cells))).toEqual(cells);
  expect(column(cells).problem).toBeUndefined();
});

test('silently joins levels that differ in space or Unicode form', () => {
  const joined = column(['café', ' cafe\u0301 ', 'tea']);
  expect([joined.levels, joined.warnings]).toEqual([['café', 'tea'], undefined]);
});

test('joins words that differ in case or a final period, and says so', () => {
  const joined = column(['yes', 'Yes', 'YES', 'Yes', 'no', 'No.', 'no', 'ｎｏ']);
  expect(cellsOf(joined)).toEqual(['Yes', 'Yes', 'Yes', 'Yes', 'no', 'no', 'no', 'no']);
  expect(joined.warnings).toEqual([{ code: 'merged-levels', message: expect.stringContaining('"YES"') }]);
  expect(column(['M', 'm', 'F', 'M']).levels).toEqual(['F', 'M']);
});

test.each([[['AA', 'Aa', 'aa']], [['AABB', 'AaBb', 'aabb']], [['AAA', 'Aaa']]])(
  'keeps the codes %j apart, and says so',
  (cells) => {
    expect(cellsOf(column(cells))).toEqual(cells);
    expect(column(cells).warnings[0].code).toBe('similar-levels');
  },
);

test('sorts levels ignoring case and accents', () => {
  expect(sortLevels(['Zoo', 'école', 'b', 'Yes', 'no', 'A'])).toEqual(['A', 'b', 'école', 'no', 'Yes', 'Zoo']);
});

test('sorts any ASCII levels as their lower case does', () => {
  const property = fc.property(fc.array(fc.stringMatching(/^(id-)?[abAB_]{0,12}$/)), (texts) => {
    const lower = (list) => list.map((text) => text.toLowerCase());
    expect(lower(sortLevels(texts))).toEqual(lower(texts).sort());
  });
  fc.assert(property, { seed: 3 });
});
