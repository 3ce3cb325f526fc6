import { describe, expect, test } from 'vitest';
import { fixtureText } from '../../../test/fixtures.ts';
import { B, dataset, expectNear, failure } from '../../../test/helpers.ts';
import { takeRows } from '../../data/table.ts';
import { check, compare, fit, loadModel, loo, saveModel } from '../../index.ts';

const reference = JSON.parse(fixtureText('reference/validation.json'));
const mle = { method: 'mle' } as const;
const rowsWhere = (table, holds) =>
  takeRows(table, Int32Array.from({ length: table.rowCount }, (_, i) => i).filter(holds));
const codes = ({ warnings }) => warnings.map(({ code }) => code);
const columnOf = (table, name) => Array.from(table.columns.find((column) => column.name === name).values);

test.each(reference.cases)(
  '$formula on other rows is validated as by R',
  ({ data, formula, threshold, ...expected }) => {
    const [fitted, heldOut] = [0, 1].map((rest) => rowsWhere(dataset(data), (i) => i % 2 === rest));
    const result = check(loadModel(saveModel(fit(formula, fitted, mle))), { heldOut, threshold });
    const expectAll = (actual, wanted) => {
      for (const [name, value] of Object.entries(wanted)) expectNear(actual[name], value, 1e-5, name);
    };
    expectAll({ estimate: result.auc, ...result.aucInterval }, expected.auc);
    expectAll(result.calibrationSlope, expected.slope);
    expectAll(result.calibrationIntercept, expected.intercept);
    expectAll(result.thresholds[0], expected.measures);
    expectNear(result.r2.estimate, expected.r2, 1e-7);
    for (const [k, at] of [0, 19, 49].entries()) expectAll(result.calibrationCurve[at], expected.curve[k]);
    expect(result.decisionCurve.find((one) => one.threshold === threshold)).toEqual(result.thresholds[0]);
    const { roc } = result;
    const strips = roc
      .slice(1)
      .map((to, k) => ((roc[k].specificity - to.specificity) * (roc[k].sensitivity + to.sensitivity)) / 2);
    expectNear(
      strips.reduce((a, b) => a + b),
      expected.auc.estimate,
      1e-4,
    );
  },
);

describe('held-out rows', () => {
  const wells = dataset('wells.csv');

  test('R2 uses their outcomes', () => {
    const heldOut = { switch: columnOf(wells, 'switch').reverse(), arsenic: columnOf(wells, 'arsenic') };
    expect(check(fit('switch ~ arsenic', wells, mle), { heldOut }).r2.estimate).toBeLessThan(0);
  });

  test("are filtered by the model's condition, or by the check's own", () => {
    const model = fit('switch ~ arsenic', wells, { ...mle, where: 'educ > 5' });
    const educated = columnOf(wells, 'educ').filter((years) => years > 5).length;
    for (const one of [model, loadModel(saveModel(model))]) {
      expect(check(one, { heldOut: wells }).n).toBe(educated);
      expect(check(one, { heldOut: wells, where: 'educ <= 5' }).n).toBe(3020 - educated);
      expect(check(one, { heldOut: wells, where: 'TRUE' }).n).toBe(3020);
      expect(failure(() => check(one, { heldOut: { switch: [1], arsenic: [1] } })).message).toContain(
        'fitted where educ > 5',
      );
    }
  });

  test('with one outcome, tied or separating predictions say so', () => {
    const model = fit('y ~ x', B, mle);
    const scored = (x, y) => check(model, { heldOut: { x, y }, threshold: 0.5 });
    const [one, tied, apart] = [scored([1, 8], [0, 0]), scored([2, 2], [0, 1]), scored([1, 8], [0, 1])];
    expect([one, tied, apart].map((result) => codes(result)[0])).toEqual([
      'one-outcome',
      'tied-predictions',
      'separated-predictions',
    ]);
    expect(one).toMatchObject({ auc: null, roc: [], thresholds: [{ sensitivity: null, specificity: 0.5 }] });
    expect([tied.auc, apart.auc, apart.calibrationSlope]).toEqual([0.5, 1, null]);
    for (const result of [one, tied, apart]) expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  });
});

