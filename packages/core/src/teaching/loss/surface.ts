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
  minSteepness: moderateNumber.default(0).describe('Least steepness on the surface'),
  maxSteepness: moderateNumber.default(10).describe('Greatest steepness on the surface'),
  resolution: z.int().min(2).max(limits.surfaceResolution).default(41).describe('Values along each side'),
  usePrior: z.boolean().optional().describe("Add the prior's penalty to the log-loss; giving a prior implies this"),
  ...bestCurvesOptions.shape,
});
export type LossSurfaceOptions = z.input<typeof lossSurfaceOptions>;

export interface LossSurface extends BestCurves {
  readonly usePrior: boolean;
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
  if (minSteepness >= maxSteepness)
    throw new ExpitError('invalid-option', 'The option minSteepness must be less than maxSteepness.');
  const { xMin, xMax } = axisFor(points, settings);
  const steepness = evenlySpaced(minSteepness, maxSteepness, resolution);
  const midpoint = evenlySpaced(xMin, xMax, resolution);
  const { loss, squaredError } = totalCharges(points, steepness, midpoint);
  return closing(new CurveModel(points, prior), (model) => {
    const penalised = (row: number[], i: number): number[] =>
      row.map((value, j) => value + model.penalty(model.position(steepness[i], midpoint[j])));
    const total = usePrior ? loss.map(penalised) : loss;
    const best = findBestCurves(model);
    const start = model.position(settings.steepness, settings.midpoint);
    return {
      ...{ ...best, usePrior, steepness, midpoint, total, squaredError },
      range: extent(total.flatMap(extent)),
      path: model.descend(start, usePrior, usePrior || best.mle ? undefined : STEPS_WITHOUT_MINIMUM),
    };
  });
}
