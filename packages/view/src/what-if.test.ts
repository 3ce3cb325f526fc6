import { expect, test } from 'vitest';
import { scenarioFor, stepSize, stepValue, stillApplies } from './what-if.ts';

const dose = { name: 'dose', kind: 'range', min: 0.51, max: 9.65, typical: 1.657 };
const site = { name: 'constructor', kind: 'levels', values: ['a', 'b', 'c'], typical: 'b' };

test('steps land on round numbers and stop at the ends', () => {
  expect([1, -1, 5, -100, 100].map((steps) => stepValue(dose, 1.657, steps))).toEqual([1.8, 1.6, 2.6, 0.51, 9.65]);
  expect([1, -1].map((steps) => stepValue(dose, 1.4, steps))).toEqual([1.6, 1.2]);
  expect([1, -1].map((steps) => stepValue(dose, 20, steps))).toEqual([20, 19.8]);
  expect([stepValue(dose, 1.399, 1), stepValue(dose, 1.401, -1)]).toEqual([1.6, 1.2]);
  expect([stepSize({ min: 1, max: 5 }), stepSize({ min: 0, max: 2 })]).toEqual([1, 0.05]);
});

test('levels go round', () => {
  expect([stepValue(site, 'c', 1), stepValue(site, 'a', -1)]).toEqual(['a', 'c']);
});

test('values that a model cannot take give way to typical ones', () => {
  expect(scenarioFor([dose, site], { dose: 3, other: 1 })).toEqual({ dose: 3, constructor: 'b' });
  expect(scenarioFor([dose, site], { dose: 'a', constructor: 'z' })).toEqual({ dose: 1.657, constructor: 'b' });
});

test('a pinned scenario applies only while no value of it would change', () => {
  const pinned = { dose: 3, constructor: 'c' };
  const models = [
    [dose, site],
    [dose],
    [dose, { ...site, values: ['a', 'b'] }],
    [dose, site, { ...dose, name: 'age' }],
  ];
  expect(models.map((predictors) => stillApplies(predictors, pinned))).toEqual([true, false, false, false]);
});
