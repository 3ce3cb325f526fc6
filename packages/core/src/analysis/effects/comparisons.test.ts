import { describe, expect, test } from 'vitest';
import { fixtureText } from '../../../test/fixtures.ts';
import { B, dataset, expectNear, failure } from '../../../test/helpers.ts';
import { takeRows } from '../../data/table.ts';
import { effects, fit, loadModel, predict, predictDifference, predictDraws, saveModel, toTable } from '../../index.ts';
import { highestDensityInterval, mean, quantile } from '../../numeric/statistics.ts';

const reference = JSON.parse(fixtureText('reference/comparisons.json'));
const birthwt = dataset('birthwt.csv');
const mle = { method: 'mle', interval: 'wald' };
const valuesOf = (table, name) => table.columns.find((column) => column.name === name).values;
const withValue = (table, name, value) => ({
  ...table,
  columns: table.columns.map((column) =>
    column.name === name ? toTable({ [name]: Array(table.rowCount).fill(value) }).columns[0] : column,
  ),
});

function expectComparison({ data, formula, options, term, change, measure, within, ...expected }) {
  const model = fit(formula, dataset(data), { ...mle, ...options });
  const scenarios = Array.isArray(change) && { from: { [term]: change[0] }, to: { [term]: change[1] } };
  const result = effects(model, { measure, within, ...scenarios });
  const scale = measure === 'difference' ? Number : Math.log;
  for (const part of ['effects', 'differences']) {
    const found = result[part].filter((one) => one.term === term).map((one) => one.comparison ?? one);
    expect(found).toHaveLength(expected[part]?.length ?? 0);
    for (const [k, one] of found.entries()) {
      if (!scenarios) expect(one.step).toBe(change);
      const { se, ...numbers } = expected[part][k];
      for (const [field, value] of Object.entries(numbers)) expectNear(scale(one[field]), value, 1e-3 * se, field);
    }
  }
}

test.each(reference.plain)('$measure of $term in $formula matches marginaleffects', expectComparison);

test.each(reference.designed)('$measure of $term under the design of $data does too', expectComparison);

test.each(reference.averages)('averages under the design of $data take its weights', (expected) => {
  const { data, formula, options, within } = expected;
  const table = dataset(data);
  const model = loadModel(saveModel(fit(formula, table, options)));
  const isUsed = (row) => !Number.isNaN(valuesOf(table, formula.split(' ')[0])?.[row]);
  const { averages } = predict(model, takeRows(table, Int32Array.from(Array(table.rowCount).keys()).filter(isUsed)), {
    within,
  });
  expect(averages).toHaveLength(expected.se.length);
  for (const [k, se] of expected.se.entries()) {
    expectNear(averages[k].estimate, expected.estimate[k], 1e-3 * se);
    expectNear(averages[k].se, se, 1e-3 * se);
  }
});

describe('a posterior', () => {
  const model = fit('low ~ lwt + race * smoke', birthwt, { chains: 1, draws: 401 });
  const averageDraws = (table, weights = Array(table.rowCount).fill(1)) => {
    const { draws } = predictDraws(model, table);
    return draws[0].map((_, s) => mean(draws.map((row, i) => weights[i] * row[s])) / mean(weights));
  };

  test.each([
    ['risk-ratio', (p) => p],
    ['odds-ratio', (p) => p / (1 - p)],
  ])('gives the %s of the averages under each draw, within a column outside the formula', (measure, scale) => {
    const [first, second] = [0, 1].map((ui) => {
      const weights = valuesOf(birthwt, 'ui').map((value) => +(value === ui));
      const [from, to] = [0, 1].map((smoke) => averageDraws(withValue(birthwt, 'smoke', smoke), weights));
      return to.map((p, s) => scale(p) / scale(from[s]));
    });
    const asked = { from: { smoke: 0 }, to: { smoke: 1 }, measure, within: 'ui', interval: 'hdi' };
    const result = effects(model, asked);
    const found = [...result.effects, ...result.differences];
    expect(found.map(({ group }) => group)).toEqual(['0', '1', '1']);
    for (const [k, ratios] of [first, second, second.map((ratio, s) => ratio / first[s])].entries()) {
      const sorted = Float64Array.from(ratios).sort();
      expectNear(found[k].estimate, quantile(sorted, 0.5), 1e-10);
      expectNear(found[k].upper, highestDensityInterval(sorted, 0.95)[1], 1e-10);
    }
  });

  test('leaves what a scenario does not name as observed', () => {
    const [observed, none] = [birthwt, withValue(birthwt, 'smoke', 0)].map((table) => mean(averageDraws(table)));
    const [effect] = effects(model, { to: { smoke: 0 } }).effects;
    expect(effect.contrast).toBe('0 - as observed');
    expectNear(effect.estimate, none - observed, 1e-12);
  });

  test('sums weighted predictions within each draw, also after saving', () => {
    const { averages } = predict(loadModel(saveModel(model)), birthwt, { weights: 'age', within: 'smoke' });
    for (const smoke of [0, 1]) {
      const weights = valuesOf(birthwt, 'age').map((age, i) => age * (valuesOf(birthwt, 'smoke')[i] === smoke));
      const sorted = Float64Array.from(averageDraws(birthwt, weights)).sort();
      expect(averages[smoke].group).toBe(String(smoke));
      expectNear(averages[smoke].estimate, mean(sorted), 1e-6);
      expectNear(averages[smoke].lower, sorted[10], 1e-6);
    }
  });

  test('has the densest interval of an odds ratio, not of its logarithm', () => {
    const [lower, upper] = highestDensityInterval(model.draws[4].map(Math.exp).sort(), 0.95);
    const ratio = effects(model, { interval: 'hdi' }).oddsRatios[3];
    expectNear(ratio.lower, lower, 1e-12);
    expectNear(ratio.upper, upper, 1e-12);
  });
});

