import { describe, expect, test } from 'vitest';
import { fixtureText } from '../../../test/fixtures.ts';
import { dataset, expectNear } from '../../../test/helpers.ts';
import {
  effects,
  fit,
  fittedCurve,
  predict,
  predictDifference,
  predictDraws,
  predictionGrid,
  summary,
} from '../../index.ts';
import { mean, variance } from '../../numeric/statistics.ts';

const contraception = dataset('contraception.csv');
const reference = JSON.parse(fixtureText('reference/comparisons.json'));
const laplace = { method: 'mle', integration: 'laplace', interval: 'wald' };
const expit = (eta) => 1 / (1 + Math.exp(-eta));
const sd = (values) => Math.sqrt(variance(values));
const codes = ({ warnings }) => warnings.map(({ code }) => code);

/** The mean of a function of a normal variable, by the trapezoid rule. */
function integrate(apply, centre, spread) {
  let total = 0;
  for (let z = -8; z <= 8; z += 0.05) total += apply(centre + spread * z) * Math.exp((-z * z) / 2);
  return (0.05 * total) / Math.sqrt(2 * Math.PI);
}

describe.each(reference.grouped)('$formula by maximum likelihood', ({ formula, rows, ...expected }) => {
  const model = fit(formula, contraception, laplace);

  test.each(['own', 'typical'])('predicts %s groups as glmmTMB does', (groups) => {
    const { predictions } = predict(model, rows, { scale: 'linear', groups });
    for (const [i, { estimate, se }] of expected[groups].entries()) {
      expectNear(predictions[i].estimate, estimate, 0.01 * se);
      expectNear(predictions[i].se, se, 0.02 * se);
    }
  });

  test.each(['own', 'new'])('has averages, draws and single rows that agree for %s groups', (groups) => {
    const { draws } = predictDraws(model, rows, { groups });
    const totals = draws[0].map((_, s) => mean(draws.map((row) => row[s])));
    const [average] = predict(model, rows, { groups, average: true }).averages;
    // The delta method leaves out the curve of the link, which the draws have.
    expectNear(average.estimate, mean(totals), 0.15 * average.se);
    expectNear(average.se, sd(totals), 0.06 * average.se);
    const [alone] = predict(model, rows.slice(2, 3), { groups }).predictions;
    const [one] = predict(model, rows.slice(2, 3), { groups, average: true }).averages;
    expectNear(one.estimate, alone.estimate, 1e-12);
    expectNear(one.se, alone.se, (groups === 'own' ? 1e-9 : 0.03) * alone.se);
  });
});

test.each(reference.grouped.slice(0, 2))(
  '$formula integrates a new group out',
  ({ formula, rows, covariance, typical }) => {
    const model = fit(formula, contraception, laplace);
    const isUrban = rows[0].urban === 'yes' && covariance.length > 1;
    const spread = Math.sqrt(isUrban ? covariance.flat().reduce((a, b) => a + b) : covariance[0][0]);
    const [found] = predict(model, rows, { groups: 'new' }).predictions;
    const { estimate, se } = typical[0];
    expectNear(found.estimate, integrate(expit, estimate, spread), 5e-4);
    expectNear(found.upper, expit(estimate + 1.959964 * Math.hypot(se, spread)), 2e-3);
  },
);

