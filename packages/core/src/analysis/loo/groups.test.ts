import { describe, expect, test } from 'vitest';
import { fixtureText } from '../../../test/fixtures.ts';
import { dataset, expectNear } from '../../../test/helpers.ts';
import { filterRows } from '../../formula/rows.ts';
import { sliceFrame } from '../../formula/terms/design.ts';
import { check, compareFormulas, fit, loadModel, loo, saveModel } from '../../index.ts';
import { collapse } from '../../model/observations.ts';
import { Random } from '../../numeric/random.ts';
import { sum } from '../../numeric/statistics.ts';
import { runPlan } from '../../runtime/plan.ts';
import { forecastRows, logDensitiesOf } from './forecast.ts';
import { sampledGrouping } from './grouping.ts';
import { reweightInGroups } from './integrated.ts';
import { Refitter } from './refit.ts';

const reference = JSON.parse(fixtureText('reference/group-scores.json'));
const stanCases = JSON.parse(fixtureText('reference/multilevel.json')).filter(({ bayes }) => bayes.maxParetoK < 0.7);
const cbpp = dataset('cbpp.csv');
const HERDS = 'cbind(incidence, size - incidence) ~ period + (1 | herd)';
const MLE = { method: 'mle', interval: 'wald' } as const;

test.each(stanCases)(
  "the elpd of $formula is that of Stan's draws",
  ({ data, formula, bayes }) => {
    const { elpd, pLoo, influential } = loo(fit(formula, dataset(data), { draws: 500 }));
    expect(influential).toEqual([]);
    // The error is that of a mean log-likelihood, of variance about p_loo, over 1,000 effective draws on each side.
    expectNear(elpd, bayes.elpd, 4 * Math.sqrt((2 * pLoo) / 1000));
  },
  60_000,
);

describe("summing a small group's effect out", () => {
  const toenail = filterRows(dataset('toenail.csv'), 'patient <= 60');

  test('gives the elpd of quadrature, with no refit', () => {
    const model = fit('severe ~ (1 | patient)', toenail);
    const rows = collapse(model.training);
    const found = runPlan(reweightInGroups(model, rows, [...rows.weights.keys()]));
    expectNear(sum(found.map(({ elpd }, i) => rows.weights[i] * elpd)), reference.byTrial, 0.1);
    expect(Math.max(...found.map(({ paretoK }) => paretoK))).toBeLessThan(0.5);
  });

  test('agrees with refitting under a correlated slope', () => {
    const model = fit('severe ~ time + (1 + time | patient)', filterRows(toenail, 'patient <= 25'), { draws: 500 });
    const rows = collapse(model.training);
    const { pointwise, refits } = loo(model);
    expect(refits).toBe(0);
    const worst = pointwise.indexOf(Math.min(...pointwise));
    const index = rows.observationOf[2 * worst + model.training.yes[worst]];
    const [{ elpd }] = runPlan(reweightInGroups(model, rows, [index]));
    const refit = new Refitter(model, rows).refit(rows.weights.with(index, rows.weights[index] - 1), 0).model;
    const { values } = runPlan(forecastRows(refit, sliceFrame(rows.frame, index, index + 1)));
    // A small mean probability of 2,000 draws has a relative error of about 0.1.
    expectNear(elpd, logDensitiesOf(values, rows.outcomes.subarray(index, index + 1))[0], 0.3);
  }, 30_000);
});

describe('a group that is held out is predicted as a new one', () => {
  test('by maximum likelihood, as a loop around lme4 does', () => {
    const result = loo(fit(HERDS, cbpp, MLE), { holdOut: 'herd', exact: true });
    expect(result).toMatchObject({ folds: 15, holdOut: 'herd', ownGroups: [] });
    expectNear(result.elpd, reference.byHerd, 0.002);
  });

  test('by a posterior, as quadrature does', () => {
    const model = fit('cbind(incidence, size - incidence) ~ (1 | herd)', cbpp, { draws: 2000 });
    // A herd's trials share one refit's Monte Carlo error, which over seeds leaves an sd of 0.17.
    expectNear(loo(model, { holdOut: 'herd', exact: true }).elpd, reference.posteriorByHerd, 3 * 0.17);
  }, 30_000);

  test('in other rows, beside known groups, and is named', () => {
    const model = loadModel(saveModel(fit(HERDS, cbpp, { ...MLE, where: 'herd <= 10 & period < 4' })));
    const { logScore, warnings } = check(model, { heldOut: cbpp, where: 'herd > 10 | period == 4' });
    expectNear(logScore.model, reference.heldOut, 0.002);
    expect(warnings.find(({ code }) => code === 'new-groups').message).toContain('herd 11, 12, 13, 14');
  });
});

