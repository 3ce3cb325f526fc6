import { closing, Workspace } from '../../numeric/kernel/workspace.ts';
import type { Matrix } from '../../numeric/matrix.ts';
import { mean } from '../../numeric/statistics.ts';
import { chargeWork } from '../../runtime/monitor.ts';

/** Draws less their mean. */
export function deviationsOf(draws: Float64Array): Float64Array {
  const centre = mean(draws);
  const deviations = new Float64Array(draws.length);
  for (let draw = 0; draw < draws.length; draw++) deviations[draw] = draws[draw] - centre;
  return deviations;
}

export interface DrawSpread {
  /** A lower triangle L with L'L the covariance, so that the sd of x'b is the length of Lx. */
  readonly root: Matrix;
  /** Uncorrelated draws of unit variance, one set for each row of `root`. Those of a redundant row are zeros. */
  readonly components: readonly Float64Array[];
}

/** By modified Gram-Schmidt (Björck 1967), which keeps the digits that forming the covariance would lose. */
export function spreadOf(deviations: readonly Float64Array[]): DrawSpread {
  const [size, count] = [deviations.length, deviations[0].length];
  chargeWork(size * size * count);
  return closing(new Workspace({ all: size * count }), (space) => {
    const rests = deviations.map((_, j) => space.arrays.all.subarray(j * count, (j + 1) * count));
    for (const [j, rest] of rests.entries()) rest.set(deviations[j]);
    const values = new Float64Array(size * size);
    for (let k = size - 1; k >= 0; k--) {
      const component = rests[k];
      const sd = Math.sqrt(space.dot(component, component) / (count - 1));
      if (sd === 0) continue;
      for (let draw = 0; draw < count; draw++) component[draw] /= sd;
      values[k * size + k] = sd;
      for (let j = 0; j < k; j++) {
        values[k * size + j] = space.dot(component, rests[j]) / (count - 1);
        space.addScaled(rests[j], component, -values[k * size + j]);
      }
    }
    return { root: { size, values }, components: rests.map((rest) => rest.slice()) };
  });
}
