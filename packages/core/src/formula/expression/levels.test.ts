import { expect, test } from 'vitest';
import { B, expectNear, failure } from '../../../test/helpers.ts';
import { check, compareFormulas, fit, fitGroups, fittedCurve, predict } from '../../index.ts';
import { filterRows } from '../../internal.ts';

const mle = { method: 'mle' } as const;
const probabilities = (model, rows) => predict(model, rows).predictions.map(({ estimate }) => estimate);
const near = (values) => values.map((value) => expect.closeTo(value, 8));
const twoGroups = (first, second) => fit('y ~ g', { y: B.y, g: B.x.map((x) => (x <= 4 ? first : second)) }, mle);

test('new data may spell a level in any way that a reader would merge', () => {
  const model = twoGroups('Male', 'Not stated');
  expect(probabilities(model, { g: ['male', 'NOT  STATED.'] })).toEqual(near([1 / 4, 3 / 4]));
  expect(failure(() => predict(twoGroups('AA', 'Bb'), { g: ['aa'] })).code).toBe('unseen-level');
  expect(failure(() => predict(twoGroups('AABB', 'AaBb'), { g: ['aAbB'] })).code).toBe('unseen-level');
});

const kids = { y: [0, 1, 0, 0, 1, 1, 1, 0, 1], k: ['0', '0', '1', '1', '1', '3+', '3+', '3+', null] };

test('factor() takes a column of numbers and words as levels', () => {
  expect(failure(() => fit('y ~ k', kids)).message).toMatch(/"3\+".*factor\(\)/);
  expect(failure(() => fit('y ~ k + factor(k)', kids)).code).toBe('invalid-cell');
  const model = fit('y ~ factor(k)', kids, mle);
  expect(probabilities(model, { k: [0, 1, '3+'] })).toEqual(near([1 / 2, 1 / 3, 2 / 3]));
  expect(probabilities(model, { k: [1] })).toEqual(near([1 / 3]));
  expectNear(check(model, { heldOut: kids }).deviance.model, model.deviance, 1e-8);
  expect(compareFormulas(['y ~ 1', 'y ~ factor(k)'], kids, mle).n).toBe(8);
  expect(filterRows(kids, 'factor(k) == "3+"').rowCount).toBe(3);
  expect(fitGroups('y ~ 1', kids, { ...mle, by: 'k' }).groups.map(({ group }) => group)).toEqual(['0', '1', '3+']);
});

test('factor() takes dates as levels, but not a spreadsheet error', () => {
  const day = B.x.map((x) => (x <= 4 ? '2024-01-05' : '2024-06-05'));
  expect(fit('y ~ factor(day)', { ...B, day }, mle).estimates).toEqual(near([-Math.log(3), Math.log(9)]));
  expect(failure(() => fit('y ~ factor(k)', { y: [0, 1, 1], k: [1, 2, '#N/A'] })).code).toBe('invalid-cell');
});

test('a curve passes over an interval that holds no rows', () => {
  const model = fit('y ~ cut(x, c(0, 4, 4.9, 8))', B, mle);
  const { points } = fittedCurve(model, { points: 15 });
  expect(points.map(({ estimate }) => estimate)).toEqual(near([...Array(7).fill(1 / 4), ...Array(7).fill(3 / 4)]));
});
