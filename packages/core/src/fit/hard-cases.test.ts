// Small inputs on which other tools go wrong. Expected values are from R, from quadrature, or in closed form.
import { describe, expect, test } from 'vitest';
import { B, dataset, expectNear, failure } from '../../test/helpers.ts';
import { compare, compareFormulas, fit, loo, readCsv, summary } from '../index.ts';

const MLE = { method: 'mle' };
const B_MLE = [-2.67338, 0.594084];
const withRow = (x, y) => ({ x: [...B.x, x], y: [...B.y, y] });
const codes = ({ warnings }) => warnings.map(({ code }) => code);

function expectEstimates(model, expected) {
  expect(model.estimates).toHaveLength(expected.length);
  for (const [j, value] of expected.entries()) expectNear(model.estimates[j], value, 1e-6);
}

function expectPosterior(model, index, mean, sd) {
  const { estimate, se, mcseMean, mcseSd } = summary(model).coefficients[index];
  expectNear(estimate, mean, 4 * mcseMean);
  if (sd) expectNear(se, sd, 4 * mcseSd);
}

test('the plain case', () => {
  const model = fit('y ~ x', B, MLE);
  expectEstimates(model, B_MLE);
  for (const [j, se] of [2.120728, 0.432242].entries()) expectNear(summary(model).coefficients[j].se, se, 1e-4 * se);
  const posterior = fit('y ~ x', B, { draws: 10_000 });
  expectPosterior(posterior, 1, 0.66795, 0.42805);
  expectNear(loo(posterior).elpd, -6.452, 0.1);
  expectNear(loo(posterior, { exact: true }).elpd, -6.452, 0.05);
});

describe('separation', () => {
  const complete = { x: [1, 2, 3, 4, 5, 6], y: [0, 0, 0, 1, 1, 1], noise: [3, 1, 2, 2, 3, 1] };
  const partial = { g: [0, 0, 0, 0, 1, 1, 1], y: [0, 1, 0, 1, 1, 1, 1] };

  test.each(['logit', 'probit', 'cloglog'])('is refused by maximum likelihood with the %s link', (link) => {
    const refusal = (formula, data) => failure(() => fit(formula, data, { ...MLE, link }));
    expect(refusal('y ~ x', complete)).toMatchObject({ code: 'separation', column: 'x' });
    expect(refusal('y ~ noise + x', complete).message).toMatch(/^x predicts.*complete.*bayes/);
    expect(refusal('y ~ g', partial).message).toMatch(/^g predicts.*partial/);
  });

  test('is refused under a flat prior, and fitted under a proper one', () => {
    expect(failure(() => fit('y ~ x', complete, { prior: 'flat' })).code).toBe('separation');
    expect(codes(fit('y ~ x + noise', complete, { prior: 'noise=flat' }))).toContain('separation');
    const model = fit('y ~ x', complete, { draws: 5000 });
    expectPosterior(model, 1, 1.8221, 0.8677);
    expect(model.warnings).toEqual([{ code: 'separation', message: expect.stringMatching(/^x .*prior sets/) }]);
  });

  test("has Firth's estimate", () => {
    expectEstimates(fit('y ~ x', complete, { method: 'firth' }), [-3.951194, 1.128913]);
    expectEstimates(fit('y ~ g', partial, { method: 'firth' }), [0, Math.log(7)]);
  });

  test('by a combination only', () => {
    const data = { a: [1, 4, 2, 5, 3, 6, 1, 5], b: [4, 1, 5, 2, 2, 3, 2, 6] };
    expect(failure(() => fit('b > a ~ a + b', data, MLE)).message).toMatch(/^a and b predict/);
    for (const formula of ['b > a ~ a', 'b > a ~ b']) expect(fit(formula, data, MLE).warnings).toEqual([]);
  });

  test.each([1e3, 1e6, 1e9, 1e12])('is not mistaken for a row far out at %d', (x) => {
    expectEstimates(fit('y ~ x', withRow(x, 1), { ...MLE, interval: 'wald' }), B_MLE);
    expect(codes(fit('y ~ x', withRow(x, 1)))).not.toContain('separation');
  });

  test('is not mistaken for a polynomial that runs off at its ends', () => {
    // Newton's method in 80-bit arithmetic, on polynomials made orthogonal under each step's weights.
    const model = fit('switch ~ poly(arsenic, 25)', dataset('wells.csv'), { ...MLE, interval: 'wald' });
    expectNear(model.deviance, 3949.005032, 1e-5);
    expect(model.warnings).toEqual([]);
  });

  test.each(['bayes', 'firth'])('by the reference level is blamed on that level by %s', (method) => {
    const data = { g: [...'aaabbcccdd'], y: [0, 0, 0, 0, 1, 1, 0, 1, 1, 1] };
    expect(fit('y ~ g', data, { method }).warnings[0].message).toMatch(
      /^g\[a\] \(the reference level\) and g\[d\] predict/,
    );
    const refusal = failure(() => fit('y ~ g', data, { ...MLE, where: 'g != "d"' }));
    expect(refusal).toMatchObject({
      column: 'g',
      message: expect.stringMatching(/^g\[a\] \(the reference level\) predicts/),
    });
  });

  test('by an outcome with one value', () => {
    const data = { y: Array(10).fill(1) };
    expectPosterior(fit('y ~ 1', data), 0, 3.4893);
    expect(failure(() => fit('y ~ 1', data, MLE)).message).toMatch(/same outcome/);
  });
});

