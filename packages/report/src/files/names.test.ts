// Names from a user's file stay text in every format.
import { effects, fit, readCsv } from '@expit/core';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { elements, parseXml, readDrawing } from '../../test/drawing.ts';
import { note, numberColumns, plainTable, textColumn } from '../document.ts';
import { fileFormats, formatOf, scaledPlot } from '../index.ts';
import { plotSvg, report, reportFile, tableFile } from './index.ts';

const NAMES = ['<script>', '&', '_', '|', '=1+1', '$&"\\x{', '[a](b)'];
const columns = [textColumn('<b>'), ...numberColumns('50%')];
const rows = NAMES.map((name) => [name, { value: -0.12345, text: '-0.12' }]);
const table = plainTable('names', columns, rows, 'a_b & c');
const blocks = [table, note('note', '#1 <i>')];
const data = { '<img src=x>': NAMES, yes: NAMES.map((_, k) => 5 + k), no: NAMES.map(() => 20) };
const FORMULA = 'cbind(yes, no) ~ `<img src=x>`';

const textsOf = (root, tag) => elements(root, tag).map((one) => one.textContent);
/** Our pages are also well-formed XML, so a name that broke out of its place would fail to parse. */
const pageOf = (html) => parseXml(html.replace('<!doctype html>', ''));

function wordOf(bytes) {
  const parts = Object.entries(unzipSync(bytes)).filter(([name]) => /\.(xml|rels|svg)$/.test(name));
  return Object.fromEntries(parts.map(([name, part]) => [name, parseXml(strFromU8(part))]))['word/document.xml'];
}

test('in HTML', async () => {
  const page = pageOf(await tableFile(blocks, 'html'));
  const cells = textsOf(page, 'td').filter((_, i) => i % 2 === 0);
  // A word joiner keeps a spreadsheet from running a pasted formula.
  expect(cells).toEqual(NAMES.map((name) => name.replace(/^=/, '\u2060=')));
  expect([textsOf(page, 'th'), textsOf(page, 'caption'), textsOf(page, 'p')]).toEqual([
    ['<b>', '50%'],
    ['a_b & c'],
    ['#1 <i>'],
  ]);
});

test('in Word', async () => {
  const document = wordOf(await tableFile(blocks, 'docx'));
  expect(textsOf(document, 'w:tc')).toEqual(['<b>', '50%', ...NAMES.flatMap((name) => [name, '-0.12'])]);
});

test('in Markdown', async () => {
  const lines = (await tableFile(blocks, 'md')).split('\n').map((line) => line.replace(/ +/g, ' '));
  expect(lines.slice(4, 11)).toEqual(
    ['\\<script\\>', '\\&', '\\_', '\\|', '=1+1', '\\$\\&"\\\\x{', '\\[a\\](b)'].map((name) => `| ${name} | -0.12 |`),
  );
  expect([lines[0], lines[12]]).toEqual(['a\\_b \\& c', '\\#1 \\<i\\>']);
});

test('in LaTeX', async () => {
  const text = await tableFile(blocks, 'tex');
  const escaped = [
    '\\textless{}script\\textgreater{}',
    '\\&',
    '\\_',
    '\\textbar{}',
    '=1+1',
    '\\$\\&"\\textbackslash{}x\\{',
    '{[}a](b)',
  ];
  expect(text).toContain(escaped.map((name) => `${name} & $-$0.12 \\\\`).join('\n'));
  for (const part of ['\\caption{a\\_b \\& c}', '50\\%', '\\#1']) expect(text).toContain(part);
});

test('in CSV, with numbers unrounded', async () => {
  const text = await tableFile(blocks, 'csv');
  expect(text).not.toMatch(/^"?=/m);
  expect(text).toMatch(/^"?'=1\+1"?,-0\.12345$/m);
  expect(readCsv(text).rowCount).toBe(NAMES.length);
});

test('CSV loses none of several tables', async () => {
  const first = plainTable('a', [textColumn('Name'), ...numberColumns('p')], [['x', { value: 1, text: '' }]], 'One');
  const second = plainTable('b', numberColumns('q', 'p'), [[2, 3].map((value) => ({ value, text: '' }))], 'Two');
  expect(await tableFile([first, second], 'csv')).toBe('Table,Name,p,q\nOne,x,1,\nTwo,,3,2\n');
});

test('in SVG, where control characters are spelled out', () => {
  const model = fit(FORMULA, data, { method: 'mle' });
  const plot = scaledPlot([effects(model)], 'odds', undefined, [model.encoding]);
  const drawing = readDrawing(plotSvg(plot, { title: '</svg>\u0000\u202e' }));
  expect(drawing.words('y-ticks')).toEqual(expect.arrayContaining(NAMES));
  expect(drawing.words('title')).toEqual(['</svg>\\u0000\\u202e']);
});

test('in a whole report', async () => {
  const whole = report(FORMULA, data, { method: 'mle', title: '</title><script>', data: '<a>.csv' });
  const page = pageOf(await reportFile(whole, 'html'));
  expect(['script', 'img', 'a'].flatMap((tag) => elements(page, tag))).toEqual([]);
  expect(textsOf(page, 'h1')).toEqual(['</title><script>']);
  expect(textsOf(page, 'text')).toEqual(expect.arrayContaining(NAMES));
  const words = textsOf(wordOf(await reportFile(whole, 'docx')), 'w:t').join(' ');
  expect(NAMES.filter((name) => !words.includes(name))).toEqual([]);
});

test('an unknown extension is refused, with the known ones', () => {
  expect(formatOf('Figure 1.PNG', fileFormats.figure)).toBe('png');
  expect(() => formatOf('f.svg.pdf', fileFormats.figure)).toThrow('Use .svg or .png.');
});
