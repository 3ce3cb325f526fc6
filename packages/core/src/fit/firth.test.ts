// Firth's penalised likelihood can have several peaks. Fixed values are from logistf and a search from many starts.
import { expect, test } from 'vitest';
import { dataset, expectNear } from '../../test/helpers.ts';
import { fit, loadModel, saveModel, summary } from '../index.ts';
import { Random } from '../numeric/random.ts';

const FIRTH = { method: 'firth' };
const HALF_CHI_SQUARE = 1.920729;

/** The penalised log-likelihood of y ~ a + b, written without the library. */
const penalised = (rows) => (beta) => {
  let total = 0;
  const m = new Array(6).fill(0);
  for (const { a, b, y } of rows) {
    const eta = beta[0] + beta[1] * a + beta[2] * b;
    const tail = Math.exp(-Math.abs(eta));
    total += y * eta - Math.max(eta, 0) - Math.log1p(tail);
    const w = tail / (1 + tail) ** 2;
    [1, a, b, a * a, a * b, b * b].forEach((product, k) => {
      m[k] += w * product;
    });
  }
  const determinant =
    m[0] * (m[3] * m[5] - m[4] ** 2) - m[1] * (m[1] * m[5] - m[4] * m[2]) + m[2] * (m[1] * m[4] - m[3] * m[2]);
  return total + Math.log(Math.max(determinant, 0)) / 2;
};

/** The best that compass searches over the `axes` reach from random starts, with the other values as in `base`. */
function bestOfManyStarts(objective, base, axes, random) {
  let best = Number.NEGATIVE_INFINITY;
  for (let start = 0; start < 25; start++) {
    let beta = base.map((value, j) => (axes.includes(j) ? [0.03, 1, 3][random.below(3)] * random.normal() : value));
    let value = objective(beta);
    for (let step = 0.5; step > 1e-3; ) {
      const before = value;
      for (const trial of axes.flatMap((j) => [step, -step].map((change) => beta.with(j, beta[j] + change)))) {
        const reached = objective(trial);
        if (reached > value) [beta, value] = [trial, reached];
      }
      step *= value > before + 1e-5 ? 1.2 : 0.5;
    }
    best = Math.max(best, value);
  }
  return best;
}

test('an outlier does not trap the estimate on a lower peak', () => {
  expectNear(fit('y ~ .', dataset('firth-outlier.csv'), FIRTH).estimates[1], 3.218, 5e-4);
});

test('limits follow the highest ridge, and tests agree with them, also after saving', () => {
  const { coefficients, test: kind } = summary(loadModel(saveModel(fit('y ~ .', dataset('firth-wide.csv'), FIRTH))));
  expectNear(coefficients[2].upper, 2.8601, 5e-5);
  expectNear(coefficients[12].p, 0.0542, 5e-5);
  for (const { lower, upper, p } of coefficients) expect(p < 0.05).toBe(lower > 0 || upper < 0);
  expect(kind).toBe('likelihood-ratio');
});

test("Wald's interval comes with Wald's test, whichever the fit was made with", () => {
  const data = dataset('endometrial.csv');
  const [profile, wald] = ['profile', 'wald'].map((interval) => fit('HG ~ NV + PI + EH', data, { ...FIRTH, interval }));
  expect(summary(profile, { interval: 'wald' })).toEqual(summary(wald));
  expect(summary(wald, { interval: 'profile' })).toEqual(summary(profile));
  expect(summary(wald).test).toBe('wald');
  // Heinze and Schemper's (2002) example, as logistf has it.
  expectNear(summary(profile).coefficients[1].p, 0.0091237, 1e-6);
});

test.each(Array.from({ length: 20 }, (_, seed) => seed))('many starts do no better on awkward set %d', (seed) => {
  const random = new Random(seed);
  const slopes = [2 * random.normal(), 2 * random.normal()];
  const rows = Array.from({ length: 15 + random.below(25) }, (_, i) => {
    const [a, b] = [0, 1].map((column) => random.normal() * (i < 1 + (seed % 3) && i % 2 === column ? 40 : 1));
    return { a, b, y: +(random.uniform() < 1 / (1 + Math.exp(-slopes[0] * a - slopes[1] * b))) };
  });
  const objective = penalised(rows);
  const model = fit('y ~ a + b', rows, FIRTH);
  const top = objective(model.estimates);
  expect(bestOfManyStarts(objective, [0, 0, 0], [0, 1, 2], random)).toBeLessThan(top + 1e-6);
  const profile = (value) => top - bestOfManyStarts(objective, [0, value, 0], [0, 2], random);
  for (const limit of model.profileLimits[1]) expectNear(profile(limit), HALF_CHI_SQUARE, 0.005);
  expectNear(profile(0), model.ratioStatistics[1] / 2, 0.005);
});
