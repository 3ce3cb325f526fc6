import gammaln from '@stdlib/math-base-special-gammaln';
import type { Distribution } from '../../model/prior.ts';
import { exp, log, log1p, pow } from '../../numeric/elementary.ts';
import { evenlySpaced } from '../../numeric/spacing.ts';
import { quantile, variance } from '../../numeric/statistics.ts';

export interface DensityCurve {
  readonly x: readonly number[];
  readonly density: readonly number[];
}

export const GRID_POINTS = 201;
/** The grid stops short of the farthest draws, which under a heavy tail would leave no points for the body. */
const TAIL = 0.001;

/** The least and the most that a quantity can be. */
export type Bounds = readonly [number, number];
export const UNBOUNDED: Bounds = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];

interface DensityGrid {
  readonly x: number[];
  readonly bandwidth: number;
  /** Whether the first and the last point are at a bound. */
  readonly walls: readonly [boolean, boolean];
}

/** A grid over some draws, and a bandwidth for them by the rule of Silverman (1986, equation 3.31). */
export function densityGrid(sorted: Float64Array, [least, most] = UNBOUNDED): DensityGrid {
  const spread = Math.min(Math.sqrt(variance(sorted)), (quantile(sorted, 0.75) - quantile(sorted, 0.25)) / 1.34);
  const bandwidth = 0.9 * (spread || Math.abs(sorted[0]) || 1) * pow(sorted.length, -0.2);
  const [from, to] = [quantile(sorted, TAIL) - 3 * bandwidth, quantile(sorted, 1 - TAIL) + 3 * bandwidth];
  const x = evenlySpaced(Math.max(from, least), Math.min(to, most), GRID_POINTS);
  return { x, bandwidth, walls: [from <= least, to >= most] };
}

/** A Gaussian kernel estimate on an even grid, by linear binning (Wand 1994), reflected at a bound (Schuster 1985). */
export function kernelDensity(draws: Float64Array, { x, bandwidth, walls }: DensityGrid): number[] {
  const step = x[1] - x[0];
  const masses = new Float64Array(x.length);
  for (const draw of draws) {
    const position = (draw - x[0]) / step;
    const below = Math.floor(position);
    if (below < 0 || below >= x.length - 1) continue;
    masses[below] += below + 1 - position;
    masses[below + 1] += position - below;
  }
  const kernel = x.map((_, lag) => exp(-pow((lag * step) / bandwidth, 2) / 2));
  // Scaled by its own sum, the kernel keeps the mass even where the grid is coarser than the bandwidth.
  const area = step * kernel.reduce((total, weight) => total + 2 * weight, -1);
  return x.map((_, i) => {
    let total = 0;
    for (let j = 0; j < masses.length; j++) {
      const below = walls[0] ? (kernel[i + j] ?? 0) : 0;
      const above = walls[1] ? (kernel[2 * (x.length - 1) - i - j] ?? 0) : 0;
      total += masses[j] * (kernel[Math.abs(i - j)] + below + above);
    }
    return total / (area * draws.length);
  });
}

export function priorDensityAt(prior: Exclude<Distribution, { family: 'flat' }>, x: number): number {
  const square = pow((x - prior.location) / prior.scale, 2);
  if (prior.family === 'normal') return exp(-square / 2) / (prior.scale * Math.sqrt(2 * Math.PI));
  const { df } = prior;
  const constant = gammaln((df + 1) / 2) - gammaln(df / 2) - log(df * Math.PI) / 2;
  return exp(constant - ((df + 1) / 2) * log1p(square / df)) / prior.scale;
}
