import fc from 'fast-check';
import { describe, test } from 'vitest';
import { expectNear } from '../../test/helpers.ts';
import { fit, loo, summary } from '../index.ts';
import { Random } from '../numeric/random.ts';

function randomRows(seed) {
  const random = new Random(seed);
  return Array.from({ length: 80 }, (_, i) => {
    const [x, g] = [Math.round(4 * random.normal()) / 2, 'abc'[i % 3]];
    return { x, g, y: +(random.uniform() < 1 / (1 + Math.exp(-0.4 * x))), w: 1 + random.below(3) };
  });
}

const same = () => 1;
const expand = (rows) => rows.flatMap((row) => Array(row.w).fill(row));
const changes = {
  'row order': (rows) => ({ data: expand(rows).toReversed(), factor: same }),
  units: (rows, unit) => ({
    data: expand(rows).map((row) => ({ ...row, x: row.x * unit })),
    factor: (name) => (name === 'x' ? 1 / unit : 1),
  }),
  'the event': (rows) => ({ data: expand(rows), options: { event: 0 }, factor: () => -1 }),
  weights: (rows) => ({ data: rows, options: { weights: 'w' }, factor: same }),
  counts: (rows) => ({ data: rows, formula: 'cbind(w * y, w * (1 - y)) ~ x + g', factor: same }),
};

describe.each(Object.entries(changes))('changing %s acts as the mathematics says', (_, change) => {
  test.each(['mle', 'firth', 'bayes'])('on %s', (method) => {
    const property = fc.property(fc.nat(), fc.constantFrom(1e-7, -3, 1e9), (seed, unit) => {
      const rows = randomRows(seed);
      const { data, formula = 'y ~ x + g', options, factor } = change(rows, unit);
      const models = [fit('y ~ x + g', expand(rows), { method }), fit(formula, data, { method, ...options })];
      const [before, after] = models.map((model) => summary(model).coefficients);
      for (const [j, { name, estimate, se, lower, upper, mcseMean }] of before.entries()) {
        const error = method === 'bayes' ? 4.5 * Math.hypot(mcseMean, after[j].mcseMean / factor(name)) : 1e-4 * se;
        const limits = [after[j].lower, after[j].upper].map((limit) => limit / factor(name));
        expectNear(after[j].estimate / factor(name), estimate, error, name);
        expectNear(after[j].se / Math.abs(factor(name)), se, error, name);
        // A tail quantile has 2.7 times the Monte Carlo error of a mean.
        expectNear(Math.min(...limits), lower, 2.7 * error, name);
        expectNear(Math.max(...limits), upper, 2.7 * error, name);
      }
      expectNear(loo(models[1]).elpd, loo(models[0]).elpd, method === 'bayes' ? 0.4 : 1e-6, 'elpd');
    });
    fc.assert(property, { seed: 1, numRuns: 4 });
  });
});
