// Each row of a result is four numbers: the estimate, its standard error, and the two limits.

import { type Frame, sliceFrame, takeFrameRows } from '../../formula/terms/design.ts';
import { criticalValue } from '../../numeric/distributions.ts';
import { THREE_NODES, threePointMoments } from '../../numeric/hermite.ts';
import { linkValues } from '../../numeric/kernel/link-values.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import { moved } from '../../numeric/matrix.ts';
import { Sorter } from '../../numeric/sorter.ts';
import { concatenate } from '../../numeric/statistics.ts';
import { type Plan, spreadRows } from '../../runtime/plan.ts';
import { CentralLimits } from './central-limits.ts';
import { type Coverage, intervalOf } from './estimate.ts';
import type { PassJob } from './full-totals.ts';
import { RowCursor } from './row-cursor.ts';
import type { NarrowRows } from './types.ts';

interface Job extends PassJob {
  readonly isLinear: boolean;
  readonly coverage: Coverage;
}

function fromDraws({ draws, isLinear, coverage }: Job, frame: Frame): Float64Array {
  const block = new Float64Array(4 * frame.rowCount);
  const count = draws.coefficients[0].length;
  closing(new RowCursor(draws, frame, { neighbours: 4, candidates: count + 1 }), (cursor) => {
    const limits = coverage.interval === 'hdi' ? new Sorter(count) : new CentralLimits(cursor, count, coverage.level);
    const { neighbours } = cursor.arrays;
    const toScale = (eta: Float64Array): Float64Array => (isLinear ? eta : cursor.apply('probability', eta));
    for (let row = 0; row < frame.rowCount; row++) {
      const values = cursor.at(row);
      if (limits instanceof CentralLimits) {
        limits.findNeighbours(values, cursor.moments(values), neighbours);
        toScale(neighbours);
        block[4 * row + 2] = limits.between(neighbours[0], neighbours[1]);
        block[4 * row + 3] = limits.between(neighbours[2], neighbours[3]);
      }
      const { mean, variance } = cursor.moments(toScale(values));
      block[4 * row] = mean;
      block[4 * row + 1] = Math.sqrt(variance);
      if (limits instanceof Sorter) block.set(intervalOf(values, coverage, limits), 4 * row + 2);
    }
  });
  return block;
}

/** Takes the linear predictors as normal. Moments are by three-point Gauss-Hermite quadrature. */
function fromMoments({ draws, isLinear, coverage }: Job, means: Float64Array, sds: Float64Array): Float64Array {
  const at = (centres: Float64Array, distance: number): Float64Array => {
    const eta = moved(centres, sds, distance);
    return isLinear ? eta : linkValues(draws.link, 'probability', eta);
  };
  const [below, middle, above] = THREE_NODES.map((node) => at(means, node));
  const { excesses, variances } = threePointMoments([below, middle, above]);
  const block = new Float64Array(4 * means.length);
  const centres = means.slice();
  for (let row = 0; row < means.length; row++) {
    const rise = above[row] - below[row];
    block[4 * row] = middle[row] + excesses[row];
    block[4 * row + 1] = Math.sqrt(variances[row]);
    // The densest interval lies towards the link's flatter side, by the variance times its relative curvature.
    if (coverage.interval === 'hdi' && rise > 0) centres[row] -= (sds[row] * 4 * Math.sqrt(3) * excesses[row]) / rise;
  }
  const critical = criticalValue(coverage.level);
  const [lower, upper] = [at(centres, -critical), at(centres, critical)];
  for (let row = 0; row < means.length; row++) {
    block[4 * row + 2] = lower[row];
    block[4 * row + 3] = upper[row];
  }
  return block;
}

/** Summarises each row of a posterior: from its moments if it is narrow, and else from its draws. */
export function* estimateRows(job: Job, frame: Frame, narrow: NarrowRows | null): Plan<Float64Array> {
  const full = narrow ? takeFrameRows(frame, narrow.wide) : frame;
  const exact = concatenate(
    yield* spreadRows('predicting', full.rowCount, 2 * job.rowWork, (start, end) =>
      fromDraws(job, sliceFrame(full, start, end)),
    ),
  );
  if (!narrow) return exact;
  const all = concatenate(
    yield* spreadRows('predicting', frame.rowCount, 200, (start, end) =>
      fromMoments(job, narrow.means.subarray(start, end), narrow.sds.subarray(start, end)),
    ),
  );
  for (const [k, row] of narrow.wide.entries()) all.set(exact.subarray(4 * k, 4 * k + 4), 4 * row);
  return all;
}