test('subgroups are found among the rows that were used', () => {
  const rows = Array.from({ length: 60 }, (_, i) => ({
    x: i === 3 ? null : i % 7,
    site: 'abc'[i % 3],
    y: +(i % 5 < 2),
  }));
  const model = fit('y ~ x', rows, { ...mle, where: 'x < 6' });
  const [effect] = effects(model, { within: 'site' }).effects;
  const own = rows.filter(({ x, site }) => site === 'a' && x !== null && x < 6);
  const average = (step) => predict(model, { x: own.map(({ x }) => x + step) }, { average: true }).averages[0].estimate;
  expectNear(effect.comparison.estimate, average(effect.comparison.step) - average(0), 1e-12);
});

test('subgroups that the model gives one coefficient are said to have it', () => {
  const model = fit('low ~ lwt + race * smoke', birthwt, mle);
  const said = (options) => effects(model, options).warnings.map(({ message }) => message.split(',')[0]);
  expect(said({ within: 'race' })).toEqual(['The model has no interaction of race with lwt']);
  expect(said({ within: 'race', to: { smoke: 1 } })).toEqual([]);
});

test('a product inside a larger one says where it applies', () => {
  const { oddsRatios } = effects(fit('low ~ smoke * ui * lwt', birthwt, mle));
  expect(oddsRatios.slice(3).map(({ applies }) => applies)).toEqual([
    ...['lwt', 'ui', 'smoke'].map((name) => `a ratio of odds ratios, where ${name} is 0`),
    'a ratio of odds ratios',
  ]);
});

test('the average of an intercept alone is the share, with its log-odds interval', () => {
  const [average] = predict(fit('y ~ 1', B, mle), B, { average: true }).averages;
  expect(average).toMatchObject({ group: null, n: 8 });
  expectNear(average.se, Math.sqrt(0.25 / 8), 1e-8);
  expectNear(average.upper, 1 / (1 + Math.exp(-1.959964 * Math.sqrt(0.5))), 1e-6);
});

test('a step that leaves the formula without a value is shortened', () => {
  const data = { y: B.y, p: B.x.map((x) => x / 8.5) };
  expect(effects(fit('y ~ qlogis(p)', data, mle)).effects[0].comparison.step).toBe(0.01);
});

test('a value far outside the fitted range is named, with the range', () => {
  const model = loadModel(saveModel(fit('low ~ lwt + smoke', birthwt, mle)));
  const said = ({ warnings }) => warnings.map(({ message }) => message.split('. ')[0]);
  expect(said(predict(model, { lwt: [120, 7, 255], smoke: [0, 1, 2] }))).toEqual([
    'lwt is 7 in row 2, far outside the range that was fitted, 80 to 250',
    'smoke is 2 in row 3, far outside the range that was fitted, 0 to 1',
  ]);
  expect(said(predictDifference(model, { lwt: 100 }, { lwt: '7.0' }))).toHaveLength(1);
  expect(said(effects(fit('low ~ lwt', birthwt, mle), { from: { lwt: 7 }, to: { lwt: 100 } }))).toHaveLength(1);
});

test.each([
  [{ from: { race: 'green' } }, 'unseen-level'],
  [{ to: { weight: 1 } }, 'unknown-column'],
  [{ to: { lwt: 'heavy' } }, 'invalid-cell'],
  [{ from: {} }, 'invalid-option'],
  [{ within: 'nowhere' }, 'unknown-column'],
  [{ within: 'race', at: 'mean' }, 'invalid-option'],
])('effects refuses %j', (options, code) => {
  expect(failure(() => effects(fit('low ~ lwt + race', birthwt, mle), options)).code).toBe(code);
});

test.each([
  [[1, -1], 'invalid-cell'],
  [[1, null], 'invalid-cell'],
  [['a', 'b'], 'invalid-data'],
  [[0, 0], 'no-rows'],
])('an average refuses the weights %j', (w, code) => {
  expect(failure(() => predict(fit('y ~ x', B, mle), { x: [1, 2], w }, { weights: 'w' })).code).toBe(code);
});
