import { expect, test } from 'vitest';
import { B, dataset, expectNear, failure } from '../../../test/helpers.ts';
import { check, fit } from '../../index.ts';
import { Random } from '../../numeric/random.ts';
import { mean } from '../../numeric/statistics.ts';

const mle = { method: 'mle' } as const;
const leaves = (value) => (value && typeof value === 'object' ? Object.values(value).flatMap(leaves) : [value]);
const closeTo = (value) => leaves(value).map((leaf) => (typeof leaf === 'number' ? expect.closeTo(leaf, 5) : leaf));

/** One real predictor among `width`. */
function noisy(size, width, random) {
  const columns = Array.from({ length: width }, (_, j) => [`x${j}`, random.fillNormal(new Float64Array(size))]);
  const y = columns[0][1].map((x) => +(random.uniform() < 1 / (1 + Math.exp(-x))));
  return { y, ...Object.fromEntries(columns) };
}

test('with noise predictors the corrected measures, and not the apparent ones, are those of a fresh sample', () => {
  const random = new Random(19);
  const heldOut = noisy(10_000, 15, random);
  const runs = Array.from({ length: 20 }, () => {
    const model = fit('y ~ .', noisy(250, 15, random), { ...mle, interval: 'wald' });
    const fresh = check(model, { heldOut });
    const { auc, calibrationSlope } = check(model, { bootstrap: 40 }).bootstrap;
    return {
      auc: { ...auc, fresh: fresh.auc },
      slope: { ...calibrationSlope, fresh: fresh.calibrationSlope.estimate },
    };
  });
  const bias = (measure, kind) => mean(runs.map((run) => run[measure][kind] - run[measure].fresh));
  expect(bias('auc', 'apparent')).toBeGreaterThan(0.06);
  expect(bias('slope', 'apparent')).toBeGreaterThan(0.25);
  // Three standard errors of a mean of 20 data sets.
  expectNear(bias('auc', 'corrected'), 0, 0.025);
  expectNear(bias('slope', 'corrected'), 0, 0.08);
});

test('counts and weights give all that their rows do, resamples included', () => {
  const counts = Array.from({ length: 14 }, (_, x) => ({ x, yes: 2 + x + (x % 3), no: 12 - (x % 5) }));
  const weighted = counts.flatMap(({ x, yes, no }) => [
    { x, y: 1, w: yes },
    { x, y: 0, w: no },
  ]);
  const rows = weighted.flatMap(({ x, y, w }) => Array(w).fill({ x, y })).reverse();
  const [base, ...others] = [
    fit('y ~ x', rows, mle),
    fit('cbind(yes, no) ~ x', counts, mle),
    fit('y ~ x', weighted, { ...mle, weights: 'w' }),
  ].map((model) => {
    const {
      formula: _f,
      outcome: _o,
      event: _e,
      n: _n,
      ...rest
    } = check(model, { bootstrap: 10, threshold: [0.3, 0.5] });
    return rest;
  });
  expect(base.calibrationCurve).toHaveLength(50);
  for (const other of others) expect(leaves(other)).toEqual(closeTo(base));
});

test('fitting afresh agrees with reweighing where what is learned makes no difference', () => {
  const births = dataset('birthwt.csv');
  const corrected = (formula, options) => check(fit(formula, births, mle), { bootstrap: 8, ...options }).bootstrap;
  for (const options of [{}, { holdOut: 'age' }]) {
    expect(leaves(corrected('low ~ scale(lwt) + race + ui - ui', options))).toEqual(
      closeTo(corrected('low ~ lwt + race', options)),
    );
  }
});

test('a cut point is learned again from each resample', () => {
  const births = dataset('birthwt.csv');
  const [learned, fixed] = ['median(lwt)', '121'].map(
    (cut) => check(fit(`low ~ I(lwt > ${cut}) + smoke`, births, mle), { bootstrap: 10 }).bootstrap.brier,
  );
  expectNear(learned.apparent, fixed.apparent, 1e-12);
  expect(Math.abs(learned.optimism - fixed.optimism)).toBeGreaterThan(1e-5);
});

test('resampling whole groups sees through rows that are copies', () => {
  const data = noisy(100, 8, new Random(4));
  const copied = Object.fromEntries(
    Object.entries({ ...data, id: data.y.map((_, i) => i) }).map(([name, values]) => [
      name,
      Array(10)
        .fill([...values])
        .flat(),
    ]),
  );
  const model = fit('y ~ . - id', copied, mle);
  const [byRow, byGroup] = [{}, { holdOut: 'id' }].map((options) => check(model, { bootstrap: 100, ...options }));
  const alone = check(fit('y ~ .', data, mle), { bootstrap: 100 });
  expect(byGroup.bootstrap.groups).toBe('id');
  expectNear(byGroup.bootstrap.auc.optimism, alone.bootstrap.auc.optimism, 0.02);
  expect(byRow.bootstrap.auc.optimism).toBeLessThan(alone.bootstrap.auc.optimism / 4);
  expectNear(byGroup.aucInterval.lower, alone.aucInterval.lower, 0.002);
  expectNear(byGroup.calibrationSlope.se, alone.calibrationSlope.se, 0.05);
});

test('a resample with no estimate is counted and reported', () => {
  const { bootstrap, warnings } = check(fit('y ~ x', B, mle), { bootstrap: 50 });
  expect(bootstrap.failures[0].code).toBe('separation');
  expect(bootstrap.failures.reduce((total, { count }) => total + count, 0)).toBe(bootstrap.failed);
  expect(warnings[0].message).toContain(`${bootstrap.failed} of 50 resamples had no estimate`);
  expect(failure(() => check(fit('y ~ x', B, mle), { bootstrap: 5, folds: 2 })).code).toBe('invalid-option');
});

test('millions of trials are resampled as counts, and leave nothing to correct', () => {
  const model = fit('cbind(yes, no) ~ x', { x: [0, 1, 2], yes: [1e8, 2e8, 4e8], no: [3e8, 2e8, 1e8] }, mle);
  const { optimism } = check(model, { bootstrap: 20 }).bootstrap.auc;
  expect(optimism).not.toBe(0);
  expectNear(optimism, 0, 2e-5);
});

test('a posterior is corrected as the maximum likelihood fit is', () => {
  const [bayes, classical] = [{ draws: 250 }, mle].map(
    (options) => check(fit('low ~ lwt + smoke', dataset('birthwt.csv'), options), { bootstrap: 6 }).bootstrap,
  );
  expect(bayes.failed).toBe(0);
  expectNear(bayes.auc.apparent, classical.auc.apparent, 0.005);
  expectNear(bayes.auc.corrected, classical.auc.corrected, 0.05);
});
