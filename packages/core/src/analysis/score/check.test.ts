import { describe, expect, test } from 'vitest';
import { fixtureText, referenceModels } from '../../../test/fixtures.ts';
import { B, dataset, expectNear, failure } from '../../../test/helpers.ts';
import { takeRows } from '../../data/table.ts';
import { check, fit, loo } from '../../index.ts';

const reference = JSON.parse(fixtureText('reference/scores.json'));
const births = dataset('birthwt.csv');
const formula = 'low ~ age + lwt + race + smoke';
const mle = { method: 'mle' } as const;

function expectAsR(result, expected) {
  expectNear(result.logScore.model, expected.logScore, 1e-5);
  expectNear(result.brier.model, expected.brier, 1e-7);
  expectNear(result.auc, expected.auc, 1e-10);
  expectNear(result.r2.estimate, result.on === 'training' ? expected.r2 : expected.predictiveR2, 1e-6);
  expect(result.calibration).toHaveLength(7);
  for (const [i, bin] of result.calibration.entries()) {
    for (const key of ['predicted', 'observed', 'lower', 'upper']) expectNear(bin[key], expected[key][i], 1e-6, key);
    expectNear(result.residuals[i].residual, expected.observed[i] - expected.predicted[i], 1e-6);
    expectNear(result.residuals[i].bound, expected.bound[i], 1e-6);
  }
}

describe('against R', () => {
  test('training rows', () => {
    const result = check(fit(formula, births, mle), { bins: 7 });
    expect(result.on).toBe('training');
    expectAsR(result, reference.training);
  });

  test('held-out rows, with a model that has no training rows', () => {
    const rows = (isThird) =>
      takeRows(
        births,
        new Int32Array(189).map((_, i) => i).filter((i) => (i % 3 === 2) === isThird),
      );
    const { training: _training, ...model } = fit(formula, rows(false), { ...mle, link: 'cloglog' });
    const result = check(model, { heldOut: rows(true), bins: 7 });
    expect(result).toMatchObject({ on: 'held-out', n: 63, dropped: 0 });
    expectAsR(result, reference.heldOut);
    expect(failure(() => check(model)).code).toBe('unsupported');
  });

  test('leave-one-out', () => {
    const result = check(fit(formula, births, mle), { loo: true, bins: 1 });
    expect(result).toMatchObject({ on: 'loo', auc: null, crossValidation: { method: 'exact' } });
    expectNear(result.logScore.model, reference.loo.logScore, 1e-5);
    expectNear(result.brier.model, reference.loo.brier, 1e-7);
    expectNear(result.r2.estimate, reference.loo.predictiveR2, 1e-6);
    expectNear(result.calibration[0].predicted, reference.loo.predicted, 1e-7);
  });

  test.each(referenceModels.filter(({ bayes }) => bayes))('Bayesian R2 of $formula', ({ data, formula, bayes }) => {
    const { estimate, se } = check(fit(formula, dataset(data))).r2;
    // Four Monte Carlo errors, for at least 1,000 effective draws here and 5,000 in the reference.
    expectNear(estimate, bayes.bayesR2, 1e-12 + 4 * se * Math.sqrt(1 / 1000 + 1 / 5000));
  });
});

describe('income and the 1992 vote', () => {
  const vote = fit('rvote ~ income', dataset('nes92.csv'), { prior: 'normal(0, 2.5)', center: false });

  test('log scores', () => {
    const { logScore, deviance } = check(vote);
    expectNear(logScore.coinFlip, -817.2, 0.05);
    expectNear(logScore.interceptOnly, -795.6, 0.05);
    expectNear(logScore.model, -778.5, 0.05);
    expectNear(deviance.interceptOnly, 1591.23760991, 1e-6);
  });

  test.each([{}, { folds: 5 }])('cross-validation %o keeps each income in one bin', (options) => {
    const { logScore, calibration } = check(vote, { loo: true, ...options });
    expect(logScore.model).toBe(loo(vote, options).elpd);
    expect(calibration.map(({ trials }) => trials)).toEqual([128, 207, 366, 404, 74]);
  });
});

describe('closed forms', () => {
  test('two groups', () => {
    const result = check(fit('cbind(yes, no) ~ x', { x: [0, 1], yes: [10, 15], no: [30, 5] }, mle));
    expect(result).toMatchObject({ n: 2, trials: 60, events: 25 });
    expectNear(result.auc, (15 * 30 + (10 * 30 + 15 * 5) / 2) / (25 * 35), 1e-12);
    expectNear(result.brier.model, 3 / 16, 1e-9);
    expectNear(result.brier.interceptOnly, (25 * 35) / 3600, 1e-12);
  });

  test('groups with equal shares tie', () => {
    const result = check(fit('cbind(yes, no) ~ g', { g: ['a', 'b', 'c'], yes: [1, 7, 30], no: [2, 14, 60] }, mle));
    expect(result.auc).toBe(0.5);
    expect(result.calibration).toHaveLength(1);
  });

  test('an intercept alone scores its own cross-validated baseline', () => {
    const { logScore, brier } = check(fit('y ~ 1', B, mle), { exact: true });
    for (const score of [logScore.model, logScore.interceptOnly]) expectNear(score, 8 * Math.log(3 / 7), 1e-8);
    for (const score of [brier.model, brier.interceptOnly]) expectNear(score, 16 / 49, 1e-8);
  });

  test('a confident miss costs its whole linear predictor', () => {
    const model = fit('y ~ x', B, mle);
    const [a, b] = model.estimates;
    const { logScore } = check(model, { heldOut: { x: [(37 - a) / b, (-800 - a) / b], y: [0, 1] } });
    expectNear(logScore.model, -837, 1e-9);
  });
});

test('held-out rows with a missing value are dropped and counted', () => {
  const model = fit('y ~ x', B, mle);
  const heldOut = { x: [null, 3, ...B.x], y: [1, null, ...B.y] };
  expect(check(model, { heldOut })).toEqual({ ...check(model, { heldOut: B }), dropped: 2 });
  expect(failure(() => check(model, { heldOut: { x: [1, null], y: [null, 1] } })).code).toBe('no-rows');
  expect(failure(() => check(model, { heldOut: { x: [1] } })).code).toBe('unknown-column');
  expect(failure(() => check(model, { heldOut, loo: true })).code).toBe('invalid-option');
});

test('one outcome gives nulls, and survives JSON', () => {
  const model = fit('y ~ 1', { y: [1, 1, 1, 1] });
  const missed = check(model, { heldOut: { y: [0] } });
  expect(missed).toMatchObject({ auc: null, r2: null, logScore: { interceptOnly: null }, brier: { interceptOnly: 1 } });
  for (const result of [missed, check(model), check(model, { loo: true })])
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
});

test('folds that split counts score each trial with its own forecast', () => {
  // The folds hold 2 events of 4 and 1 of 4, in some order, and each is forecast from the other.
  const model = fit('cbind(yes, no) ~ 1', { yes: [3], no: [5] }, mle);
  const { brier, calibration, logScore } = check(model, { folds: 2 });
  expectNear(brier.model, (2 * 0.75 ** 2 + 2 * 0.25 ** 2 + 4 * 0.5 ** 2) / 8, 1e-8);
  expectNear(calibration[0].predicted, 3 / 8, 1e-8);
  const scores = [0.25, 0.25, 0.75, 0.75, 0.5, 0.5, 0.5, 0.5].map(Math.log);
  const squares = scores.reduce((total, score) => total + (score - logScore.model / 8) ** 2, 0);
  expectNear(loo(model, { folds: 2 }).se, Math.sqrt((8 * squares) / 7), 1e-8);
});
