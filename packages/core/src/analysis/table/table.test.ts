import { expect, test } from 'vitest';
import { fixtureText } from '../../../test/fixtures.ts';
import { B, dataset, expectNear, failure } from '../../../test/helpers.ts';
import { anova, fit, loadModel, saveModel, summary, table } from '../../index.ts';

const { tables } = JSON.parse(fixtureText('reference/tables.json'));
const birthwt = dataset('birthwt.csv');
const MLE = { method: 'mle' };
const compared = ({ rows }) => rows.filter(({ isReference }) => !isReference);
const counts = ({ rows }) => rows.map(({ term, level, n, events }) => [term, level, n, events]);

test.each(tables)("$formula with $options is R's", ({ data, formula, options, ...expected }) => {
  const found = table(fit(formula, dataset(data), options));
  // lme4's own search, and its numerical Hessian, are good to about 1%.
  const tolerance = formula.includes('|') ? 0.01 : 2e-4;
  for (const model of ['crude', 'adjusted']) {
    expect(compared(found)).toHaveLength(expected[model].length);
    for (const [k, { p, ...ratio }] of expected[model].entries()) {
      const own = compared(found)[k][model];
      const width = Math.log(ratio.upper / ratio.lower) / 4;
      for (const part in ratio) expectNear(Math.log(own[part] / ratio[part]), 0, tolerance * width, `${model} ${k}`);
      expectNear(Math.log(own.p), Math.log(p), tolerance * (1 - Math.log(p)), `${model} p ${k}`);
    }
    for (const [t, p] of expected[`${model}P`].entries())
      expectNear(Math.log(found.terms[t][model].p), Math.log(p), tolerance * (1 - Math.log(p)), `${model} term ${t}`);
  }
});

test('each level has its rows and events, and a crude ratio is their cross-product', () => {
  const found = table(fit('low ~ lwt + race * smoke', birthwt, MLE));
  expect(counts(found)).toEqual([
    ['lwt', null, 189, 59],
    ['race', 'black', 26, 11],
    ['race', 'other', 67, 25],
    ['race', 'white', 96, 23],
    ['smoke', '0', 115, 29],
    ['smoke', '1', 74, 30],
    ['race:smoke', 'other, 1', 12, 5],
    ['race:smoke', 'white, 1', 52, 19],
  ]);
  expect(found.rows[4]).toMatchObject({ isReference: true, crude: { estimate: 1 }, adjusted: { estimate: 1 } });
  expectNear(found.rows[5].crude.estimate, (30 / 44) * (86 / 29), 1e-6);
  expect(found.rows[5].applies).toBe('where race is black');
  // Among white mothers 19 of 52 smokers and 4 of 44 others, and among black ones 6 of 10 and 5 of 16.
  expectNear(found.rows[7].crude.estimate, ((19 / 33) * (40 / 4)) / ((6 / 4) * (11 / 5)), 1e-5);
  const tests = anova(fit('low ~ lwt + race * smoke', birthwt, MLE)).tests;
  expect(found.terms.map(({ adjusted }) => adjusted.p)).toEqual(tests.map(({ p }) => p));
});

test('crude models keep the rows that the whole model used, and its offset', () => {
  const data = {
    y: [1, 1, 1, 0, 1, 0, 0, 0, 1, 0, 1, 1],
    a: [1, 1, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0],
    z: [1, 5, 2, 3, 4, 2, 6, 1, 3, 5, null, null],
  };
  const { rows, dropped } = table(fit('y ~ a + z + offset(a / 2)', data, MLE));
  expect(dropped).toBe(2);
  expectNear(rows[1].crude.estimate, 16 / Math.exp(0.5), 1e-4);
});

test('counts and frequencies are trials, and sampling weights are not', () => {
  const cells = { yes: [10, 30, 5], no: [40, 20, 5], sex: [1, 2, 2], w: [2, 1, 3] };
  expect(counts(table(fit('cbind(yes, no) ~ sex', cells, { ...MLE, weights: 'w' })))).toEqual([
    ['sex', '1', 100, 20],
    ['sex', '2', 80, 45],
  ]);
  const sampled = { ...B, g: [...'aaaabbbb'], w: [0, 0.3, 7, 1, 2, 9, 4, 4] };
  expect(counts(table(fit('y ~ g', sampled, { samplingWeights: 'w' })))).toEqual([
    ['g', 'a', 3, 1],
    ['g', 'b', 4, 3],
  ]);
});

test("a posterior's crude ratios are those of fits of their own, and its tails are near the likelihood's", () => {
  const wells = dataset('wells.csv');
  const options = { prior: 'assoc=normal(0, 0.5)' };
  const formula = 'switch ~ assoc + factor(pmin(educ, 2))';
  const found = table(fit(formula, wells, options));
  const alone = summary(fit('switch ~ assoc', wells, options)).coefficients[1];
  expectNear(found.rows[1].crude.estimate, Math.exp(alone.median), 1e-9);
  expectNear(found.rows[1].crude.upper, Math.exp(alone.upper), 1e-9);
  // With this many rows the posterior is nearly normal about the maximum.
  for (const [t, { p }] of anova(fit(formula, wells, MLE)).tests.entries())
    expectNear(found.terms[t].adjusted.p, p, 0.01 + 4 * Math.sqrt(p / 1000));
});

test('variable labels name the terms', () => {
  const labels = { lwt: 'Weight (lb)', race: 'Ethnic group', smoke: 'Smoked' };
  const labelled = { ...birthwt, columns: birthwt.columns.map((one) => ({ ...one, label: labels[one.name] })) };
  const { terms } = table(fit('low ~ log(lwt) + age + race * factor(smoke)', labelled, MLE));
  expect(terms.map(({ label }) => label)).toEqual([
    'Weight (lb), as log(lwt)',
    'age',
    'Ethnic group',
    'Smoked',
    'Ethnic group by Smoked',
  ]);
});

test('an aliased term has a crude ratio only, and an interaction without its margins an adjusted one only', () => {
  const { rows, terms } = table(fit('low ~ lwt + I(2 * lwt + 0 * age) + age:smoke', birthwt, MLE));
  expectNear(rows[1].crude.estimate, rows[0].crude.estimate ** 0.5, 1e-8);
  expect([rows[1].adjusted.estimate, terms[1].adjusted.p, rows[2].crude]).toEqual([null, null, null]);
});

test.each([
  ['y ~ x', { link: 'probit' }, 'Only the logit link'],
  ['y ~ 0 + x', {}, 'need an intercept'],
  ['y ~ 1', {}, 'no predictors'],
])('%s with %j is refused', (formula, options, cause) => {
  expect(failure(() => table(fit(formula, B, { ...MLE, ...options }))).message).toContain(cause);
});

test('a saved model is refused', () => {
  expect(failure(() => table(loadModel(saveModel(fit('y ~ x', B, MLE))))).message).toContain('no training rows');
});
