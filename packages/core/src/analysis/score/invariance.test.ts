import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check, fit } from '../../index.ts';

const settings = { seed: 3, numRuns: 30 };
const count = fc.integer({ min: 2, max: 7 });
const countedRows = fc.uniqueArray(fc.record({ x: fc.integer({ min: -20, max: 20 }), yes: count, no: count }), {
  minLength: 2,
  maxLength: 15,
  selector: ({ x }) => x,
});
const expand = (counts) =>
  counts.flatMap(({ x, yes, no }) => Array.from({ length: yes + no }, (_, i) => ({ x, y: +(i < yes) })));
const scored = (formula, data, loo, options = {}) =>
  check(fit(formula, data, { method: 'mle', ...options }), { loo, bins: 5 });

const scores = ({ logScore, brier, r2, auc }) => [
  ...Object.values(logScore),
  ...Object.values(brier),
  r2.estimate,
  auc ?? 0,
];
const bins = ({ calibration }) =>
  calibration.flatMap(({ trials, events, predicted, lower }) => [trials, events, predicted, lower]);

function expectClose(actual, expected) {
  expect(actual).toEqual(expected.map((value) => expect.closeTo(value, 6)));
}

test('row order, counts and weights change nothing', () => {
  const withShuffle = countedRows.chain((counts) => {
    const rows = expand(counts);
    return fc.tuple(fc.constant(counts), fc.shuffledSubarray(rows, { minLength: rows.length }));
  });
  const property = fc.property(withShuffle, fc.boolean(), ([counts, shuffled], loo) => {
    const weighted = counts.flatMap(({ x, yes, no }) => [
      { x, y: 0, w: no },
      { x, y: 1, w: yes },
    ]);
    const base = scored('y ~ x', expand(counts), loo);
    for (const other of [
      scored('y ~ x', shuffled, loo),
      scored('cbind(yes, no) ~ x', counts, loo),
      scored('y ~ x', weighted, loo, { weights: 'w' }),
    ]) {
      expectClose([...scores(other), ...bins(other)], [...scores(base), ...bins(base)]);
    }
  });
  fc.assert(property, settings);
});

test('swapping the event keeps the scores and mirrors the bins', () => {
  const property = fc.property(countedRows, fc.boolean(), (counts, loo) => {
    const [base, swapped] = [1, 0].map((event) => scored('y ~ x', expand(counts), loo, { event }));
    expectClose(scores(swapped), scores(base));
    expectClose(
      swapped.residuals
        .toReversed()
        .flatMap(({ trials, predicted, residual, bound }) => [trials, 1 - predicted, -residual, bound]),
      base.residuals.flatMap(({ trials, predicted, residual, bound }) => [trials, predicted, residual, bound]),
    );
  });
  fc.assert(property, settings);
});

test('a posterior scores held-out rows and counts alike', () => {
  const property = fc.property(countedRows, (counts) => {
    const model = fit('cbind(yes, no) ~ x', counts, { draws: 100 });
    const heldOut = expand(counts)
      .map(({ x, y }) => ({ x, yes: y, no: 1 - y }))
      .reverse();
    const [asRows, asCounts] = [check(model, { heldOut }), check(model, { heldOut: counts })];
    expectClose([...scores(asRows), ...bins(asRows)], [...scores(asCounts), ...bins(asCounts)]);
  });
  fc.assert(property, { ...settings, numRuns: 10 });
});