describe('redundant dummies', () => {
  const [a, b] = [
    [1, 0, 0, 0, 1, 0, 0, 0],
    [0, 0, 1, 0, 0, 1, 0, 0],
  ];
  const data = { ...B, a, b, c: a.map((value, i) => value + b[i]) };

  test.each(['bayes', 'mle', 'firth'])('are named by %s', (method) => {
    expect(fit('y ~ x + a + b + c', data, { method }).warnings.at(-1).message).toMatch(/^c is aliased with a and b\./);
  });

  test('are left out of the maximum likelihood fit, and refused under a flat prior', () => {
    const { coefficients, aic } = summary(fit('y ~ a + b + c + x', data, MLE));
    expect(coefficients[3]).toEqual({
      name: 'c',
      estimate: null,
      se: null,
      lower: null,
      upper: null,
      z: null,
      p: null,
    });
    const without = summary(fit('y ~ a + b + x', data, MLE));
    expectNear(coefficients[4].upper, without.coefficients[3].upper, 1e-6);
    expectNear(aic, without.aic, 1e-9);
    expect(failure(() => fit('y ~ a + b + c', data, { prior: 'flat' })).code).toBe('improper-posterior');
  });
});

test.each([[[false, true]], [['no', 'Yes']]])('the outcome %j is not flipped', (labels) => {
  expectEstimates(fit('y ~ x', { ...B, y: B.y.map((value) => labels[value]) }, MLE), B_MLE);
});

test('rows, counts and weights are one data set', () => {
  const weighted = { x: [0, 0, 1, 1], y: [0, 1, 0, 1], w: [30, 10, 5, 15] };
  const rows = weighted.w.flatMap((count, i) => Array(count).fill({ x: weighted.x[i], y: weighted.y[i] }));
  const spellings = [
    ['y ~ x', rows, {}],
    ['cbind(yes, no) ~ x', { x: [0, 1], yes: [10, 15], no: [30, 5] }, {}],
    ['y ~ x', weighted, { weights: 'w' }],
  ];
  const first = fit(...spellings[0]);
  for (const [formula, data, options] of spellings) {
    expectEstimates(fit(formula, data, { ...options, ...MLE }), [-Math.log(3), Math.log(9)]);
    const model = fit(formula, data, options);
    expect(model.draws).toEqual(first.draws);
    for (const field of ['elpd', 'se', 'pLoo']) expectNear(loo(model)[field], loo(first)[field], 1e-9);
    expect(codes(loo(model))).toEqual(data === rows ? [] : ['held-out-trials']);
  }
});