test('single rows that are left out keep their groups, and the result says so', () => {
  const model = fit(HERDS, filterRows(cbpp, 'herd <= 12'), MLE);
  expect(check(model, { folds: 3 }).crossValidation.ownGroups).toEqual(['herd']);
});

describe('likelihood-ratio tests of an sd', () => {
  const women = dataset('contraception.csv');
  const formulas = ['', '+ (1 | district)', '+ (1 + urban | district)'].map((term) => `use ~ urban + age ${term}`);

  test('allow for its boundary', () => {
    const { tests, byLaplace } = compareFormulas(formulas.slice(0, 2), women, MLE);
    expect([byLaplace, tests]).toMatchObject([[], [{ df: 1, atBoundary: true }]]);
    expectNear(tests[0].statistic, reference.quadrature.statistic, 0.002);
    expectNear(tests[0].p / reference.quadrature.p, 1, 0.002);
  });

  test("never set quadrature against Laplace's approximation", () => {
    const { tests, models, byLaplace } = compareFormulas(formulas, women, MLE);
    expect(byLaplace).toHaveLength(1);
    for (const [k, { aic }] of models.toReversed().entries()) expectNear(aic, reference.laplace.aic[k], 0.002);
    for (const [k, { statistic, p }] of tests.entries()) {
      expectNear(statistic, reference.laplace.statistic[k], 0.002);
      expectNear(p / reference.laplace.p[k], 1, 0.002);
    }
    expect(tests.map(({ df }) => df)).toEqual([1, 2]);
  });
});

/** Rows in groups that differ widely, and a predictor that has a true slope of 1. */
function clinics(seed, count, size) {
  const random = new Random(seed);
  const effects = Array.from({ length: count }, () => 1.5 * random.normal());
  return Array.from({ length: count * size }, (_, row) => {
    const [clinic, x] = [row % count, random.normal()];
    const y = +(random.uniform() < 1 / (1 + Math.exp(-x - effects[clinic])));
    return { y, x, clinic: `${seed}-${clinic}`, town: clinic % 12, region: clinic % 3, month: random.below(11) };
  });
}

test('the bootstrap corrects a multilevel model to what it does in new groups', () => {
  const model = fit('y ~ x + (1 | clinic)', clinics(1, 100, 12), MLE);
  const { auc, groups, failed } = check(model, { bootstrap: 20 }).bootstrap;
  expect([groups, failed]).toEqual(['clinic', 0]);
  const fresh = check(model, { heldOut: clinics(2, 3000, 2) }).auc;
  // An AUC of 1,200 rows has a standard error of 0.016.
  expectNear(auc.corrected, fresh, 0.04);
  expect(auc.apparent - fresh).toBeGreaterThan(0.12);
});

test.each([
  ['(1 | clinic) + (1 | town)', 'town'],
  ['(1 | clinic) + (1 | region)', 'clinic'],
  ['(1 | month) + (1 | clinic)', 'clinic'],
])('the units sampled under %s are those of %s', (terms, name) => {
  expect(sampledGrouping(fit(`y ~ x + ${terms}`, clinics(1, 36, 10), MLE)).name).toBe(name);
});

test("a group term's own grouping can be held out, from a model without it too", () => {
  const formulas = ['y ~ x', 'y ~ x + (1 | town:region)'];
  const [combined, plain] = ['town:region', 'town'].map((holdOut) =>
    compareFormulas(formulas, clinics(1, 36, 10), { ...MLE, holdOut, exact: true }),
  );
  // Each town lies in one region, so the groups are the same.
  for (const [k, { elpd }] of combined.models.entries()) expectNear(elpd, plain.models[k].elpd, 1e-6);
});

test('a level that a fold holds all of is named', () => {
  const rows = clinics(1, 36, 10).map((row) => ({ ...row, kind: row.town === 0 ? 'remote' : 'near' }));
  const { warnings } = loo(fit('y ~ x + kind', rows, MLE), { holdOut: 'town' });
  expect(warnings).toMatchObject([{ code: 'lost-coefficients', message: expect.stringMatching(/1 of 10.*remote/) }]);
});
