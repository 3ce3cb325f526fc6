import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expit, file, folder, output, shell } from '../../test/run.ts';

const read = (name) => readFileSync(join(folder, name), 'utf8');
const rows = Array.from({ length: 80 }, (_, i) => `${+(i % 3 === 0)},${i === 5 ? -99 : i % 7}`);
const data = file("it's here.csv", `y,the dose\n${rows.join('\n')}\n`);
const formula = 'y ~ `the dose`';

test("a report's own command writes the same report", () => {
  const flags = ['--seed', '3', '--no-center', '--missing', '-99', '--threshold', '0.3,0.4', '--folds', '4'];
  output('report', data, formula, ...flags, '--title', 'A & B', '--output', 'r.html');
  const first = read('r.html');
  rmSync(join(folder, 'r.html'));
  expect(shell(/<code>(.*)<\/code>/.exec(first)[1].replaceAll('&amp;', '&')).status).toBe(0);
  expect(read('r.html')).toBe(first);
});

test('the built program writes Word and PNG', () => {
  output('report', 'example:nes92', 'rvote ~ income', '--output', 'r.docx');
  output('plot', 'loss', '--output', 'loss.png');
  expect([read('r.docx').slice(0, 2), read('loss.png').slice(1, 4)]).toEqual(['PK', 'PNG']);
});

test('a table is saved in the format of its extension, and its warnings are still shown', () => {
  const { stdout, stderr } = expit(
    'fit',
    'example:endometrial',
    'HG ~ NV + PI + EH',
    '--method',
    'firth',
    '--output',
    't.md',
  );
  expect([stdout, stderr]).toEqual(['', expect.stringMatching(/separat/i)]);
  // Heinze and Schemper (2002) give 2.93.
  expect(read('t.md')).toMatch(/^\| NV +\| +2\.9 \|/m);
});

test.each([['report'], ['fit'], ['effects'], ['compare'], ['check'], ['plot', 'curve']].map((words) => [words]))(
  '%s refuses an unknown extension before it reads the data',
  (words) => {
    const { status, stderr } = expit(...words, 'absent.csv', 'y ~ x', '--output', 'out.pdf');
    expect([status, stderr]).toEqual([2, expect.stringContaining('the extension chooses the format')]);
    expect(existsSync(join(folder, 'out.pdf'))).toBe(false);
  },
);
