import * as z from 'zod';
import { extent } from '../../numeric/statistics.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { checkLimit, limits } from '../../runtime/limits.ts';
import { parseOptions, seedOption } from '../../runtime/options.ts';
import { checkRange, drawData } from '../simulate/simulate.ts';
import { logisticOptions } from './curve.ts';

/** One predictor, and outcomes of 0 or 1. */
export interface LossPoints {
  readonly x: readonly number[];
  readonly y: readonly number[];
}

/** The options of `lossExample`. */
export const lossExampleOptions = z.strictObject({
  n: z.int().min(2).max(limits.lossPoints).default(30).describe('Number of points'),
  ...logisticOptions.shape,
  seed: seedOption,
});
export type LossExampleOptions = z.input<typeof lossExampleOptions>;

/** Checks the points, and widens the x axis to hold them. */
export function axisFor(points: LossPoints, axis: { xMin: number; xMax: number }): { xMin: number; xMax: number } {
  checkRange(axis);
  const [x, y] = [points?.x, points?.y].map((values) => (typeof values?.every === 'function' ? values : []));
  checkLimit(x.length, limits.lossPoints, 'points', 'Take a sample of them, or use fit and check.');
  const isValid =
    x.length > 0 &&
    x.length === y.length &&
    x.every((value, i) => Number.isFinite(value) && (y[i] === 0 || y[i] === 1));
  const [xMin, xMax] = extent([...x, axis.xMin, axis.xMax]);
  if (isValid && logisticOptions.safeParse({ xMin, xMax }, { jitless: true }).success) return { xMin, xMax };
  throw new ExpitError(
    'invalid-data',
    'Give at least one point, each with an x between -1e12 and 1e12 and a y of 0 or 1.',
  );
}

/**
 * Points drawn from a logistic curve, in order of x: by default 30 from 0 to 5, with steepness 3 and midpoint 2.5.
 * @example
 * logLoss(lossExample(), { steepness: 7 }).total;
 */
export function lossExample(options?: LossExampleOptions): LossPoints {
  const { steepness, midpoint, ...rest } = parseOptions(lossExampleOptions, options);
  const { x, y } = drawData({ ...rest, intercept: -steepness * midpoint, slopes: [steepness], link: 'logit' }).data;
  const order = [...x.keys()].sort((a, b) => x[a] - x[b]);
  return { x: order.map((i) => x[i]), y: order.map((i) => y[i]) };
}
