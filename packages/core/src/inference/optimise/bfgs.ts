// BFGS on a dense matrix, with Powell's damping to keep it positive definite (Nocedal and Wright 2006, procedure 18.2).
import { choleskyOfFree } from '../../numeric/cholesky.ts';
import { dot, type Matrix, moved, times } from '../../numeric/matrix.ts';
import type { Objective, Point } from './newton.ts';

export type Smooth = (position: Float64Array) => Pick<Point, 'value' | 'gradient'>;

/** `s` is a move, and `y` how far the gradient fell over it. */
function update(information: Matrix, s: Float64Array, y: Float64Array): void {
  const { size, values } = information;
  const expected = times(information, s);
  const [curvature, found] = [dot(s, expected), dot(s, y)];
  if (!(curvature > 0)) return;
  const share = found >= 0.2 * curvature ? 1 : (0.8 * curvature) / (curvature - found);
  const damped = moved(expected, moved(y, expected, -1), share);
  const product = dot(s, damped);
  for (let j = 0; j < size; j++) {
    for (let k = 0; k < size; k++) {
      values[j * size + k] += (damped[j] * damped[k]) / product - (expected[j] * expected[k]) / curvature;
    }
  }
}

/** Lets Newton's method climb a function that has only a gradient. `information` is improved in place at each step. */
export function withBfgs(smooth: Smooth, information: Matrix, free: readonly boolean[]): Objective {
  let last: Point | undefined;
  return (position) => {
    const point: Point = {
      position,
      ...smooth(position),
      factorize: () => {
        if (last) update(information, moved(position, last.position, -1), moved(last.gradient, point.gradient, -1));
        last = point;
        return Number.isFinite(point.value) ? choleskyOfFree(information, free) : null;
      },
    };
    return point;
  };
}
