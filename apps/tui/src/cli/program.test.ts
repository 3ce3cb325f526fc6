import { spawnSync } from 'node:child_process';
import { existsSync, linkSync, lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { commandLine, typeScriptCode } from '@expit/report';
import { expect, test } from 'vitest';
import { expit, file, folder, json, output, shell } from '../../test/run.ts';

const CSV = 'x,y,g\n1,0,a\n2,0,b\n3,1,c\n4,0,a\n5,1,b\n6,0,c\n7,1,a\n8,1,b\n';
const data = file('b.csv', CSV);
const read = (name) => readFileSync(join(folder, name), 'utf8');

test.each([
  [1, /no such file/, 'fit', 'nope.csv', 'y ~ x'],
  [1, /it is a folder/, 'describe', '.'],
  [1, /no column "xx".*\n {2}y ~ xx\n {6}\^/, 'fit', data, 'y ~ xx'],
  [1, /"a", "b"|a, b/, 'fit', data, 'g ~ x'],
  [1, /\n {2}y ~ x \+\n {9}\^/, 'fit', data, 'y ~ x +'],
  [1, /[Nn]o row/, 'fit', data, 'y ~ x', '--where', 'x > 100'],
  [1, /separation/, 'fit', data, 'x > 4 ~ x', '--method', 'mle'],
  [1, /not a saved expit model/, 'predict', data],
  [2, /--max-refits must be a/, 'loo', 'nope.csv', 'y ~ x', '--max-refits', 'many'],
  [2, /--method must be one of bayes, mle, firth/, 'fit', data, 'y ~ x', '--method', 'ols'],
  [2, /Did you mean --seed/, 'fit', data, 'y ~ x', '--sede', '1'],
  [2, /goes in quotes/, 'fit', data, 'y', '~', 'x'],
  [2, /missing required argument 'FORMULA'/, 'fit', data],
  [2, /"fti" is not a command/, 'fti', data, 'y ~ x'],
  [2, /cannot be used with/, 'fit', data, 'y ~ x', '--by', 'g', '--save', 'm.json'],
  [2, /makes no draws/, 'fit', data, 'y ~ x', '--method', 'mle', '--save-draws', 'd.csv'],
  [2, /Write it as/, 'predict', 'm.json', '--row', '3'],
])('exits with %i and one message: %s', (expected, message, ...args) => {
  const { status, stdout, stderr } = expit(...args);
  expect({ status, stdout }).toEqual({ status: expected, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr.match(/^error: /gm)).toHaveLength(1);
  expect(stderr).not.toMatch(/\n\s+at |unexpectedly/);
});

test('never writes over an input, by any name', () => {
  symlinkSync(data, join(folder, 'soft.csv'));
  linkSync(join(folder, data), join(folder, 'hard.csv'));
  for (const name of [data, './b.csv', 'soft.csv', 'hard.csv'])
    expect(expit('fit', data, 'y ~ x', '--save', name).status).toBe(2);
  expect(shell("expit fit - 'y ~ x' --save-draws b.csv < b.csv").status).toBe(2);
  expect(expit('fit', data, 'y ~ x', '--save', 'same', '--save-draws', './same').status).toBe(2);
  output('fit', data, 'y ~ x', '--save', 'kept.json');
  for (const name of ['kept.json', 'soft.csv'])
    expect(expit('predict', 'kept.json', data, '--output', name).status).toBe(2);
  expect([read(data), existsSync(join(folder, 'same'))]).toEqual([CSV, false]);
});

test('a failed fit leaves the old file, and a good one replaces it through a link', () => {
  symlinkSync(file('old.json', 'old'), join(folder, 'latest.json'));
  expect(expit('fit', data, 'y ~ nope', '--save', 'latest.json').status).toBe(1);
  expect(read('old.json')).toBe('old');
  output('fit', data, 'y ~ x', '--save', 'latest.json', '--save-draws', 'draws.csv');
  expect(JSON.parse(read('old.json')).version).toBe(2);
  expect(lstatSync(join(folder, 'latest.json')).isSymbolicLink()).toBe(true);
  expect(read('draws.csv').split('\n')).toHaveLength(4002);
  expect(readdirSync(folder).filter((name) => name.endsWith('.tmp'))).toEqual([]);
});

test('reads standard input, and is quiet when its reader leaves', () => {
  expect(shell("expit fit - 'y ~ x' < b.csv").stdout).toBe(output('fit', data, 'y ~ x'));
  expect(shell('set -o pipefail; expit simulate --n 100000 | head -1')).toMatchObject({
    status: 0,
    stdout: 'y,x\n',
    stderr: '',
  });
});

test('the command and the program that are shown reproduce a result', () => {
  const name = file("-it's $(touch run)\n.csv", CSV.replace('x', "x's"));
  const formula = "y ~ `x's`";
  const options = { prior: ['normal(0, 1)'], center: false, seed: 7, chains: 4, where: 'g != "c"' };
  const line = commandLine({ command: 'fit', data: name, formulas: [formula], options });
  const expected = json(
    'fit',
    `./${name}`,
    formula,
    '--prior',
    'normal(0, 1)',
    '--no-center',
    '--seed',
    '7',
    '--where',
    'g != "c"',
  );
  expect(line).not.toMatch(/chains|\n/);
  expect(JSON.parse(shell(`${line} --json`).stdout)).toEqual(expected);
  const code = typeScriptCode({ command: 'fit', data: join(folder, name), formulas: [formula], options });
  const input = `console.dir = (result) => process.stdout.write(JSON.stringify(result));\n${code}`;
  const { stdout } = spawnSync(process.execPath, ['--input-type=module'], { input, cwd: import.meta.dirname });
  expect(JSON.parse(stdout)).toEqual(expected);
});
