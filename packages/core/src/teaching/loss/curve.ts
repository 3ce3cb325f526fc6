import * as z from 'zod';
import { linkValues } from '../../numeric/kernel/link-values.ts';
import { evenlySpaced } from '../../numeric/spacing.ts';
import { parseOptions } from '../../runtime/options.ts';
import { checkRange, moderateNumber } from '../simulate/simulate.ts';

/** The options of `logisticCurve` and `logLoss`. */
export const logisticOptions = z.strictObject({
  steepness: moderateNumber.default(3).describe('Steepness of the curve: the slope coefficient'),
  midpoint: moderateNumber.default(2.5).describe('Where the curve crosses one half'),
  xMin: moderateNumber.default(0).describe('Left end of the x axis'),
  xMax: moderateNumber.default(5).describe('Right end of the x axis'),
});
export type LogisticOptions = z.input<typeof logisticOptions>;

/** The curve 1 / (1 + exp(-steepness (x - midpoint))), and what it would charge a point at each `x`. */
export interface LogisticCurve {
  readonly steepness: number;
  readonly midpoint: number;
  readonly intercept: number;
  readonly x: readonly number[];
  readonly probability: readonly number[];
  /** -log p and -log(1 - p). */
  readonly eventLoss: readonly number[];
  readonly otherLoss: readonly number[];
  /** (1 - p)^2 and p^2. */
  readonly eventSquaredError: readonly number[];
  readonly otherSquaredError: readonly number[];
  /** The tangent at the midpoint, of slope steepness / 4: its two ends within the axes, or none if it misses them. */
  readonly tangent: { readonly slope: number; readonly x: readonly number[]; readonly y: readonly number[] };
}

const CURVE_POINTS = 201;

/** The log-loss and the squared error of an outcome at each linear predictor. */
export function charges(
  eta: ArrayLike<number>,
  outcome: 0 | 1 | ArrayLike<number>,
): Record<'loss' | 'squaredError', Float64Array> {
  // The logit's slope is the outcome less its probability.
  const [loss, squaredError] = (['logLikelihood', 'slope'] as const).map((quantity) =>
    linkValues('logit', quantity, eta, outcome),
  );
  for (let i = 0; i < loss.length; i++) {
    loss[i] = Math.abs(loss[i]);
    squaredError[i] *= squaredError[i];
  }
  return { loss, squaredError };
}

/**
 * The logistic curve of one predictor, with its divide-by-4 tangent and its two loss curves.
 * @example
 * logisticCurve({ steepness: 3, midpoint: 2.5 }).tangent.slope; // 0.75
 */
export function logisticCurve(options?: LogisticOptions): LogisticCurve {
  const { steepness, midpoint, xMin, xMax } = parseOptions(logisticOptions, options);
  checkRange({ xMin, xMax });
  const x = evenlySpaced(xMin, xMax, CURVE_POINTS);
  const eta = x.map((value) => steepness * (value - midpoint));
  const [other, event] = [charges(eta, 0), charges(eta, 1)];
  const slope = steepness / 4;
  const reach = 0.5 / Math.abs(slope);
  const [left, right] = [Math.max(xMin, midpoint - reach), Math.min(xMax, midpoint + reach)];
  const ends = left < right ? [left, right] : [];
  return {
    steepness,
    midpoint,
    intercept: -steepness * midpoint,
    x,
    probability: [...linkValues('logit', 'probability', eta)],
    eventLoss: [...event.loss],
    otherLoss: [...other.loss],
    eventSquaredError: [...event.squaredError],
    otherSquaredError: [...other.squaredError],
    tangent: { slope, x: ends, y: ends.map((end) => 0.5 + slope * (end - midpoint)) },
  };
}
