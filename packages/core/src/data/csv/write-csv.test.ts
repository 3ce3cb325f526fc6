import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contentOf } from '../../../test/tables.ts';
import { withLimits } from '../../runtime/limits.ts';
import { readCsv } from './read-csv.ts';
import { csvPieces, writeCsv } from './write-csv.ts';

test('quotes text, leaves missing cells empty and changes no text', () => {
  const rows = [
    { 'a,b': 'say "hi"', n: -1.5, ok: true },
    { 'a,b': '007', n: Number.NaN, ok: null },
  ];
  expect(writeCsv(rows)).toBe('"a,b",n,ok\n"say ""hi""",-1.5,TRUE\n007,,\n');
});

test('keeps names and cells from running as formulas', () => {
  const text = writeCsv({ '=name': ['=1+1', '+A1', '-2+3', '@SUM(1)', '\t=1', ' =1', 'a;=1', '-2'] });
  expect(text).toBe(`'=name\n'=1+1\n'+A1\n'-2+3\n'@SUM(1)\n"'\t=1"\n' =1\n"a;=1"\n-2\n`);
});

test('writes a table as it was read', () => {
  const text = 'y,g,x\nTRUE,"a, b",1\n,c,-Inf\nFALSE,,0.1\nNA,NA,NA\n';
  expect(writeCsv(readCsv(text))).toBe(text);
});

test('loses no row and no digit', () => {
  const property = fc.property(fc.array(fc.option(fc.double({ noNaN: true }).map((value) => value + 0))), (x) => {
    expect(contentOf(readCsv(writeCsv({ x })))).toEqual({ x });
  });
  fc.assert(property, { seed: 3 });
});

test('a long table comes in pieces of whole lines, and as one text it is refused past the limit', () => {
  const x = Array.from({ length: 40_000 }, (_, i) => i);
  const pieces = [...csvPieces({ x })];
  expect(pieces.length).toBeGreaterThan(1);
  expect(pieces.every((piece) => piece.endsWith('\n'))).toBe(true);
  expect(pieces.join('')).toBe(`x\n${x.join('\n')}\n`);
  expect(() => withLimits({ markupBytes: 1000 }, () => writeCsv({ x }))).toThrow('Too many characters');
});
