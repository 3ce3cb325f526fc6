import { expect, test } from 'vitest';
import { fixtureText } from '../../../test/fixtures.ts';
import { B, dataset, expectNear, failure } from '../../../test/helpers.ts';
import { compare, compareFormulas, fit, loo } from '../../index.ts';
import { chiSquareTail } from '../../numeric/distributions.ts';

const wells = dataset('wells.csv');
const birthwt = dataset('birthwt.csv');
const formulas = ['switch ~ dist100', 'switch ~ dist100 + arsenic'];
const MLE = { method: 'mle' };

test('the wells models are ranked as in R', () => {
  const [best, other] = compare({ near: fit(formulas[0], wells), both: fit(formulas[1], wells) }).models;
  expect([best, other]).toMatchObject([
    { name: 'both', elpdDiff: 0, diffSe: 0, standing: 'best' },
    { standing: 'worse' },
  ]);
  expectNear(other.elpdDiff, -71.68, 0.5);
  expectNear(other.diffSe, 12.145, 0.1);
  expectNear(best.weight, 0.94, 0.01);
});

test("classical fits are ranked by AIC and tested as by R's anova", () => {
  const { models, tests } = compareFormulas(formulas, wells, MLE);
  expectNear(models[1].aicDiff, 4080.23782428 - 3936.66826625, 1e-6);
  expect(tests).toMatchObject([{ smaller: formulas[0], larger: formulas[1], df: 1 }]);
  expectNear(tests[0].statistic, 4076.23782428 - 3930.66826625, 1e-6);
});

test('nesting is found from the columns, not from their names', () => {
  const degrees = (...terms) =>
    compareFormulas(
      terms.map((term) => `low ~ ${term}`),
      birthwt,
      MLE,
    ).tests.map(({ df }) => df);
  expect(degrees('age', 'poly(age, 3)')).toEqual([2]);
  expect(degrees('smoke + offset(lwt / 100)', 'smoke + lwt')).toEqual([1]);
  expect(degrees('age', 'log(age) + lwt')).toEqual([]);
  expect(degrees('age + offset(smoke)', 'age + lwt')).toEqual([]);
});

test('chi-square tails are those of the tables', () => {
  for (const [degrees, x] of [
    [1, 3.841458821],
    [2, 5.991464547],
    [5, 11.07049769],
    [100, 124.3421134],
  ]) {
    expectNear(chiSquareTail(x, degrees), 0.05, 1e-9);
  }
});

test('a prior may name a coefficient that only some of the models have', () => {
  const [plain, pinned] = [undefined, 'arsenic=normal(0, 0.0001)'].map((prior) =>
    compareFormulas(formulas, wells, { prior }),
  );
  expect([plain, pinned].map(({ models }) => models[1].standing)).toEqual(['worse', 'similar']);
  expect(failure(() => compareFormulas(formulas, wells, { prior: 'educ=flat' })).code).toBe('invalid-option');
});

test('cross-validating a proportion has its closed form', () => {
  const data = { yes: [4], no: [6] };
  const model = fit('cbind(yes, no) ~ 1', data, MLE);
  const expected = 4 * Math.log(3 / 9) + 6 * Math.log(5 / 9);
  for (const options of [{}, { exact: true }, { folds: 10 }]) expectNear(loo(model, options).elpd, expected, 1e-8);
  expect(failure(() => loo(model, { folds: 11 })).code).toBe('invalid-option');
});

test('folds are shared by the models compared', () => {
  const { models, method } = compare([fit(formulas[1], wells), fit(formulas[1], wells, { ...MLE, seed: 9 })], {
    folds: 5,
  });
  expect(method).toBe('kfold');
  expect(models[1].diffSe).toBeLessThan(0.1);
});

test('as many folds as rows give the leave-one-out score of R', () => {
  const model = fit('low ~ age + lwt + race + smoke', birthwt, MLE);
  expectNear(loo(model, { folds: 189 }).elpd, JSON.parse(fixtureText('reference/scores.json')).loo.logScore, 1e-5);
});

test('posteriors and classical fits are scored by one method, which is named', () => {
  const large = [fit(formulas[1], wells), fit(formulas[1], wells, MLE)];
  for (const fits of [large, large.toReversed()]) {
    const { method, folds, models } = compare(fits);
    expect({ method, folds }).toEqual({ method: 'kfold', folds: 10 });
    // On the same folds, so weak a prior makes next to no difference.
    expectNear(models[1].elpdDiff, 0, 0.2);
  }
  expect(compare([fit('low ~ lwt', birthwt), fit('low ~ lwt', birthwt, MLE)]).method).toBe('psis-and-exact');
});

test('a model that its likelihood-ratio test rejects is worse, however small the gap in AIC', () => {
  const { models } = compareFormulas(['low ~ 1', 'low ~ lwt'], birthwt, MLE);
  expect(models[1].standing).toBe('worse');
  expectNear(models[1].p, 0.01446, 1e-5);
});

test('a refit that has no estimate names the row left out', () => {
  const model = fit('y ~ x', { ...B, y: [0, 0, 0, 1, 0, 1, 1, 1] }, MLE);
  expect(failure(() => loo(model))).toMatchObject({
    code: 'separation',
    message: expect.stringContaining('without row 4'),
  });
});
