import { expect, test } from 'vitest';
import { B, expectNear, failure } from '../../../test/helpers.ts';
import { bestCurves, logisticCurve, logLoss, lossExample, lossSurface } from '../../index.ts';
import { sum } from '../../numeric/statistics.ts';

const example = lossExample();
const separated = { x: example.x, y: example.x.map((x) => +(x > 2.5)) };
const curveAt = (x, k, x0) => 1 / (1 + Math.exp(-k * (x - x0)));
const lossOf = ({ x, y }, k, x0) => sum(x.map((value, i) => Math.log1p(Math.exp((1 - 2 * y[i]) * k * (value - x0)))));

test('the curve rises at a quarter of its steepness, and has two loss curves', () => {
  const curve = logisticCurve();
  expect(curve).toMatchObject({ intercept: -7.5, tangent: { slope: 0.75, y: [expect.closeTo(0), expect.closeTo(1)] } });
  expectNear((curve.probability[101] - curve.probability[99]) / (curve.x[101] - curve.x[99]), 0.75, 1e-3);
  for (const [i, x] of curve.x.entries()) {
    const p = curveAt(x, 3, 2.5);
    const expected = {
      probability: p,
      eventLoss: -Math.log(p),
      otherLoss: -Math.log(1 - p),
      eventSquaredError: (1 - p) ** 2,
      otherSquaredError: p ** 2,
    };
    for (const [key, value] of Object.entries(expected)) expectNear(curve[key][i], value, 1e-11, key);
  }
  expect(logisticCurve({ steepness: 0 }).tangent).toEqual({ slope: 0, x: [0, 5], y: [0.5, 0.5] });
});

test("the 30 points' losses add up to the total", () => {
  const { points, total } = logLoss(example);
  expect(points.filter(({ x }) => x > 0 && x < 5)).toHaveLength(30);
  expectNear(sum(points.map(({ loss }) => loss)), total, 1e-12);
  expectNear(total, lossOf(example, 3, 2.5), 1e-11);
});

test('the loss curves cross at the midpoint, and the true one costs least', () => {
  const [left, middle, right] = [1.5, 2.5, 3.5].map((midpoint) => {
    const { curve, total } = logLoss(example, { midpoint });
    expectNear(curve.x[curve.eventLoss.findIndex((loss, i) => loss <= curve.otherLoss[i])], midpoint, 1e-12);
    return total;
  });
  expect(middle).toBeLessThan(Math.min(left, right));
});

test('a gentle curve charges every point a little, and a steep one mostly the wrong side', () => {
  const [gentle, middle, steep] = [0.5, 3, 7].map((steepness) => logLoss(example, { steepness }));
  expect(gentle.points.every(({ loss }) => loss > 0.25 && loss < 1.5)).toBe(true);
  expect(gentle.wrongSide.loss / gentle.total).toBeLessThan(0.25);
  expect(steep.wrongSide.loss / steep.total).toBeGreaterThan(0.75);
  expect(middle.total).toBeLessThan(Math.min(gentle.total, steep.total));
});

test('squared error never charges more than 1', () => {
  expect(logLoss({ x: [0], y: [1] }, { steepness: 320 })).toMatchObject({ total: 800, squaredError: 1 });
});

test('the best curve is the maximum likelihood fit, and the path descends to it', () => {
  const { mle, path } = lossSurface(B);
  for (const { intercept, steepness, midpoint } of [mle, path.at(-1)]) {
    expectNear(intercept, -2.67338, 1e-5);
    expectNear(steepness, 0.594084, 1e-5);
    expectNear(midpoint, 4.5, 1e-5);
  }
  expect(path[0]).toMatchObject({ steepness: 0.5, midpoint: 1.5 });
  for (const [i, step] of path.slice(1).entries()) expect(step.total).toBeLessThanOrEqual(path[i].total + 1e-12);
});

test('separated points have no best curve, until a prior restores one', () => {
  const totals = [1, 3, 10, 30, 100].map((steepness) => logLoss(separated, { steepness }).total);
  expect(totals).toEqual(totals.toSorted((a, b) => b - a));
  expect(bestCurves(separated).mle).toBeNull();
  expect(lossSurface(separated).path.at(-1).steepness).toBeGreaterThan(10);

  const centre = sum(separated.x) / 30;
  const penalised = (k, x0) => lossOf(separated, k, x0) + k ** 2 / 8 + (k * (centre - x0)) ** 2 / 12.5;
  const surface = lossSurface(separated, { prior: 'normal(0, 2)', resolution: 11 });
  for (const [i, k] of surface.steepness.entries()) {
    for (const [j, x0] of surface.midpoint.entries()) {
      expectNear(surface.total[i][j], penalised(k, x0), 1e-9);
      expectNear(
        surface.squaredError[i][j],
        sum(separated.x.map((x, at) => (separated.y[at] - curveAt(x, k, x0)) ** 2)),
        1e-9,
      );
    }
  }
  const { steepness, midpoint, total } = surface.withPrior;
  expectNear(surface.path.at(-1).total, total, 1e-9);
  for (const step of [-1e-3, 1e-3]) {
    expect(Math.min(penalised(steepness + step, midpoint), penalised(steepness, midpoint + step))).toBeGreaterThan(
      total,
    );
  }
});

test('any points and start give plain numbers', () => {
  for (const points of [{ x: [1, 2, 3], y: [1, 1, 1] }, { x: [1, 2, 1, 2], y: [0, 0, 1, 1] }, separated, example]) {
    for (const options of [{}, { steepness: 0 }, { steepness: 500, midpoint: -9, prior: 'cauchy(0, 1)' }]) {
      JSON.stringify(lossSurface(points, options), (_, value) => {
        if (typeof value === 'number' && !Number.isFinite(value)) expect.fail(`${value} for ${points.y}`);
        return value;
      });
    }
  }
  for (const points of [
    { x: [], y: [] },
    { x: [1, 2], y: [0, 2] },
    { x: [1, 1], y: [0, 1] },
    { x: [1, Number.NaN], y: [0, 1] },
  ]) {
    expect(failure(() => bestCurves(points)).code).toBe('invalid-data');
  }
});

test('the surface takes whole numbers in typed arrays', () => {
  const points = { x: Int32Array.of(1, 2, 4), y: Uint8Array.of(0, 1, 0) };
  const { total, midpoint } = lossSurface(points, { minSteepness: 0 });
  // The fifth steepness is 1, and the sixth midpoint is 0.625.
  const softplus = (z) => Math.log1p(Math.exp(z));
  expect(midpoint[5]).toBe(0.625);
  expect(total[4][5]).toBeCloseTo(softplus(0.375) + softplus(-1.375) + softplus(3.375), 12);
});

test.each([
  ['a falling curve', { x: example.x, y: example.y.map((y) => 1 - y) }],
  ['a very steep one', { x: example.x.map((x) => 2 + x / 20), y: example.y }],
  ['a midpoint beyond the points', { x: [1, 1, 1, 1, 1, 4, 4, 4, 4], y: [1, 0, 0, 0, 0, 1, 0, 0, 0] }],
])('the surface reaches its minimum, for %s', (_, points) => {
  const { mle, steepness, midpoint } = lossSurface(points);
  expect(mle.steepness > 0 && mle.steepness < 10 && mle.midpoint > 0 && mle.midpoint < 5).toBe(false);
  expect(steepness[0] <= mle.steepness && mle.steepness <= steepness.at(-1)).toBe(true);
  expect(midpoint[0] <= mle.midpoint && mle.midpoint <= midpoint.at(-1)).toBe(true);
});
