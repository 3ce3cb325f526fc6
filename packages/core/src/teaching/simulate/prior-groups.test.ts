import { expect, test } from 'vitest';
import { expectNear, failure } from '../../../test/helpers.ts';
import { priorPredictive } from '../../index.ts';

const draws = 8000;
const variance = (values, centre = 0) => values.reduce((total, x) => total + (x - centre) ** 2, 0) / values.length;
const rows = (count, make) => Array.from({ length: count }, (_, i) => make(i));

test("sds follow their prior in the columns' own units, and correlations LKJ(1)", () => {
  // Both columns have mean zero, and x has an sd of 10 * sqrt(40 / 39).
  const data = rows(40, (i) => ({ y: +(i % 3 === 0), x: i % 2 ? 10 : -10, z: i & 2 ? 1 : -1, g: i >> 2 }));
  const { variation } = priorPredictive('y ~ (1 + x + z | g)', data, { draws, priorSd: 'exponential(2)' });
  expectNear(variation[0].median, Math.LN2 / 2, 0.02);
  expectNear(variation[1].median, Math.LN2 / 2 / (10 * Math.sqrt(40 / 39)), 0.002);
  // In three dimensions every correlation has the variance 1/4.
  expect(variation.slice(3)).toHaveLength(3);
  for (const correlation of variation.slice(3)) expectNear(variance(correlation.draws), 1 / 4, 0.01);
});

test("a group's rows share its effect, and groups are independent", () => {
  // With the probit link and an sd of 1, each group's probability is uniform, so a mean of 6 has the variance 1/72.
  const data = rows(12, (i) => ({ yes: 5000, no: 5000, g: i % 6, x: i }));
  const options = { draws, link: 'probit', prior: 'normal(0, 1e-9)', priorIntercept: 'normal(0, 1e-9)' };
  const result = priorPredictive('cbind(yes, no) ~ x + (1 | g)', data, { ...options, priorSd: 'normal(1, 1e-9)' });
  expectNear(72 * variance(result.simulatedShare.draws, 0.5), 1, 0.05);
  for (const { share } of result.probabilities) expectNear(share, 0.05, 0.002);
});

test('a prior with nothing above zero is refused', () => {
  const data = rows(12, (i) => ({ y: i % 2, g: i % 3 }));
  expect(failure(() => priorPredictive('y ~ (1 | g)', data, { priorSd: 'normal(-50, 1)' })).code).toBe(
    'invalid-option',
  );
});
