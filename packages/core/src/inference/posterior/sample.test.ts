import { expect, test } from 'vitest';
import { B, dataset, expectNear, failure } from '../../../test/helpers.ts';
import { fit, monitored, summary } from '../../index.ts';
import { linkValues } from '../../numeric/kernel/link-values.ts';
import { thirdDerivatives } from './remainder-bounds.ts';

const wells = dataset('wells.csv');
const codes = ({ warnings }) => warnings.map(({ code }) => code);

test('a seed fixes the draws, and another changes them', () => {
  expect(fit('y ~ x', B).draws).toEqual(fit('y ~ x', B).draws);
  expect(fit('y ~ x', B, { seed: 2 }).draws[0][0]).not.toBe(fit('y ~ x', B).draws[0][0]);
});

test('the default subsamples many rows of low leverage, and reads all of few', () => {
  expect(fit('switch ~ dist100 + arsenic', wells).sampling.sampler).toBe('subsampling');
  expect(fit('switch ~ dist100', wells, { where: 'arsenic > 4' }).sampling.sampler).toBe('split-hmc');
});

test('a level with one outcome, whose posterior is half a Gaussian, needs no second attempt', () => {
  const data = { x: [0, 0, 1], y: [0, 1, 1], w: [50, 50, 30] };
  const model = fit('y ~ x', data, { weights: 'w', prior: 'normal(0, 3000)', center: false });
  expect(model.sampling).toEqual({ sampler: 'split-hmc', attempts: 1, divergences: 0 });
  const { estimate, mcseMean } = summary(model).coefficients[1];
  expectNear(estimate, 3000 * Math.sqrt(2 / Math.PI), 4 * mcseMean);
});

test('the default goes on to NUTS in a narrow cone of separating lines', () => {
  const data = { x: [1, 2, 3, 4, 5, 6], z: [1, 3, 2, 2, 3, 1], y: [0, 0, 0, 1, 1, 1] };
  const model = fit('y ~ x + z', data, { prior: 'normal(0, 300)', priorIntercept: 'normal(0, 300)' });
  expect(model.sampling.sampler).toBe('nuts');
});

test('what still fails is the first warning', () => {
  const model = fit('y ~ x', { x: [1, 2, 3, 4], y: [0, 0, 1, 1] }, { draws: 30, chains: 2 });
  expect(codes(model)[0]).toMatch(/high-rhat|low-ess/);
  expect(codes(model)).toContain('separation');
});

test('a fit is plain data', () => {
  const model = fit('y ~ x', B);
  expect(structuredClone(model)).toEqual(model);
});

test('too many draws or trials, or too much work, are refused', () => {
  expect(failure(() => fit('cbind(a, b) ~ 1', { a: [1e15], b: [1e15] })).code).toBe('limit-exceeded');
  expect(failure(() => fit('switch ~ .', wells, { chains: 64, draws: 250_000 })).code).toBe('limit-exceeded');
  expect(failure(() => monitored({ maxWork: 1e6 }, () => fit('y ~ x', B))).code).toBe('limit-exceeded');
});

test.each(Object.entries(thirdDerivatives))(
  "the %s link's third derivative is within its bound",
  (link, thirdDerivative) => {
    const curvatures = linkValues(
      link,
      'curvature',
      Array.from({ length: 8001 }, (_, i) => (i - 4000) / 100),
    );
    const steepest = Math.max(...curvatures.slice(1).map((value, i) => Math.abs(value - curvatures[i]) * 100));
    expect(steepest).toBeLessThanOrEqual(thirdDerivative);
    expect(steepest).toBeGreaterThan(0.99 * thirdDerivative);
  },
);
