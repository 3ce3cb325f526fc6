import { expect, test } from 'vitest';
import { expit, file, output } from '../../test/run.ts';

const MLE = ['--method', 'mle', '--interval', 'wald'];

test('a typed row shows every value that was filled in, however many there are', () => {
  const names = ['age', 'lwt', 'race', 'smoke', 'ptl', 'ht', 'ui', 'ftv'];
  const saved = 'wide.json';
  output('fit', 'example:birthwt', `low ~ ${names.join(' + ')}`, ...MLE, '--save', saved);
  const printed = output('predict', saved, '--row', 'age=20').replace(/\s+/g, ' ');
  for (const name of names) expect(printed).toContain(`${name} = `);
});

test('a typed row without a group, beside one with it, is in a new group', () => {
  const saved = 'districts.json';
  output('fit', 'example:contraception', 'use ~ urban + (1 | district)', ...MLE, '--save', saved);
  const predicted = (...args) => JSON.parse(output('predict', saved, '--json', ...args)).predictions;
  expect(predicted('--row', 'urban=no', '--row', 'district=14')[0]).toEqual(predicted('--groups', 'new')[0]);
  expect(output('predict', saved, '--groups', 'typical')).toContain('a typical district');
});

test('odds ratios are in the JSON of a fit that asks for them', () => {
  // Of 74 smokers 30 had a light baby, and of 115 others 29.
  const { oddsRatios } = JSON.parse(output('fit', 'example:birthwt', 'low ~ smoke', ...MLE, '--odds-ratios', '--json'));
  expect(oddsRatios[0].estimate).toBeCloseTo(30 / 44 / (29 / 86), 6);
});

test('long ids and codes that look like numbers are printed as they were typed', () => {
  const lines = [0, 0, 0, 1, 0, 1, 1, 1, 1, 0].map((y, k) => `${y},${40010000001 + k},${k % 2 ? '250.1' : '250.10'}`);
  const data = file('codes.csv', `y,id,code\n${lines.join('\n')}\n`);
  expit('fit', data, 'y ~ factor(code)', ...MLE, '--save', 'codes.json');
  const printed = expit('predict', 'codes.json', data, '--csv').stdout.trim().split('\n').slice(1);
  expect(printed.map((line) => line.split(',', 3).join())).toEqual(lines);
});
