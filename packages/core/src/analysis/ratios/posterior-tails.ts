// What a posterior has in the place of a p-value: how far out in its tails "no effect" lies. Each share counts zero
// itself as one more draw, so that none is claimed to be smaller than the draws can show.
import { cholesky, solveLower } from '../../numeric/cholesky.ts';
import { dot, dotFrom } from '../../numeric/matrix.ts';
import { mean } from '../../numeric/statistics.ts';
import { chargeWork } from '../../runtime/monitor.ts';

/** With fewer draws than this for each coefficient, their covariance is too rough to draw contours with. */
const LEAST_DRAWS_EACH = 8;

/** The greatest 1 - level at which the central interval still holds zero. */
export function tailProbability(draws: Float64Array): number {
  const above = draws.reduce((count, value) => count + Number(value > 0), 0);
  return Math.min(1, (2 * (Math.min(above, draws.length - above) + 1)) / (draws.length + 1));
}

/**
 * The probability outside the ellipsoid that passes through zero, for the `tested` coefficients: the contour
 * probability of Box and Tiao (1973). They are first moved to where the `leftOut` ones are zero, along their regression
 * on them. Half of the draws shape the ellipsoid and the others are counted, since draws lie closer to a shape that was
 * fitted to them. Null with too few draws.
 */
export function contourProbability(tested: readonly Float64Array[], leftOut: readonly Float64Array[]): number | null {
  if (tested.length === 1 && leftOut.length === 0) return tailProbability(tested[0]);
  const all = [...leftOut, ...tested];
  const size = all.length;
  const half = all[0].length >> 1;
  if (2 * half < LEAST_DRAWS_EACH * size) return null;
  chargeWork(4 * half * size * size);
  const centres = all.map(mean);
  const deviations = all.map((draws, j) => draws.subarray(0, half).map((value) => value - centres[j]));
  const values = new Float64Array(size * size);
  for (let i = 0; i < size; i++) for (let j = 0; j <= i; j++) values[i * size + j] = dot(deviations[i], deviations[j]);
  const factor = cholesky({ size, values }, (j, pivot) => pivot > 1e-14 * values[j * size + j]);
  const distance = (at: (j: number) => number): number => {
    const whitened = solveLower(
      factor,
      Float64Array.from(centres, (centre, j) => at(j) - centre),
    );
    return dotFrom(whitened, leftOut.length, whitened, leftOut.length, tested.length);
  };
  const ofZero = distance(() => 0);
  let further = 0;
  for (let s = half; s < 2 * half; s++) further += Number(distance((j) => all[j][s]) >= ofZero);
  return (further + 1) / (half + 1);
}
