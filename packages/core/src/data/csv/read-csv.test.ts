import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contentOf } from '../../../test/tables.ts';
import { limits } from '../../runtime/limits.ts';
import { readCsv } from './read-csv.ts';
import { CsvReader } from './reader.ts';

const read = (text) => contentOf(readCsv(text));

test.each([
  ['commas', 'y,x,g\n1,2.5,a\n0,3,b\n1,4,a\n'],
  ['semicolons and decimal commas', 'y;x;g\n1;2,5;a\n0;3;b\n1;4;a\n'],
  ['semicolons and decimal points', 'y;x;g\n1;2.5;a\n0;3;b\n1;4;a\n'],
  ['tabs and decimal commas', 'y\tx\tg\n1\t2,5\ta\n0\t3,0\tb\n1\t4,0\ta'],
  ['bars', 'y|x|g\n1|2.5|a\n0|3|b\n1|4|a'],
  ['mixed line ends and a byte-order mark', '\ufeff"y",x,g\r\n1,2.5,a\r0,3,b\n1,4,a\r\n'],
  ['spaces, also before quotes', ' y , "x", g\n1, "2.5" , "a"\n 0 ,3\u00a0, b \n1,4,a\0'],
  ['empty rows', '\n\ny,x,g\n\n1,2.5,a\n  \n,,\n0,3,b\n1,4,a\n,,\n,,\n'],
  ['separators after every row', 'y,x,g,,\n1,2.5,a,,\n0,3,b,,\n1,4,a,,\n'],
  ['separators after the data rows only', 'y,x,g\n1,2.5,a,\n0,3,b,\n1,4,a,\n'],
  ['a separator after the header only', 'y,x,g,\n1,2.5,a\n0,3,b\n1,4,a\n'],
  ['a title', 'Survey, wave 2\n\ny,x,g\n1,2.5,a\n0,3,b\n1,4,a\n'],
  ['a title as wide as the table', 'Survey, wave 2, final\n\ny,x,g\n1,2.5,a\n0,3,b\n1,4,a\n'],
  ['padded export notes', 'Report;;\nExported;2024-01-05;\nRows;3;\ny;x;g\n1;2,5;a\n0;3;b\n1;4;a\n'],
  ['comments', '# made by a script, version 2, today\ny,x,g\n1,2.5,a\n0,3,b\n1,4,a\n'],
  ['comments as wide as the table', '# made, by, hand\n#\n# units: a,b,c\ny,x,g\n1,2.5,a\n0,3,b\n1,4,a\n'],
  ['many comments', `${'##key=a;b;c\n'.repeat(500)}y,x,g\n1,2.5,a\n# checked\n0,3,b\n1,4,a\n#end`],
  ['spaces', '# a "comment\n  y   x g \n  1 2.5\ta\n\n# 0 0 c\n  0   3 "b"\n  1   4 a  '],
  ['spaces and decimal commas', 'y x g\n1 2,5 a\n0 3,0 b\n1 4,0 a\n'],
  ["the default of R's write.table", '"y" "x" "g"\n"1" 1 2.5 "a"\n"2" 0 3 "b"\n"3" 1 4 "a"\n'],
  ["NumPy's header", '# made today\n# y x g\n1 2.5 a\n0 3 b\n1 4 a\n'],
  ['a Markdown fence', '```csv\ny,x,g\n1,2.5,a\n0,3,b\n1,4,a\n```\n'],
  ['group names above the header', 'Outcome,Predictors,\ny,x,g\n1,2.5,a\n0,3,b\n1,4,a\n'],
  ["Excel's sep line", 'sep=;\ny;x;g\n1;2,5;a\n0;3;b\n1;4;a\n'],
  ["R's write.csv", '"","y","x","g"\n"1",1,2.5,"a"\n"2",0,3,"b"\n"3",1,4,"a"\n'],
  ["R's write.table", '"y","x","g"\n"1",1,2.5,"a"\n"2",0,3,"b"\n"3",1,4,"a"\n'],
  ['an index from pandas', 'Unnamed: 0,y,x,g\n0,1,2.5,a\n1,0,3.0,b\n2,1,4.0,a\n'],
  ['exponents and signs', 'y,x,g\n+1,25e-1,a\n0,0.3E+01,b\n1.,4e0,a\n'],
])('reads %s', (_, text) => {
  expect(read(text)).toEqual({ y: [1, 0, 1], x: [2.5, 3, 4], g: ['a', 'b', 'a'] });
});

test.each([
  ['a short row', 'y,x\n1,2\n\n0\n1,3\n', /Line 4 has 1 field, but the header on line 1 has 2/],
  ['a long row', 'y,x\n1,2\n0,1,5\n1,3\n', /Line 3 has 3 fields/],
  ['a long row that ends in an empty cell', 'y,x,z\n1,2,3\n0,1,5,\n1,3,4\n', /Line 3 has 4 fields/],
  ['unquoted decimal commas in every row', 'id,x\n1,2,5\n2,3,5\n3,4,5\n', /Line 2 has 3 fields/],
  ['a row after a quoted line break', 'y,g\n1,"a\nb"\n0\n1,c\n', /Line 4 has 1 field/],
  ['an unclosed quote', 'y,g\n1,a\n0,"b\n1,c\n', /Line 3 has a quote/],
  ['a stray quote', 'y,g\n1,a\n0,"b"c\n1,"c"\n', /Line 3 has a quote/],
  ['a long row between spaces', 'y g\n1 a\n0 New York\n1 b\n', /Line 3 has 3 fields.*a space/],
  ['a name with a space', 'y dose mg\n1 2\n0 3\n', /Line 2 has 2 fields, but the header on line 1 has 3/],
  ['no header', '1,2\n0,3\n', /Line 1 holds numbers/],
  ['nothing', ' \n', /empty/],
  ['a row of totals', 'g,yes,no\na,1,2\nb,3,4\nTotal,4,6\n', /Line 4 .* totals/],
])('refuses %s', (_, text, message) => {
  expect(() => readCsv(text)).toThrow(message);
});