describe('a posterior', () => {
  const model = fit('use ~ urban + age + (1 + age | district)', contraception, { chains: 2, draws: 600 });
  const row = { urban: 'no', age: 5 };
  const linear = (rows, options) => predictDraws(model, rows, { scale: 'linear', ...options }).draws;
  const typical = model.draws[0].map((intercept, s) => intercept + 5 * model.draws[2][s]);

  test("adds a known group's own effects, and none for a typical one", () => {
    const own = summary(model).groupEffects.filter(({ level }) => level === '14');
    const [known] = linear([{ ...row, district: 14 }]);
    expectNear(mean(known), mean(typical) + own[0].estimate + 5 * own[1].estimate, 1e-6);
    expect(linear([{ ...row, district: 14 }], { groups: 'typical' })[0][7]).toBeCloseTo(typical[7], 12);
  });

  test("gives each new group one draw from the groups' distribution, whatever the other rows", () => {
    const rows = ['a', 'a', 'b'].map((district, i) => ({ ...row, urban: i === 1 ? 'yes' : 'no', district }));
    const [first, second, other] = linear(rows);
    const [a, b] = [first, other].map((draws) => draws.map((eta, s) => eta - typical[s]));
    expectNear(second[3] - first[3], model.draws[1][3], 1e-12);
    const [r00, r01, r10, r11] = model.multilevel.terms[0].root;
    const expected = mean(r00.map((_, s) => (r00[s] + 5 * r10[s]) ** 2 + (r01[s] + 5 * r11[s]) ** 2));
    for (const effect of [a, b]) expectNear(variance(effect), expected, 0.1 * expected);
    expectNear(mean(a.map((value, s) => value * b[s])) / expected, 0, 0.12);
    expect(linear(rows.slice(2))[0]).toEqual(other);
    expect(predict(model, rows).warnings.at(-1).message).toMatch(/not seen district a.* b/);
  });

  test('takes a missing column for one new group, and a curve for a typical one', () => {
    const [unnamed, typicalRow] = ['own', 'typical'].map((groups) => predict(model, [row], { groups }));
    expect(codes(unnamed)).toContain('new-groups');
    expect(codes(typicalRow)).not.toContain('new-groups');
    expect(unnamed.predictions[0].se).toBeGreaterThan(3 * typicalRow.predictions[0].se);
    const { groups, points, held } = fittedCurve(model, { points: 2 });
    expect(groups).toBe('typical');
    expect(points[0]).toMatchObject(predict(model, [{ ...held, age: points[0].x }], { groups }).predictions[0]);
  });

  test('predicts a row among hundreds of groups as it does alone', () => {
    const rows = Array.from({ length: 900 }, (_, i) => ({ ...row, age: i / 100, district: (7 * i) % 400 }));
    const { predictions } = predict(model, rows);
    for (const i of [0, 402, 899]) expect(predict(model, [rows[i]]).predictions[0]).toEqual(predictions[i]);
  });

  test('varies a grouping through its levels', () => {
    const rows = predictionGrid(model, { vary: ['district'], at: row });
    const { predictions, warnings } = predict(model, rows);
    expect([predictions.length, warnings]).toEqual([60, model.warnings]);
    expect(predictions[13]).toEqual(predict(model, [{ ...row, district: 14 }]).predictions[0]);
  });

  test('compares groups that scenarios name', () => {
    const [from, to] = [11, 14].map((district) => ({ ...row, district }));
    const [first, second] = predict(model, [from, to]).predictions;
    expectNear(predictDifference(model, from, to).estimate, second.estimate - first.estimate, 1e-12);
  });
});

test.each(['bayes', 'mle'])("effects by %s use the rows' own groups, and their own slopes", (method) => {
  const options = method === 'bayes' ? { chains: 1, draws: 200 } : { method, interval: 'wald' };
  const model = fit('use ~ urban + age + (1 + age | district)', contraception, options);
  const moved = (step) => {
    const move = (column) =>
      column.name === 'age' ? { ...column, values: column.values.map((x) => x + step) } : column;
    const { predictions } = predict(model, { ...contraception, columns: contraception.columns.map(move) });
    return mean(predictions.map(({ estimate }) => estimate));
  };
  const result = effects(model);
  const { estimate, se, comparison } = result.effects[1];
  expectNear(estimate, (moved(0.01) - moved(-0.01)) / 0.02, 1e-5 * se);
  expectNear(comparison.estimate, moved(comparison.step) - moved(0), 1e-10);
  expectNear(se * comparison.step, comparison.se, 0.1 * comparison.se);
  expect(result.oddsRatios.map(({ applies }) => applies)).toEqual([null, 'in a typical group']);
});
