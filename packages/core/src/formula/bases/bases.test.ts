import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixtureText } from '../../../test/fixtures.ts';
import { dataset, expectNear, failure } from '../../../test/helpers.ts';
import { fit, loadModel, predict, saveModel, toTable } from '../../index.ts';
import { createScope, trainingContext } from '../expression/evaluate.ts';
import { prepareModel } from '../prepare.ts';
import { parseExpression } from '../syntax/parse.ts';
import { encodeRows } from '../terms/encode-rows.ts';
import { basisOf } from './bases.ts';

const { samples, bases, fits } = JSON.parse(fixtureText('reference/splines.json'));
const prepare = (call, x, extra = {}, options = {}) =>
  prepareModel(`y ~ ${call}`, toTable({ x, y: x.map((_, row) => row % 2), ...extra }), options);

test.each(bases)(
  "$call of the $sample sample is R's, inside the data and beyond it",
  ({ sample, call, at, columns }) => {
    const { variables } = encodeRows(prepare(call, samples[sample]).encoding, toTable({ x: at })).frame;
    expect(variables).toHaveLength(columns.length);
    for (const [j, column] of columns.entries()) {
      for (const [i, value] of column.entries()) expectNear(variables[j][i], value, 1e-8 * (1 + Math.abs(value)));
    }
  },
);

test.each(fits)("$formula is R's, and a row predicts the same alone after saving", (reference) => {
  const { data, formula, estimate, se, deviance, rows, linear, linearSe } = reference;
  const model = fit(formula, dataset(data), { method: 'mle', interval: 'wald' });
  for (const [j, value] of estimate.entries()) expectNear(model.estimates[j], value, 1e-4 * se[j]);
  expectNear(model.deviance, deviance, 1e-6);
  const loaded = loadModel(saveModel(model));
  for (const [i, found] of predict(model, rows, { scale: 'linear' }).predictions.entries()) {
    expectNear(found.estimate, linear[i], 1e-4 * linearSe[i]);
    expectNear(found.se, linearSe[i], 1e-4 * linearSe[i]);
    expect(predict(loaded, [rows[i]], { scale: 'linear' }).predictions[0].estimate).toBe(found.estimate);
  }
});

const CURVES = ['ns(x, 4)', 'bs(x, 6)', 'rcs(x, 4)', 'poly(x, 4)', 'poly(x, 3, raw = TRUE)'];

test.each(CURVES.flatMap((call) => ['bayes', 'mle'].map((method) => [call, method])))(
  'under %s and %s a row predicts the same alone as in any batch, also after saving',
  (call, method) => {
    const formula = `switch ~ ${call.replace('x', 'log(arsenic)')} * assoc + scale(dist100)`;
    const model = fit(formula, dataset('wells.csv'), method === 'mle' ? { method, interval: 'wald' } : { draws: 100 });
    const loaded = loadModel(saveModel(model));
    const number = (max) => fc.double({ min: 0.1, max, noNaN: true });
    const row = fc.record({ arsenic: number(15), dist100: number(4), assoc: fc.constantFrom(0, 1) });
    const property = fc.property(fc.array(row, { minLength: 2, maxLength: 6 }), (rows) => {
      const { predictions } = predict(model, rows);
      for (const [i, one] of rows.entries()) expect(predict(loaded, [one]).predictions[0]).toEqual(predictions[i]);
    });
    fc.assert(property, { seed: 1, numRuns: 8 });
  },
);

test.each(CURVES)('the slopes of %s are its difference quotients', (call) => {
  const basis = basisOf(parseExpression(call), createScope(trainingContext(toTable({ x: samples.skewed }))));
  const property = fc.property(fc.double({ min: -2, max: 9, noNaN: true }), (x) => {
    const ends = basis.values(Float64Array.of(x - 1e-6, x + 1e-6));
    for (const [j, [slope]] of basis.slopes(Float64Array.of(x)).entries()) {
      expectNear(slope, (ends[j][1] - ends[j][0]) / 2e-6, 1e-6 * (1 + Math.abs(slope)));
    }
  });
  fc.assert(property, { seed: 1 });
});

test.each(['ns(x, 4)', 'rcs(x, 4)'])('%s places knots for weighted rows as for repeated ones', (call) => {
  const w = samples.small.map((_, row) => 1 + (row % 4));
  const repeated = samples.small.flatMap((x, row) => Array(w[row]).fill(x));
  const weighted = prepare(call, samples.small, { w }, { weights: 'w' });
  expect(weighted.encoding.constants).toEqual(prepare(call, repeated).encoding.constants);
});

test('tied knots merge, with a notice', () => {
  const { encoding, warnings } = prepare('ns(x, 4)', [0, 0, 0, 0, 0, 0, 1, 2, 3]);
  expect(encoding.constants[0].values).toEqual([0, 1, 3]);
  expect(encoding.columns).toHaveLength(3);
  expect(warnings).toEqual([{ code: 'tied-knots', message: expect.stringContaining('leaves 3 of 5: at 0, 1, 3') }]);
});

test.each([[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3]], [[1, 2, 2, 2, 3]], [[0, 1, 0, 1]]])(
  'ties that leave rcs no bend in %j give the straight line, with a notice',
  (x) => {
    const { frame, warnings } = prepare('rcs(x, 3)', x);
    expect(frame.variables).toEqual([Float64Array.from(x)]);
    expect(warnings).toEqual([{ code: 'tied-knots', message: expect.stringContaining('That is a straight line') }]);
  },
);

test('a missing value drops its row, and an infinite one is an error', () => {
  expect(prepare('ns(x, 2)', [1, 2, null, 4, 5, 7]).dropped).toBe(1);
  expect(failure(() => prepare('bs(x)', [1, 2, Number.POSITIVE_INFINITY, 4, 5, 7])).row).toBe(3);
});

test.each([
  ['ns(x, knots = c(3, 30))', 'The knot 30 is outside the data: x runs from 1 to 6'],
  ['rcs(x, c(0, 2, 4))', 'The knot 0 is outside the data'],
  ['ns(x, knots = 2, Boundary.knots = c(3, 5))', 'between the boundary knots'],
  ['ns(x, Boundary.knots = 3)', 'two different boundary knots'],
  ['ns(x, 2, Boundary.knots = c(30, 50))', 'No row lies between'],
  ['bs(x, 2)', 'whole number from 3'],
  ['rcs(x, 2)', 'whole number from 3'],
  ['rcs(I(x > 30))', 'too few distinct values'],
  ['ns(x, 1e9)', 'Too many knots'],
  ['log(ns(x, 2))', 'a term of its own'],
])('%s is refused', (call, cause) => {
  expect(failure(() => prepare(call, samples.few)).message).toContain(cause);
});
