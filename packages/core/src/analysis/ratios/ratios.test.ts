import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixtureText } from '../../../test/fixtures.ts';
import { dataset, expectNear, failure } from '../../../test/helpers.ts';
import { effects, fit, fitGroups, predict, predictDraws, table } from '../../index.ts';
import { Random } from '../../numeric/random.ts';
import { contourProbability } from './posterior-tails.ts';

const { curves, bends } = JSON.parse(fixtureText('reference/tables.json'));
const birthwt = dataset('birthwt.csv');
const WALD = { method: 'mle', interval: 'wald' };
const read = (formula, data, options = WALD, reference = undefined) =>
  effects(fit(formula, data, options), { at: 'mean', reference });

test.each(curves)("$formula has R's profile limits and test of non-linearity", (expected) => {
  const found = read(expected.formula, dataset(expected.data), { method: 'mle' }, expected.reference);
  expectNear(found.curves[0].nonLinearity.statistic, expected.statistic, 1e-5);
  expect(found.curves[0].nonLinearity.df).toBe(expected.df);
  for (const { name, p: _, ...ratio } of expected.ratios) {
    const own = found.oddsRatios.find((one) => one.name === name);
    for (const part in ratio) expectNear(Math.log(own[part] / ratio[part]), 0, 1e-4, `${name} ${part}`);
  }
});

test.each(bends)("$formula with $options has R's test of non-linearity", ({ data, formula, options, p }) => {
  const { nonLinearity } = read(formula, dataset(data), { ...options, interval: 'wald' }).curves[0];
  expectNear(Math.log(nonLinearity.p), Math.log(p), formula.includes('|') ? 0.01 : 1e-4);
});

test("a curve's ratios are differences of predictions, wherever the data lie and however it is written", () => {
  const forms = ['ns(x, 4)', 'bs(x, 5)', 'rcs(x, 4)', 'poly(x, 4)', 'x + I(x^2)', 'x + ns(x, 3)', 'ns(x, 3) * g'];
  const inputs = [
    fc.constantFrom(...forms),
    fc.constantFrom(0, 1990, -50),
    fc.constantFrom(1, 0.01, 300),
    fc.nat(),
  ] as const;
  const property = fc.property(...inputs, (form, origin, unit, seed) => {
    const random = new Random(seed);
    const rows = Array.from({ length: 400 }, (_, i) => {
      const z = Math.exp(random.normal() / 2);
      return { x: unit * (origin + 10 * z), g: 'ab'[i % 2], y: +(random.uniform() < 1 / (1 + z)) };
    });
    const model = fit(`y ~ ${form}`, rows, WALD);
    const { oddsRatios, curves } = effects(model, { at: 'mean' });
    const own = oddsRatios.filter(({ term }) => term === 'x');
    expect(own).toHaveLength(4);
    for (const { name, estimate } of own) {
      const points = /^x\[(.*) vs (.*)\]$/
        .exec(name)
        .slice(1)
        .map((x) => ({ x: +x, g: 'a' }));
      const [to, from] = predict(model, points, { scale: 'linear' }).predictions;
      expectNear(Math.log(estimate), to.estimate - from.estimate, 1e-7);
    }
    const straight = fit(form.endsWith('g') ? 'y ~ x * g' : 'y ~ x', rows, WALD);
    expectNear(curves[0].nonLinearity.statistic, straight.deviance - model.deviance, 1e-5);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('each ratio says where it applies, and no basis coefficient is among them', () => {
  const { oddsRatios, divideBy4 } = read('low ~ poly(age, 2) * smoke + lwt', birthwt);
  expect(
    oddsRatios.filter(({ name }) => !/(16|26|32) vs/.test(name)).map(({ name, applies }) => [name, applies]),
  ).toEqual([
    ['age[19 vs 23]', 'where smoke is 0'],
    ['smoke', 'where age is 23'],
    ['lwt', null],
    ['age[19 vs 23]:smoke', 'a ratio of odds ratios'],
  ]);
  expect(divideBy4.map(({ name }) => name)).toEqual(['lwt']);
  expect(read('low ~ race / ns(age, 2)', birthwt).oddsRatios.at(-1).applies).toBe('where race is white');
  const { oddsRatios: apart } = fitGroups('low ~ lwt + I(lwt^2) + age', birthwt, { by: 'smoke', ...WALD });
  expect(apart.map(({ name }) => name)).toEqual(['age']);
});

test("a posterior's curve has the median of the draws' own ratios", () => {
  const model = fit('low ~ ns(age, 2)', birthwt, { draws: 500, chains: 2 });
  const [to, from] = predictDraws(model, [{ age: 16 }, { age: 23 }], { scale: 'linear' }).draws;
  const differences = Array.from(to, (value, s) => value - from[s]).sort((a, b) => a - b);
  expectNear(Math.log(table(model).rows[1].adjusted.estimate), (differences[499] + differences[500]) / 2, 1e-9);
});

test("a posterior's test of non-linearity is near the likelihood's when the data are many", () => {
  const p = (options) => read('switch ~ ns(dist100, 4)', dataset('wells.csv'), options).curves[0].nonLinearity.p;
  expectNear(p({}), p(WALD), 0.03);
});

test('the contour probability of a normal is the tail of chi-square, also once others are held at zero', () => {
  const random = new Random(1);
  const [u, v] = [0, 0].map(() => random.fillNormal(new Float64Array(20000)));
  const [first, second] = [u.map((z) => 1 + z), v.map((z, s) => 1.5 + z + 3 * (1 + u[s]))];
  expectNear(contourProbability([first, second], []), Math.exp(-(1 + 1.5 ** 2) / 2), 0.015);
  expectNear(contourProbability([second], [first]), 0.1336, 0.015);
  expectNear(contourProbability([first], []), 0.3173, 0.015);
  expect(contourProbability([first.slice(0, 10), second.slice(0, 10)], [])).toBeNull();
});

test('a curve along several columns is read along their expression, and one that cannot be straight has no test', () => {
  expect(read('low ~ ns(lwt / age, 2)', birthwt).oddsRatios[0].name).toMatch(/^I\(lwt ?\/ ?age\)\[[\d.]+ vs [\d.]+\]$/);
  expect(read('low ~ log(lwt) + sqrt(lwt)', birthwt).curves).toMatchObject([{ term: 'lwt', nonLinearity: null }]);
});

test.each([
  [{ age: 90 }, 'within the data, from 14 to 45'],
  [{ age: 'old' }, 'must be a number'],
  [{ lwt: 120 }, "the model's curves are along age"],
])('the reference %j is refused', (reference, cause) => {
  expect(failure(() => read('low ~ ns(age, 2) + lwt', birthwt, WALD, reference)).message).toContain(cause);
});

test.each([
  ['ns(age, 2) + I(age > 25)', ['with I(age > 25) held fixed', 'with age held fixed']],
  [
    'smoke * age + I(age > 25)',
    [
      'where age is 0',
      'where smoke is 0, with I(age > 25) held fixed',
      'with age held fixed',
      'a ratio of odds ratios',
    ],
  ],
])('beside a step, the ratios of %s say what they hold fixed', (terms, places) => {
  expect([...new Set(read(`low ~ ${terms}`, birthwt).oddsRatios.map(({ applies }) => applies))]).toEqual(places);
});
