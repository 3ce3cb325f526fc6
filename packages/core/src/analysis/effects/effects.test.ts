import { describe, expect, test } from 'vitest';
import { fixtureText, referenceModels } from '../../../test/fixtures.ts';
import { B, dataset, expectNear } from '../../../test/helpers.ts';
import { effects, fit, predict, predictDifference, predictDraws, summary, toTable } from '../../index.ts';

const mle = { method: 'mle' };
const wells = dataset('wells.csv');
const birthwt = dataset('birthwt.csv');
const codes = ({ warnings }) => warnings.map(({ code }) => code);
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

/** A table with one numeric column changed. */
const changed = (table, name, change) => ({
  ...table,
  columns: table.columns.map((column) =>
    column.name === name ? { ...column, values: column.values.map(change) } : column,
  ),
});

function expectEffects({ data, formula, link, effects: expected }, tolerance) {
  const found = effects(fit(formula, dataset(data), { ...mle, link })).effects;
  expect(found).toHaveLength(expected.length);
  for (const { term, contrast, estimate, se } of expected) {
    const match = found.find((effect) => effect.term === term && effect.contrast === contrast);
    expectNear(match.estimate, estimate, tolerance * se, term);
    expectNear(match.se, se, tolerance * se, `${term} se`);
    expectNear(match.upper, estimate + 1.959964 * se, 3 * tolerance * se, `${term} upper`);
  }
}

test.each(referenceModels.filter((model) => model.effects))('$formula matches marginaleffects', (model) =>
  expectEffects(model, 0.01),
);

test.each(JSON.parse(fixtureText('reference/predictions.json')))('$formula ($link) matches R', (model) =>
  expectEffects(model, 1e-4),
);

test.each(['logit', 'probit', 'cloglog'])('posterior effects average the draws of each row (%s)', (link) => {
  const model = fit('low ~ smoke * log(lwt) + lwt + offset(lwt / 500)', birthwt, { link, chains: 1, draws: 101 });
  const average = (name, change) => {
    const { draws } = predictDraws(model, changed(birthwt, name, change));
    return draws[0].map((_, s) => mean(draws.map((row) => row[s])));
  };
  const gap = (name, from, to, width) => {
    const low = average(name, from);
    return average(name, to).map((value, s) => (value - low[s]) / width);
  };
  const expected = [
    gap(
      'smoke',
      () => 0,
      () => 1,
      1,
    ),
    gap(
      'lwt',
      (x) => x - 1e-3,
      (x) => x + 1e-3,
      2e-3,
    ),
  ];
  for (const [k, { estimate, se, lower, upper }] of effects(model, { level: 0.9 }).effects.entries()) {
    const sorted = expected[k].sort((a, b) => a - b);
    expectNear(estimate, mean(sorted), 1e-6 * se);
    expectNear(lower, sorted[5], 1e-6 * se);
    expectNear(upper, sorted[95], 1e-6 * se);
  }
});

test.each([
  ...['log2', 'log10', 'log1p', 'exp', 'expm1', 'sqrt', 'sin', 'cos', 'plogis', 'numeric'].map(
    (name) => `${name}(arsenic)`,
  ),
  ...['log(arsenic, 3)', 'tan(arsenic / 10)', 'qlogis(arsenic / 10)', 'abs(arsenic - 2.005)', 'I(-arsenic)'],
  ...[
    'I(1 / arsenic)',
    'I(arsenic^arsenic / 1e9)',
    'I((arsenic - 2)^2)',
    'I(arsenic %% 1.0001)',
    'I(arsenic - mean(arsenic))',
  ],
  ...['pmin(arsenic, 2)', 'pmax(arsenic, 1.005, dist100)', 'ifelse(arsenic > 2.005, log(arsenic - 1), arsenic)'],
  ...[
    'poly(log(arsenic), 2)',
    'poly(arsenic, 2, raw = TRUE)',
    'scale(arsenic):arsenic',
    'arsenic + I(arsenic > 2.005)',
  ],
])('the slope through %s is that of the predictions', (term) => {
  const model = fit(`switch ~ ${term}`, wells, { ...mle, interval: 'wald' });
  const average = (shift) =>
    mean(
      predict(
        model,
        changed(wells, 'arsenic', (x) => x + shift),
      ).predictions.map(({ estimate }) => estimate),
    );
  const { estimate, se } = effects(model).effects[0];
  expectNear(estimate, (average(1e-6) - average(-1e-6)) / 2e-6, 1e-4 * se);
});

describe('a number without a slope', () => {
  test('is compared between its categories', () => {
    const data = { x: [1, 2, 3, 4, 5, 6, 7, 8], y: [0, 0, 1, 0, 1, 0, 1, 1] };
    const [effect] = effects(fit('y ~ I(x > 4)', data, mle)).effects;
    expect(effect).toMatchObject({ term: 'I(x > 4)', contrast: 'true - false', kind: 'difference' });
    expectNear(effect.estimate, 3 / 4 - 1 / 4, 1e-8);
    expectNear(effect.se, Math.sqrt((2 * 3) / 16 / 4), 1e-4 * effect.se);
  });

  test.each(['floor(x / 2)', 'sqrt(x - 1)'])('is compared between the ends of its range in %s', (term) => {
    const model = fit(`y ~ ${term}`, B, mle);
    const result = effects(model);
    expect(result.effects[0].contrast).toBe('8 - 1');
    expectNear(result.effects[0].estimate, predictDifference(model, { x: 1 }, { x: 8 }).estimate, 1e-12);
    expect(codes(result)).toEqual(['no-slope']);
  });

  test('a jump beside a slope is pointed out', () => {
    expect(codes(effects(fit('y ~ x + I(x > 4)', B)))).toEqual(['jumps']);
  });
});

