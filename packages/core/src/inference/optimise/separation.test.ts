import fc from 'fast-check';
import { expect, test } from 'vitest';
import { failure } from '../../../test/helpers.ts';
import { fit, monitored } from '../../index.ts';
import { Random } from '../../numeric/random.ts';

const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** In whole numbers: a cone of separating directions has an edge, which is at right angles to two rows. Null if singular. */
function isSeparated(rows) {
  const signed = rows.map(({ a, b, y }) => [1, a, b].map((value) => (y ? value : -value)));
  const margins = signed.flatMap((u) => signed.map((v) => signed.map((row) => dot(cross(u, v), row))));
  const edges = margins.filter((list) => list.some((margin) => margin !== 0));
  return edges.length === 0 ? null : edges.some((list) => list.every((margin) => margin >= 0));
}

test('separation is found exactly when enumeration finds it, in any units and by every method', () => {
  const small = fc.integer({ min: -3, max: 3 });
  const rows = fc.array(fc.record({ a: small, b: small, y: fc.boolean() }), { minLength: 4, maxLength: 12 });
  const seen = new Set();
  fc.assert(
    fc.property(rows, fc.constantFrom(1, 2 ** -30, 2 ** 30), fc.constantFrom(0, 2 ** 20), (rows, unit, shift) => {
      const expected = isSeparated(rows);
      fc.pre(expected !== null);
      seen.add(expected);
      const data = rows.map(({ a, b, y }) => ({ a: a * unit, b: b + shift, y }));
      const codes = (options) => {
        try {
          return fit('y ~ a + b', data, options).warnings.map(({ code }) => code);
        } catch (error) {
          return [error.code];
        }
      };
      const findings = expected ? ['separation'] : [];
      for (const link of ['logit', 'probit', 'cloglog']) expect(codes({ method: 'mle', link })).toEqual(findings);
      expect(codes({ method: 'firth' })).toEqual(findings);
      expect(codes({ sampler: 'laplace', chains: 1, draws: 20 }).includes('separation')).toBe(expected);
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(seen.size).toBe(2);
});

test('complete separation of a wide model is found with little work', () => {
  const random = new Random(1);
  // Random outcomes are separable, all but surely, when there are far fewer than two rows for each column (Cover 1965).
  const columns = Array.from({ length: 200 }, (_, j) => [`x${j}`, random.fillNormal(new Float64Array(260))]);
  const data = { ...Object.fromEntries(columns), y: columns[0][1].map(() => random.below(2)) };
  const refusal = failure(() => monitored({ maxWork: 1e9 }, () => fit('y ~ .', data, { method: 'mle' })));
  expect(refusal.message).toMatch(/complete separation/);
});
