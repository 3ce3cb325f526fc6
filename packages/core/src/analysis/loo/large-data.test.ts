// The large-data path against the full pass, on the same draws.
import { describe, expect, test } from 'vitest';
import { expectNear } from '../../../test/helpers.ts';
import { check, fit, loo } from '../../index.ts';
import { collapse } from '../../model/observations.ts';
import { Random } from '../../numeric/random.ts';
import { sum, variance } from '../../numeric/statistics.ts';
import { runPlan } from '../../runtime/plan.ts';
import { PosteriorPredictive } from '../predictive/posterior.ts';
import { reweightEach } from './importance.ts';

/** Row 1 is a far outlier with the unlikely outcome, and level `rare` has 6 rows. */
function awkward(size, intercept) {
  const random = new Random(size);
  const x = random.fillNormal(new Float64Array(size));
  const y = x.map((value) => +(random.uniform() < 1 / (1 + Math.exp(-intercept - value / 2))));
  [x[0], y[0]] = [-25, 1];
  y.fill(0, 1, 7)[1] = 1;
  return { x, y, g: Array.from(x, (_, i) => (i > 0 && i < 7 ? 'rare' : 'common')) };
}

describe.each([
  ['logit', 0],
  ['logit', -4],
  ['probit', -1],
  ['cloglog', -1],
])('%s with an intercept of %i', (link, intercept) => {
  const model = fit('y ~ x + g', awkward(3000, intercept), { link, draws: 250 });
  const rows = collapse(model.training);
  const draws = { columns: model.encoding.columns, link, coefficients: model.draws };
  const [quick, full] = [0, Number.POSITIVE_INFINITY].map((smallJob) => new PosteriorPredictive(draws, smallJob));

  test('LOO is within half a Monte Carlo error, and the outlier and the rare level keep their draws', () => {
    const [short, long] = [quick, full].map((predictive) => runPlan(reweightEach(predictive, model.options, rows)));
    expect([short.isApproximate, long.isApproximate]).toEqual([true, false]);
    // The error of R's loo: the rows' errors, each the sd of its log-likelihood over the root of the draws, in quadrature.
    const error = Math.sqrt((sum(long.lpd.subarray(7)) - sum(long.elpd.subarray(7))) / full.drawCount);
    for (const part of ['elpd', 'lpd']) expectNear(sum(short[part]), sum(long[part]), error / 2, part);
    expect(short.paretoK.slice(0, 7)).toEqual(long.paretoK.slice(0, 7));
    expect(short.paretoK.filter((k) => k === 0).length).toBeGreaterThan(500);
    expect(long.paretoK.filter((k, i) => k > 0.5 && short.paretoK[i] === 0)).toHaveLength(0);
  });

  test("each row's forecast is within half a Monte Carlo error", () => {
    const [short, long] = [quick, full].map((predictive) => runPlan(predictive.logOdds(rows.frame)).values);
    const cursor = full.rows(rows.frame);
    const gaps = long.map(
      (value, i) => Math.abs(short[i] - value) / Math.sqrt(variance(cursor.at(i)) / full.drawCount),
    );
    expect(Math.max(...gaps)).toBeLessThan(0.5);
  });
});

test('a tall fit says that it took the path, and still finds its influential row', () => {
  const data = awkward(40_000, 0);
  data.x[0] = -400;
  const model = fit('y ~ x + g', data);
  const { approximate, influential, influence } = loo(model);
  expect([approximate, check(model).approximate]).toEqual([true, true]);
  expect(influential[0]).toMatchObject({ row: 1, refitted: true });
  expect(influence.values.findIndex((value) => value > 5)).toBe(0);
});