test('keeps quoted delimiters, quotes and line breaks, and counts lines past them', () => {
  const table = readCsv('y,g\n1, "a, ""b"", c"\n0,"d\r\ne"\n\n1,f; g\n');
  expect(contentOf(table).g).toEqual(['a, "b", c', 'd\ne', 'f; g']);
  expect([...table.lines]).toEqual([2, 3, 6]);
});

test('keeps spaces and escaped quotes inside quoted fields between spaces', () => {
  expect(read('"y" "g"\n1 "a,  b"\n0 "5\\" disk"\n1 "#2"\n').g).toEqual(['a,  b', '5" disk', '#2']);
});

test('takes neither a header nor data for a comment', () => {
  expect(read('#,y\n1,0\n2,1\n')).toEqual({ '#': [1, 2], y: [0, 1] });
  expect(read('# of kids,y\n1,0\n2,1\n')).toEqual({ '# of kids': [1, 2], y: [0, 1] });
  expect(read('colour,y\n#fff,0\n# 2,1\n').colour).toEqual(['#fff', '# 2']);
  expect(read('#id,g\n#a,x\n#b,z\n')).toEqual({ '#id': ['#a', '#b'], g: ['x', 'z'] });
});

test('keeps odd, repeated and missing names', () => {
  const { columns } = readCsv('y,dose mg,2020,__proto__,y,,z\n1,2,3,4,5,6,7\n0,2,3,4,5,6,7\n');
  expect(columns.map(({ name }) => name)).toEqual(['y', 'dose mg', '2020', '__proto__', 'y', 'column6', 'z']);
});

test('does not take a row of text for the header', () => {
  expect(read('y,,g\nno,p,a\nyes,q,b\nno,p,b\n').y).toEqual(['no', 'yes', 'no']);
  expect(read('y,g\nno,a\n\nyes,b\nno,c\n').g).toEqual(['a', 'b', 'c']);
});

test('reads one column, and a header alone', () => {
  expect(read('y\n1\n0\n')).toEqual({ y: [1, 0] });
  expect(read('g\na; b\nc\nd\n')).toEqual({ g: ['a; b', 'c', 'd'] });
  expect(read('age group\n18 to 24\n25 to 34\n')).toEqual({ 'age group': ['18 to 24', '25 to 34'] });
  expect(read('y;x\n')).toEqual({ y: [], x: [] });
});

test('reads past very many empty lines, and a field of very many quotes', () => {
  expect(read(`${'\n'.repeat(70_000)}y\n1\n`)).toEqual({ y: [1] });
  expect(read(`y,g\n1, "${'""'.repeat(4e6)}"\n`).g[0].length).toBe(4e6);
}, 30_000);

test('refuses a row, or a header, past the limits', () => {
  expect(() => readCsv(`y,g\n1,"${'a,\n'.repeat(limits.rowLength / 2)}`)).toThrow(/line 2.*never closed/);
  expect(() => readCsv('a,'.repeat(limits.tableColumns + 1))).toThrow(/Too many columns/);
});

test('reads a line with quotes as it reads one without', () => {
  const cell = fc.constantFrom('', ' ', '1', '-0.50', '1e3', '-', 'NA', 'a', ' é ', '\u00a0', '12345678901234567.5');
  const property = fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1 }), (rows) => {
    const text = (quote) => `y,x\n${rows.map((row) => `${row.map((each) => quote + each + quote)}\n`).join('')}`;
    expect(readCsv(text(''))).toEqual(readCsv(text('"')));
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});

test('gives the same table wherever the pieces of a long text end', () => {
  const rows = Array.from({ length: 12_000 }, (_, i) => [i, ['a', 'b, c', 'd\n"e"'][i % 3]]);
  const text = `i,g\r\n${rows.map(([i, g]) => `${i}, "${g.replaceAll('"', '""')}"\r\n`).join('')}`;
  const check = (size) => {
    const reader = new CsvReader();
    for (let at = 0; at < text.length; at += size) reader.write(text.slice(at, at + size));
    const table = reader.finish();
    expect(contentOf(table)).toEqual({ i: rows.map(([i]) => i), g: rows.map(([, g]) => g) });
    expect(table.lines.at(-1)).toBe(16_000);
  };
  for (const size of [1, 2, 7]) check(size);
  fc.assert(fc.property(fc.integer({ min: 3, max: 100_000 }), check), { seed: 1, numRuns: 10 });
});

test('counts lines past more blank ones than a row may have characters', () => {
  const table = readCsv(`${'\n'.repeat(limits.rowLength + 100_000)}y;x${'\n'.repeat(300)}1;2,5\n`);
  expect([contentOf(table), table.lines[0]]).toEqual([{ y: [1], x: [2.5] }, limits.rowLength + 100_301]);
});

test('refuses a file far past the limits from its first part', () => {
  const start = `y,x\n${'1,0.123456789012\n'.repeat(300_000)}`;
  expect(() => new CsvReader().write(start, 1 / 200)).toThrow(/Too many rows.*size of the file/);
});
