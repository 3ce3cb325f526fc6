// BFGS in its two-loop form (Nocedal and Wright 2006, algorithm 7.4), preconditioned by the design's cross-product.
// With many columns a gradient costs far less than a Hessian, so this brings Newton's method to where it needs only
// one or two. It decides nothing: Newton's method still tests for convergence.

import type { WorkingModel } from '../../model/working-model.ts';
import { solve } from '../../numeric/cholesky.ts';
import { dot, type Matrix, moved } from '../../numeric/matrix.ts';
import { climb, type Objective } from './newton.ts';

const MAX_ITERATIONS = 40;
/** With fewer columns than this in a row, Hessians are cheap enough. */
const MIN_WIDTH = 12;
/** A logit row's curvature is at most this, so the first step is a safe one. */
const FIRST_CURVATURE = 0.25;
/** A start from a sample of the rows pays when the sample is at most one row in this many. */
const MIN_STRIDE = 3;

interface Update {
  readonly move: Float64Array;
  /** How far the gradient fell over the move, that after preconditioning, and its inner product with the move. */
  readonly fall: Float64Array;
  readonly solvedFall: Float64Array;
  readonly product: number;
}

/** `solved` is the preconditioned gradient. */
function searchDirection(gradient: Float64Array, solved: Float64Array, updates: readonly Update[]): Float64Array {
  const rest = gradient.slice();
  const step = solved.slice();
  const shares = updates.toReversed().map(({ move, fall, solvedFall, product }) => {
    const share = dot(move, rest) / product;
    moved(rest, fall, -share, rest);
    moved(step, solvedFall, -share, step);
    return share;
  });
  const last = updates.at(-1);
  const scale = last ? last.product / dot(last.fall, last.solvedFall) : 1 / FIRST_CURVATURE;
  for (let j = 0; j < step.length; j++) step[j] *= scale;
  for (const [k, { move, fall, product }] of updates.entries()) {
    moved(step, move, shares[updates.length - 1 - k] - dot(fall, step) / product, step);
  }
  return step;
}

/** Climbs from `start`, adding what it learns of the curvature to `updates`. */
function search(
  objective: Objective,
  factor: Matrix,
  updates: Update[],
  start: Float64Array,
  tolerance: number,
): Float64Array {
  let point = objective(start);
  let solved = solve(factor, point.gradient);
  while (updates.length < MAX_ITERATIONS) {
    const step = searchDirection(point.gradient, solved, updates);
    if (dot(step, point.gradient) < tolerance) return moved(point.position, step, 1);
    const next = climb(objective, point, step);
    if (!next) break;
    const nextSolved = solve(factor, next.gradient);
    const move = moved(next.position, point.position, -1);
    const fall = moved(point.gradient, next.gradient, -1);
    if (!(dot(move, fall) > 0)) return next.position;
    updates.push({ move, fall, solvedFall: moved(solved, nextSolved, -1), product: dot(move, fall) });
    [point, solved] = [next, nextSolved];
  }
  return point.position;
}

/** A position near the maximum of `objective`, within `tolerance` in Newton's decrement if all goes well. */
export function approach(
  { likelihood, crossFactor }: WorkingModel,
  objective: Objective,
  start: Float64Array,
  tolerance: number,
): Float64Array {
  if (likelihood.work < MIN_WIDTH * likelihood.rowCount) return start;
  const { sampleStride, width } = likelihood;
  const updates: Update[] = [];
  // A sample's maximum is off by a decrement of about its stride times the width, so there is no use in going closer.
  const searchSample = (): Float64Array => search(objective, crossFactor, updates, start, (sampleStride * width) / 10);
  const rough = sampleStride < MIN_STRIDE ? start : likelihood.thinned(sampleStride, searchSample);
  // The decrement here is only an estimate, and falling short would cost a Hessian.
  return search(objective, crossFactor, updates, rough, tolerance / 10);
}
