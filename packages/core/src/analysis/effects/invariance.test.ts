import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectNear } from '../../../test/helpers.ts';
import { effects, fit, predict } from '../../index.ts';

/** Counts of both outcomes in every cell, so that the maximum likelihood estimate exists. */
const tables = fc
  .array(fc.record({ yes: fc.integer({ min: 1, max: 6 }), no: fc.integer({ min: 1, max: 6 }) }), {
    minLength: 9,
    maxLength: 9,
  })
  .map((counts) => counts.map((count, i) => ({ ...count, x: [1, 2, 5][i % 3], g: 'abc'[Math.floor(i / 3)] })));

const weighted = (cells) =>
  cells.flatMap(({ yes, no, ...row }) => [
    { ...row, y: 1, w: yes },
    { ...row, y: 0, w: no },
  ]);
const spelledOut = (cells) => weighted(cells).flatMap((row) => Array(row.w).fill(row));
const results = (model, cells) => [...effects(model).effects, ...predict(model, cells).predictions];

// Two posteriors differ by Monte Carlo error, which is under 0.03 standard deviations for a mean of each.
describe.each([
  { method: 'mle', tolerance: 1e-5, numRuns: 20 },
  { method: 'firth', tolerance: 1e-5, numRuns: 10 },
  { method: 'bayes', tolerance: 0.15, numRuns: 3 },
])('by $method', ({ method, tolerance, numRuns }) => {
  const fitRows = (rows, options) => fit('y ~ x * g', rows, { method, ...options });
  const check = (other, expectedOf = (one) => one) =>
    fc.assert(
      fc.property(tables, (cells) => {
        const expected = results(fitRows(spelledOut(cells)), cells).map(expectedOf);
        const found = other(cells);
        expect(found).toHaveLength(12);
        for (const [i, { estimate, se }] of expected.entries()) {
          expectNear(found[i].estimate, estimate, tolerance * se);
          expectNear(found[i].se, se, tolerance * se);
        }
      }),
      { seed: 1, numRuns },
    );

  test('row order changes nothing', () => check((cells) => results(fitRows(spelledOut(cells).reverse()), cells)));

  test('weights and counts stand for rows', () => {
    check((cells) => results(fitRows(weighted(cells), { weights: 'w' }), cells));
    check((cells) => results(fit('cbind(yes, no) ~ x * g', cells, { method }), cells));
  });

  test.each([1e-6, 1e4])('multiplying a predictor by %d only divides its slope', (factor) =>
    check(
      (cells) => {
        const scaled = cells.map((cell) => ({ ...cell, x: factor * cell.x }));
        return results(fitRows(spelledOut(scaled)), scaled);
      },
      (one) => (one.kind === 'slope' ? { estimate: one.estimate / factor, se: one.se / factor } : one),
    ),
  );

  test('swapping the event negates effects and takes probabilities from one', () =>
    check(
      (cells) => results(fitRows(spelledOut(cells), { event: 0 }), cells),
      ({ kind, estimate, se }) => ({ estimate: (kind ? 0 : 1) - estimate, se }),
    ));
});
