import * as z from 'zod';
import { closing, Workspace } from '../../numeric/kernel/workspace.ts';
import { dot } from '../../numeric/matrix.ts';
import { evenlySpaced } from '../../numeric/spacing.ts';
import { extent, sum } from '../../numeric/statistics.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { limits } from '../../runtime/limits.ts';
import { parseOptions } from '../../runtime/options.ts';
import { moderateNumber } from '../simulate/simulate.ts';
import { type BestCurves, bestCurvesOptions, findBestCurves } from './best-curves.ts';
import { logisticOptions } from './curve.ts';
import { CurveModel, type CurveStep } from './curve-model.ts';
import { axisFor, type LossPoints } from './points.ts';

/** The options of `lossSurface`. */
export const lossSurfaceOptions = z.strictObject({
  ...logisticOptions.shape,
  steepness: moderateNumber.default(0.5).describe('Steepness at which the path starts'),
  midpoint: moderateNumber.default(1.5).describe('Midpoint at which the path starts'),
  minSteepness: moderateNumber.optional().describe('Least steepness on the surface: 0, or less to show the minimum'),
  maxSteepness: moderateNumber
    .optional()
    .describe('Greatest steepness on the surface: 10, or more to show the minimum'),
  resolution: z.int().min(2).max(limits.surfaceResolution).default(41).describe('Values along each side'),
  usePrior: z.boolean().optional().describe("Add the prior's penalty to the log-loss; giving a prior implies this"),
  ...bestCurvesOptions.shape,
});
export type LossSurfaceOptions = z.input<typeof lossSurfaceOptions>;

export interface LossSurface extends BestCurves {
  readonly usePrior: boolean;
  /** All the points are 0, or all 1. Then there is no minimum either, although nothing is separated. */
  readonly hasOneOutcome: boolean;
  readonly steepness: readonly number[];
  readonly midpoint: readonly number[];
  /** At [i][j], for the i-th steepness and the j-th midpoint: the log-loss plus any penalty, and the squared error. */
  readonly total: readonly (readonly number[])[];
  readonly squaredError: readonly (readonly number[])[];
  /** The least and the greatest of `total`. */
  readonly range: readonly [number, number];
  /** The start and each step of IRLS. It may leave the grid, and where there is no minimum it is cut short. */
  readonly path: readonly CurveStep[];
}

const STEPS_WITHOUT_MINIMUM = 12;
const USUAL_STEEPNESS = [0, 10] as const;

/** A range, doubled until it holds a value, so that it seldom changes while a point is dragged. */
function reaching(low: number, high: number, value: number | null | undefined): [number, number] {
  if (value == null || (value >= low && value <= high)) return [low, high];
  return value < low ? reaching(2 * low - high, high, value) : reaching(low, 2 * high - low, value);
}

type Totals = Record<'loss' | 'squaredError', number[][]>;

/** The sums of `charges` for every curve. The points stay in the kernel, since this runs at each move of one. */
function totalCharges({ x, y }: LossPoints, steepness: readonly number[], midpoint: readonly number[]): Totals {
  const size = x.length * midpoint.length;
  return closing(new Workspace({ distances: size, signs: size, eta: size, values: size }), (space) => {
    const { distances, signs, eta, values } = space.arrays;
    const ownSigns = Array.from(y, (outcome) => 2 * outcome - 1);
    const curves = midpoint.map((centre, j) => {
      distances.set(
        Array.from(x, (value) => value - centre),
        j * x.length,
      );
      signs.set(ownSigns, j * x.length);
      return values.subarray(j * x.length, (j + 1) * x.length);
    });
    const totals: Totals = { loss: [], squaredError: [] };
    for (const slope of steepness) {
      space.addScaled(eta.fill(0), distances, slope);
      space.linkValues('logit', 'logLikelihood', eta, signs, values);
      totals.loss.push(curves.map((curve) => Math.abs(sum(curve))));
      space.linkValues('logit', 'slope', eta, signs, values);
      totals.squaredError.push(curves.map((curve) => dot(curve, curve)));
    }
    return totals;
  });
}

/**
 * The total log-loss over steepness and midpoint, with the path that fitting takes to its lowest point.
 * @example
 * const { total, path, mle } = lossSurface(lossExample());
 */
export function lossSurface(points: LossPoints, options?: LossSurfaceOptions): LossSurface {
  const settings = parseOptions(lossSurfaceOptions, options);
  const { minSteepness, maxSteepness, resolution, prior, usePrior = prior !== undefined } = settings;
  const [low, high] = [minSteepness ?? USUAL_STEEPNESS[0], maxSteepness ?? USUAL_STEEPNESS[1]];
  if (low >= high) throw new ExpitError('invalid-option', 'The option minSteepness must be less than maxSteepness.');
  const { xMin, xMax } = axisFor(points, settings);
  return closing(new CurveModel(points, prior), (model) => {
    const best = findBestCurves(model);
    const lowest = usePrior ? best.withPrior : best.mle;
    const [least, most] = reaching(low, high, lowest?.steepness);
    const steepness = evenlySpaced(minSteepness ?? least, maxSteepness ?? most, resolution);
    const midpoint = evenlySpaced(...reaching(xMin, xMax, lowest?.midpoint), resolution);
    const { loss, squaredError } = totalCharges(points, steepness, midpoint);
    const penalised = (row: number[], i: number): number[] =>
      row.map((value, j) => value + model.penalty(model.position(steepness[i], midpoint[j])));
    const total = usePrior ? loss.map(penalised) : loss;
    const start = model.position(settings.steepness, settings.midpoint);
    return {
      ...best,
      usePrior,
      hasOneOutcome: points.y.every((y) => y === points.y[0]),
      steepness,
      midpoint,
      total,
      squaredError,
      range: extent(total.flatMap(extent)),
      path: model.descend(start, usePrior, usePrior || best.mle ? undefined : STEPS_WITHOUT_MINIMUM),
    };
  });
}
