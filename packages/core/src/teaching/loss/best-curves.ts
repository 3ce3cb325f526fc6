import * as z from 'zod';
import { maximiseLikelihood } from '../../inference/optimise/maximum.ts';
import { changeBasis } from '../../inference/optimise/rebase.ts';
import type { Distribution } from '../../model/prior.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import { parseOptions } from '../../runtime/options.ts';
import { CurveModel, type CurveStep } from './curve-model.ts';
import { axisFor, type LossPoints } from './points.ts';

/** The options of `bestCurves`. */
export const bestCurvesOptions = z.strictObject({
  prior: z.string().optional().describe("Prior for the steepness, as 'normal(0, 2)'; by default that of a fit"),
});
export type BestCurvesOptions = z.input<typeof bestCurvesOptions>;

export interface BestCurves {
  /** The curve of least log-loss. Null when the points are separated, so that a steeper curve is always better. */
  readonly mle: CurveStep | null;
  /** The posterior mode, which always exists. */
  readonly withPrior: CurveStep;
  /** The steepness's prior. The log-odds at the mean of x has the default one. */
  readonly prior: Distribution;
}

export function findBestCurves(model: CurveModel): BestCurves {
  const level = new Float64Array(2);
  const found = maximiseLikelihood(model.working, level);
  return {
    mle:
      'maximum' in found
        ? model.describe(changeBasis(found.maximum.position, found.model, model.working), false)
        : null,
    withPrior: model.descend(level, true).at(-1) as CurveStep,
    prior: model.prior.distributions[1],
  };
}

/**
 * The curves that fit some points best, without a prior and with one.
 * @example
 * bestCurves({ x: [1, 2, 3, 4], y: [0, 0, 1, 1] }).mle; // null: the points are separated
 */
export function bestCurves(points: LossPoints, options?: BestCurvesOptions): BestCurves {
  const { prior } = parseOptions(bestCurvesOptions, options);
  axisFor(points, { xMin: 0, xMax: 1 });
  return closing(new CurveModel(points, prior), findBestCurves);
}