describe('a bad scale', () => {
  test('of timestamps changes only the units', () => {
    const model = fit('y ~ t', { ...B, t: B.x.map((x) => 1.7e9 + 86400 * x) }, MLE);
    expectNear(model.estimates[1], 6.875976e-6, 1e-12);
    expectNear(model.logLikelihood, fit('y ~ x', B, MLE).logLikelihood, 1e-10);
  });

  test('of raw powers of years fits as orthogonal ones do', () => {
    const year = Array.from({ length: 120 }, (_, i) => 1990 + (i % 30));
    const data = { year, y: year.map((value, i) => +((i * 7) % 11 < 3 + (value % 6))) };
    const [raw, orthogonal] = ['year + I(year^2) + I(year^3) + I(year^4)', 'poly(year, 4)'].map((terms) =>
      summary(fit(`y ~ ${terms}`, data, MLE)),
    );
    expectNear(raw.deviance, orthogonal.deviance, 1e-5);
    expectNear(raw.coefficients[4].z, orthogonal.coefficients[4].z, 1e-4);
  });
});

describe('leave-one-out', () => {
  test('refits an influential row, and says where it is', () => {
    const [x, y] = [
      [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 40],
      [0, 0, 0, 0, 0, 1, 0, 1, 1, 1, 1, 1, 0],
    ];
    const table = readCsv(['x,y', '5,', ...x.map((value, i) => `${value},${y[i]}`)].join('\n'));
    const model = fit('y ~ x', table);
    const result = loo(model);
    expectNear(result.elpd, -14.274, 0.25);
    expect(result.influential).toMatchObject([{ row: 14, refitted: true }]);
    expectNear(result.influential[0].elpd, -4.723, 0.2);
    expect(codes(loo(model, { maxRefits: 0 }))).toEqual(['high-pareto-k']);
  });

  test('raises no alarm for a constant log-likelihood', () => {
    const result = loo(fit('y ~ 0 + x', withRow(0, 1)));
    expectNear(result.pointwise[8], -Math.LN2, 1e-12);
    expect(result.paretoK[8]).toBe(0);
  });

  test('refuses to compare different rows, though their number and outcomes agree', () => {
    const data = { ...B, u: B.x.with(0, null), v: B.x.with(1, null) };
    expect(failure(() => compare({ u: fit('y ~ u', data), v: fit('y ~ v', data) })).code).toBe('incomparable-models');
    expect(compareFormulas(['y ~ u', 'y ~ v'], data)).toMatchObject({ n: 6, dropped: 2 });
  });
});

describe('columns that are not what they seem', () => {
  test('a power that is not one', () => {
    expect(failure(() => fit('y ~ x + x^2', B)).message).toContain('I(x^2)');
  });

  test('a stray cell', () => {
    const table = readCsv('x,z,y\n1,1,0\n2,3,1\nabout 3,2,0\n4,1,1\n5,3,0');
    expect(failure(() => fit('y ~ x', table))).toMatchObject({
      row: 3,
      column: 'x',
      message: expect.stringContaining('about 3'),
    });
    expect(fit('y ~ z', table).n).toBe(5);
  });

  test('a level that looks missing', () => {
    const model = fit('y ~ pain', readCsv('pain,y\nNone,0\nMild,1\nNone,1\nSevere,0'));
    expect([model.n, model.encoding.columns.length]).toEqual([4, 3]);
  });

  test('an identifier', () => {
    expect(failure(() => fit('y ~ .', { ...B, id: B.x.map((x) => `case ${x}`) })).column).toBe('id');
  });
});

test.each([
  ['y ~ x', {}, /default prior, or the method firth\.$/],
  ['y ~ x', { link: 'probit' }, /Use the method bayes with its default prior\.$/],
  ['y ~ x + (1 | g)', {}, /Use the method bayes with its default prior\.$/],
  ['y ~ x', { cluster: 'g' }, /exist\. Merge rare levels, or leave the term out\.$/],
])('separation in %s with %j is offered only methods that would be accepted', (formula, options, remedy) => {
  const rows = Array.from({ length: 24 }, (_, k) => ({ g: k % 6, x: +(k < 4), y: +(k < 4 || k % 5 < 2) }));
  expect(failure(() => fit(formula, rows, { method: 'mle', ...options })).message).toMatch(remedy);
});