test('the intercept-only model keeps the offset', () => {
  const exposure = dataset('offset.csv');
  const fitTo = (rows) => fit('y ~ x + offset(log(days))', rows, { ...mle, link: 'cloglog' });
  const baseline = (...args) => check(...args).logScore.interceptOnly;
  expectNear(check(fitTo(exposure)).deviance.interceptOnly, 166.98, 0.005);
  expectNear(baseline(fitTo(exposure), { folds: 300 }), reference.offset.loo, 1e-5);
  expectNear(baseline(fitTo(exposure), { loo: true }), reference.offset.loo, 0.02);
  const [first, heldOut] = [rowsWhere(exposure, (i) => i < 150), rowsWhere(exposure, (i) => i >= 150)];
  expectNear(baseline(fitTo(first), { heldOut }), reference.offset.heldOut, 1e-5);
  const saved = check(loadModel(saveModel(fitTo(first))), { heldOut });
  expect(saved.baselineFrom).toBe('held-out');
  expectNear(saved.logScore.interceptOnly, reference.offset.own, 1e-5);
});

describe('holding out groups', () => {
  const births = dataset('birthwt.csv');
  const [low, lwt, smoke, age] = ['low', 'lwt', 'smoke', 'age'].map((name) => columnOf(births, name));
  const data = { low, lwt, smoke, stay: age.map((years) => years % 7), share: age.map((years) => years / 100) };
  const model = fit('low ~ lwt + smoke', data, mle);

  test('by a column that is not in the formula matches a loop in R', () => {
    const result = loo(model, { holdOut: 'stay' });
    expect(result).toMatchObject({ method: 'kfold', folds: 7, holdOut: 'stay' });
    expectNear(result.elpd, reference.groups.elpd, 1e-5);
    expectNear(result.se, reference.groups.se, 1e-5);
    expectNear(check(model, { holdOut: 'stay' }).auc, reference.groups.auc, 1e-9);
    expectNear(compare([model], { holdOut: 'stay' }).models[0].elpd, reference.groups.elpd, 1e-5);
  });

  test('finds the groups of the rows that a filter kept', () => {
    const more = Object.fromEntries(Object.entries(data).map(([name, values]) => [name, [1, 0, ...values]]));
    const filtered = fit('low ~ lwt + smoke', more, { ...mle, where: 'lwt > 1' });
    expectNear(loo(filtered, { holdOut: 'stay' }).elpd, reference.groups.elpd, 1e-5);
  });

  test.each([
    ['stay', { ...data, stay: data.stay.with(3, null) }, 'lwt', 'missing in row 4'],
    ['stay', { ...data, stay: data.stay.map(() => 1) }, 'lwt', 'in every row'],
    ['stay', data, 'factor(stay)', 'a factor of the model'],
    ['share', data, 'lwt', 'holds fractions'],
    ['stya', data, 'lwt', 'Did you mean "stay"'],
  ])('refuses %s with its cause (%#)', (holdOut, rows, terms, cause) => {
    expect(failure(() => loo(fit(`low ~ ${terms}`, rows, mle), { holdOut })).message).toContain(cause);
  });
});

test('residuals along a predictor show the curve that a model lacks', () => {
  const data = { x: [0, 1, 2], g: ['a', 'b', 'a'], yes: [80, 20, 80], no: [20, 80, 20] };
  const { bins } = check(fit('cbind(yes, no) ~ x', data, mle), { against: 'x' }).against;
  expect(bins.map(({ at, residual }) => [at, residual])).toEqual(
    [0.2, -0.4, 0.2].map((size, at) => [at, expect.closeTo(size, 8)]),
  );
  const byLevel = check(fit('cbind(yes, no) ~ g', data, mle), { against: 'g' }).against;
  expect(byLevel.bins).toMatchObject([
    { at: 'a', trials: 200 },
    { at: 'b', trials: 100 },
  ]);
});

test('too few events for the coefficients are noticed', () => {
  const noticed = (terms) => codes(check(fit(`low ~ ${terms}`, dataset('birthwt.csv'), mle))).includes('few-events');
  expect(['lwt + race + smoke + ht', 'lwt + race + smoke + ht + ui'].map(noticed)).toEqual([false, true]);
});

test("a rare event's decision curve reaches its forecasts", () => {
  const { decisionCurve } = check(fit('cbind(yes, no) ~ x', { x: [0, 1], yes: [10, 40], no: [1e4, 1e4] }, mle));
  expect([decisionCurve[0].threshold, decisionCurve[98].threshold]).toEqual([0.0001, 0.0099]);
});