test('an effect that aliasing leaves open is null, and the others stand', () => {
  const a = [1, 0, 1, 0, 0, 0, 0, 0];
  const data = { ...B, a, c: a.map((value) => 1 - value), u: [3, 1, 4, 1, 5, 9, 2, 6] };
  const result = effects(fit('y ~ x + a + c', data, mle));
  expect(result.effects.map(({ estimate }) => estimate === null)).toEqual([false, true, true]);
  expectNear(result.effects[0].estimate, effects(fit('y ~ x + a', data, mle)).effects[0].estimate, 1e-9);
  expect(codes(result)).toEqual(['aliased', 'not-estimable']);
  const doubled = { ...B, twice: B.x.map((x) => 2 * x) };
  expect(effects(fit('y ~ x + twice', doubled, mle)).effects.map(({ estimate }) => estimate)).toEqual([null, null]);
  const plain = effects(fit('y ~ x', B, mle)).effects[0];
  expectNear(effects(fit('y ~ x + I(2 * x)', B, mle)).effects[0].estimate, plain.estimate, 1e-9);
});

test('a formula that fills in missing values has effects', () => {
  const data = { ...B, x: B.x.with(0, null).with(7, null) };
  const model = fit('y ~ ifelse(is.na(x), 0, x) + is.na(x)', data, mle);
  const densities = predict(model, data).predictions.map(({ estimate: p }, i) => (data.x[i] ? p * (1 - p) : 0));
  expectNear(effects(model).effects[0].estimate, mean(densities) * model.estimates[1], 1e-12);
});

test('an intercept alone, and an offset, have no effect to report', () => {
  expect(effects(fit('y ~ 1', B))).toMatchObject({ effects: [], oddsRatios: [], shape: null });
  expect(effects(fit('y ~ offset(x / 8)', B)).effects).toEqual([]);
});

describe('readings of the coefficients', () => {
  test('match closed forms', () => {
    const {
      oddsRatios,
      divideBy4,
      shape,
      effects: [atMean],
    } = effects(fit('y ~ x', B, mle), { at: 'mean', interval: 'wald' });
    expectNear(oddsRatios[0].estimate, Math.exp(0.594084), 1e-5);
    expectNear(oddsRatios[0].lower, Math.exp(0.594084 - 1.959964 * 0.432242), 1e-5);
    expectNear(divideBy4[0].estimate, 0.594084 / 4, 1e-6);
    expectNear(atMean.estimate, 0.594084 / 4, 1e-6);
    expectNear(shape.midpoint.estimate, 4.5, 1e-6);
    // The slope's interval holds zero, so the midpoint could be anywhere.
    expect([shape.midpoint.lower, shape.midpoint.upper]).toEqual([null, null]);
  });

  test.each(['logit', 'cloglog'])('the limits of the midpoint are where the band meets one half (%s)', (link) => {
    const model = fit('rvote ~ income', dataset('nes92.csv'), { ...mle, link });
    const { estimate, lower, upper } = effects(model).shape.midpoint;
    const [left, middle, right] = predict(model, { income: [lower, estimate, upper] }).predictions;
    for (const probability of [left.upper, middle.estimate, right.lower]) expectNear(probability, 0.5, 1e-9);
  });

  test('a posterior gives medians, near the maximum likelihood values', () => {
    const model = fit('rvote ~ income', dataset('nes92.csv'));
    const { oddsRatios, shape } = effects(model);
    expect(oddsRatios[0].estimate).toBe(Math.exp(summary(model).coefficients[1].median));
    expectNear(shape.midpoint.estimate, 1.402 / 0.326, 0.05);
  });
});

test.each([
  'low ~ race + smoke + factor(ht) + I(ui > 0) + age * lwt + offset(lwt / 500)',
  'low ~ 0 + race + smoke * ht',
  'low ~ factor(age %/% 10) + smoke + I(smoke * ui) + race',
])('posterior differences in %s are those of the predictions', (formula) => {
  const model = fit(formula, birthwt, { chains: 1, draws: 301 });
  const average = (name, value) => {
    const column = toTable({ [name]: Array(birthwt.rowCount).fill(value) }).columns[0];
    const columns = birthwt.columns.map((other) => (other.name === name ? column : other));
    const { draws } = predictDraws(model, { ...birthwt, columns });
    return draws[0].map((_, s) => mean(draws.map((row) => row[s])));
  };
  const differences = effects(model).effects.filter(({ kind, term }) => kind === 'difference' && !term.includes('('));
  expect(differences.length).toBeGreaterThan(3);
  for (const { term, from, to, estimate, lower } of differences) {
    const reference = average(term, from);
    const sorted = average(term, to)
      .map((value, s) => value - reference[s])
      .sort((a, b) => a - b);
    expectNear(estimate, mean(sorted), 1e-13, term);
    expectNear(lower, (sorted[7] + sorted[8]) / 2, 1e-13, term);
  }
});

test('a factor whose rows merge once it is set keeps its differences', () => {
  const cells = {
    g: [...'abcdefabcdef'],
    d: [...'uuuuuuvvvvvv'],
    yes: [1, 2, 3, 4, 5, 6, 6, 5, 4, 3, 2, 1],
    no: Array(12).fill(3),
  };
  const model = fit('cbind(yes, no) ~ g + d', cells);
  const [u, v] = ['u', 'v'].map((d) => predictDifference(model, { g: 'a', d }, { g: 'f', d }).estimate);
  expectNear(effects(model).effects[4].estimate, (u + v) / 2, 1e-13);
});
