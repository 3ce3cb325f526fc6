import { expect, test } from 'vitest';
import { fixtureText } from '../../../test/fixtures.ts';
import { dataset, expectNear } from '../../../test/helpers.ts';
import { check, compareFormulas, fit, loadModel, loo, saveModel } from '../../index.ts';
import { Random } from '../../numeric/random.ts';
import { variance } from '../../numeric/statistics.ts';
import { dealFolds } from '../loo/folds.ts';
import { clusteredTrials } from '../loo/grouping.ts';
import { totalOver } from '../loo/trials.ts';
import { resamplerOf } from './resample.ts';

const reference = JSON.parse(fixtureText('reference/design-scores.json'));
const nhanes = dataset('nhanes.csv');
const FORMULA = 'HI_CHOL ~ factor(race) + agecat';
const DESIGN = { samplingWeights: 'WTMEC2YR', cluster: 'SDMVPSU', strata: 'SDMVSTRA' };
const whole = fit(FORMULA, nhanes, DESIGN);
const men = loadModel(saveModel(fit(FORMULA, nhanes, { ...DESIGN, where: 'RIAGENDR == 1' })));

test("other rows are scored under the design, as by R's survey", () => {
  const expected = reference.heldOut;
  const result = check(men, { heldOut: nhanes, where: 'RIAGENDR == 2', threshold: 0.12 });
  expect(result.design.df).toBe(expected.df);
  expectNear(result.logScore.model, expected.logScore.total, 1e-4);
  expectNear(result.logScore.se, expected.logScore.se, 1e-5);
  expectNear(result.logScore.interceptOnly, expected.interceptOnly, 1e-4);
  expectNear(result.thresholds[0].sensitivity, expected.sensitivity, 1e-9);
  expectNear(result.auc, expected.auc.estimate, 1e-9);
  for (const part of ['lower', 'upper']) {
    expectNear(result.calibrationSlope[part], expected.slope[part], 1e-5);
    expectNear(result.calibrationIntercept[part], expected.intercept[part], 1e-5);
    // R's is a jackknife, which agrees with linearising to first order.
    expectNear(result.aucInterval[part], expected.auc[part], 0.02 * (expected.auc.upper - expected.auc.estimate));
  }
});

test("rows without the design's columns are scored without them, and the result says so", () => {
  const heldOut = { ...nhanes, columns: nhanes.columns.filter(({ name }) => !name.startsWith('SDMV')) };
  const { logScore, warnings } = check(men, { heldOut, where: 'RIAGENDR == 2' });
  expectNear(logScore.model, reference.heldOut.logScore.total, 1e-4);
  expect(warnings.find(({ code }) => code === 'no-design').message).toContain('SDMVPSU');
});

test('models are compared by leaving out whole clusters, as a loop in R does', () => {
  const { models, folds, holdOut } = compareFormulas([FORMULA, 'HI_CHOL ~ factor(race)'], nhanes, {
    ...DESIGN,
    exact: true,
  });
  expect([folds, holdOut]).toEqual([31, 'SDMVPSU']);
  expectNear(models[0].elpd, reference.byCluster.total, 1e-3);
  expectNear(models[0].se, reference.byCluster.se, 1e-4);
  expectNear(models[1].elpdDiff, reference.gap.total, 1e-3);
  expectNear(models[1].diffSe, reference.gap.se, 1e-4);
});

test("Cook's distances are those of the weighted fit", () => {
  const { values } = loo(whole).influence;
  for (const [row, distance] of reference.cook.entries()) expectNear(values[row] / distance, 1, 1e-5);
});

test('no fold takes two clusters of a stratum', () => {
  const trials = clusteredTrials(whole, undefined);
  const { foldOf } = dealFolds(trials, 10, 1);
  const { stratumOf } = whole.training.design;
  expect(new Set(Array.from(foldOf, (fold, i) => `${fold} ${stratumOf[trials.rowOf[i]]}`)).size).toBe(31);
});

test("a share varies over resamples by the design's standard error", () => {
  const trials = clusteredTrials(whole, undefined);
  const draw = resamplerOf(trials, trials.rowOf);
  const centre = whole.design.share;
  const totals = Array.from({ length: 600 }, (_, seed) =>
    draw(new Random(seed)).counts.reduce(
      (total, count, i) => total + (count * trials.weights[i] * (trials.outcomes[i] - centre)) / trials.counts[i],
      0,
    ),
  );
  // An sd of 600 values has a relative error of 0.03.
  expectNear(Math.sqrt(variance(totals)) / totalOver(trials, trials.outcomes).se, 1, 0.09);
});

test.each([{ cluster: 'dnum' }, { strata: 'stype' }])(
  'the bootstrap under %o weighs rows, whether or not it learns again',
  (design) => {
    const corrected = (formula, samplingWeights) =>
      check(fit(formula, dataset('apistrat.csv'), { ...design, samplingWeights }), { bootstrap: 10 }).bootstrap;
    const plain = corrected('sch.wide ~ ell + meals', 'pw');
    const relearned = corrected('sch.wide ~ scale(ell) + meals', '1000 * pw');
    expect([plain.failed, relearned.failed]).toEqual([0, 0]);
    for (const name of ['auc', 'brier', 'calibrationSlope'])
      expectNear(relearned[name].corrected, plain[name].corrected, 1e-3);
  },
);
