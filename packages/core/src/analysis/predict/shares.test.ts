import { expect, test } from 'vitest';
import { fit } from '../../fit/fit.ts';
import { fittedCurve } from './curve.ts';

const counts = { dose: [1, 2, 4, 1, 2, 4], sex: [...'fffmmm'], yes: [2, 9, 16, 0, 6, 20], no: [18, 11, 4, 20, 14, 0] };
const model = (formula: string, data: object = counts) => fit(formula, data, { method: 'firth' });

test('counts are shown as the share at each value, with the limits of prop.test(correct = FALSE)', () => {
  const { shares } = fittedCurve(model('cbind(yes, no) ~ dose'));
  expect(shares.map(({ x, trials, observed }) => [x, trials, observed])).toEqual([
    [1, 40, 0.05],
    [2, 40, 0.375],
    [4, 40, 0.9],
  ]);
  expect([shares[1].lower, shares[1].upper]).toEqual([expect.closeTo(0.2422298, 6), expect.closeTo(0.5296756, 6)]);
});

test('each overlaid level has shares of its own', () => {
  const { shares, overlay } = fittedCurve(model('cbind(yes, no) ~ dose * sex'));
  const of = (sex) => shares.filter(({ curve }) => overlay.curves[curve].value === sex).map((one) => one.observed);
  expect([of('f'), of('m')]).toEqual([
    [0.1, 0.45, 0.8],
    [0, 0.3, 1],
  ]);
});

test('many values go into even bins, each at its mean', () => {
  const x = Array.from({ length: 60 }, (_, i) => i + 1);
  const fitted = model('y ~ x', { x, y: x.map((value) => +(value % 5 === 0 || value > 50)) });
  expect(fittedCurve(fitted).shares).toBeNull();
  expect(fittedCurve(fitted, { observed: 'shares' }).shares.map((one) => [one.x, one.trials, one.observed])).toEqual([
    [8, 15, 3 / 15],
    [23, 15, 3 / 15],
    [38, 15, 3 / 15],
    [53, 15, 11 / 15],
  ]);
});
