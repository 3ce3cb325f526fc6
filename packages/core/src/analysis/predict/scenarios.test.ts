import { describe, expect, test } from 'vitest';
import { B, dataset, expectNear, failure } from '../../../test/helpers.ts';
import {
  fit,
  fittedCurve,
  latentView,
  loadModel,
  predict,
  predictDifference,
  predictionGrid,
  predictorSummaries,
  saveModel,
} from '../../index.ts';

const mle = { method: 'mle' };
const data = { ...B, g: [...'ababbbab'], d: [1, 1, 0, 1, 0, 1, 1, 0], w: [1, 1, 1, 1, 1, 1, 1, 9] };
const fitted = fit('y ~ x + g + d', data, { weights: 'w' });

describe.each([
  ['a fit', fitted],
  ['a saved model', loadModel(saveModel(fitted))],
])('%s', (_, model) => {
  test('knows typical values, counting weights', () => {
    expect(predictorSummaries(model)).toEqual([
      { name: 'x', kind: 'range', typical: 6.25, mean: 6.25, sd: Math.sqrt(91 / 15), min: 1, max: 8 },
      { name: 'g', kind: 'levels', typical: 'b', values: ['a', 'b'] },
      { name: 'd', kind: 'levels', typical: 0, values: [0, 1] },
    ]);
  });

  test('makes grids', () => {
    expect(predictionGrid(model, { vary: ['x', 'g'], at: { d: 1 }, points: 3 })).toEqual(
      ['a', 'b'].flatMap((g) => [1, 4.5, 8].map((x) => ({ x, g, d: 1 }))),
    );
    expect(failure(() => predictionGrid(model, { at: { z: 1 } })).message).toMatch(/no predictor "z".*x.*g.*d/);
    const many = Array(2000).fill(1);
    expect(failure(() => predictionGrid(model, { at: { x: many, d: many } })).code).toBe('limit-exceeded');
  });

  test('compares scenarios, given as numbers or as typed', () => {
    const result = predictDifference(model, { x: 1 }, { x: '8' });
    expect(result.from.values).toEqual({ x: 1, g: 'b', d: 0 });
    expectNear(result.estimate, result.to.estimate - result.from.estimate, 1e-12);
    expect(predictDifference(model, {}, {})).toMatchObject({ estimate: 0, se: 0, probabilityPositive: 0 });
    expect(failure(() => predictDifference(model, { g: 'z' }, {})).code).toBe('unseen-level');
    expect(failure(() => predictDifference(model, { x: null }, {})).code).toBe('invalid-option');
  });

  test('gives a curve', () => {
    const curve = fittedCurve(model, { at: { g: 'a' } });
    expect(curve.held).toEqual({ g: 'a', d: 0 });
    expect(curve.points.at(-1)).toEqual({ x: 8, ...predict(model, [{ x: 8, g: 'a', d: 0 }]).predictions[0] });
    expect(curve.curves.map(({ length }) => length)).toEqual(Array(20).fill(101));
    expectNear(curve.curves[0][0], 1 / (1 + Math.exp(-model.draws[0][0] - model.draws[1][0])), 1e-12);
    expect(curve.observed === null).toBe(model !== fitted);
  });
});

test('a classical difference of two proportions has the textbook standard error', () => {
  const model = fit('cbind(yes, no) ~ g', { yes: [10, 20], no: [40, 40], g: ['a', 'b'] }, mle);
  const { estimate, se } = predictDifference(model, { g: 'a' }, { g: 'b' });
  expectNear(estimate, 1 / 3 - 1 / 5, 1e-9);
  expectNear(se, Math.sqrt(0.16 / 50 + 2 / 9 / 60), 1e-9);
});

test('observed outcomes are all there, or thinned in proportion', () => {
  const { observed } = fittedCurve(fit('y ~ x', B, mle));
  expect(observed).toEqual({ x: [1, 2, 4, 6, 3, 5, 7, 8], y: [0, 0, 0, 0, 1, 1, 1, 1], total: 8, thinned: false });
  expect(fittedCurve(fitted, { predictor: 'g' }).observed.x.filter((level) => level === 0)).toHaveLength(3);
  const thinned = fittedCurve(fit('switch ~ dist100', dataset('wells.csv'), mle), { maxObserved: 302 }).observed;
  expect(thinned).toMatchObject({ total: 3020, thinned: true });
  expectNear(thinned.y.filter(Boolean).length, 173.7, 1);
});

test('the latent error of the cloglog link is skewed the right way', () => {
  const { centre, z, density } = latentView(fit('y ~ x', B, { ...mle, link: 'cloglog' }), { points: 2000 });
  const strips = z.slice(1).map((end, i) => (z[i] >= 0 ? ((end - z[i]) * (density[i] + density[i + 1])) / 2 : 0));
  expectNear(
    strips.reduce((a, b) => a + b),
    1 - Math.exp(-Math.exp(centre)),
    0.01,
  );
});
