// L-BFGS in its two-loop form (Nocedal and Wright 2006, algorithm 7.4), with a preconditioner.
import type { WorkingModel } from '../../model/working-model.ts';
import { solve } from '../../numeric/cholesky.ts';
import { dot, moved } from '../../numeric/matrix.ts';
import { climb, type Objective, type Point } from './newton.ts';

const MAX_ITERATIONS = 40;
/** With fewer columns than this in a row, Hessians are cheap enough. */
const MIN_WIDTH = 12;
/** A logit row's curvature is at most this, so the first step is a safe one. */
const FIRST_CURVATURE = 0.25;
/** A start from a sample of the rows pays when the sample is at most one row in this many. */
const MIN_STRIDE = 3;

/** A curvature pair, under the book's names. We maximise, so y is the gradient's fall over the step s. */
interface Pair {
  readonly s: Float64Array;
  readonly y: Float64Array;
  readonly preconditionedY: Float64Array;
  /** s'y, which is 1 / rho. */
  readonly sy: number;
}

/** The two-loop recursion. It carries q's preconditioned form r along, which spares a triangular solve. */
function searchDirection(
  gradient: Float64Array,
  preconditioned: Float64Array,
  pairs: readonly Pair[],
  firstGamma: number,
): Float64Array {
  const q = gradient.slice();
  const r = preconditioned.slice();
  const alphas = pairs
    .toReversed()
    .map(({ s, y, preconditionedY, sy }) => {
      const alpha = dot(s, q) / sy;
      moved(q, y, -alpha, q);
      moved(r, preconditionedY, -alpha, r);
      return alpha;
    })
    .reverse();
  const last = pairs.at(-1);
  const gamma = last ? last.sy / dot(last.y, last.preconditionedY) : firstGamma;
  for (let j = 0; j < r.length; j++) r[j] *= gamma;
  for (const [k, { s, y, sy }] of pairs.entries()) moved(r, s, alphas[k] - dot(y, r) / sy, r);
  return r;
}

/** A rough inverse of minus the Hessian, applied to a gradient. */
export type Preconditioner = (gradient: Float64Array) => Float64Array;

interface Settings {
  /** For the estimated Newton decrement. */
  readonly tolerance: number;
  readonly maxPairs: number;
  /** What is known of the curvature, which the climb adds to. */
  readonly pairs?: Pair[];
  /** Scales the preconditioner until there is a pair. */
  readonly firstGamma?: number;
}

/** `step` is the small one that would come next, or null if the climb stopped short. */
export function lbfgs(
  objective: Objective,
  precondition: Preconditioner,
  from: Point,
  { tolerance, maxPairs, pairs = [], firstGamma = 1 }: Settings,
): { point: Point; step: Float64Array | null; isStuck: boolean } {
  let point = from;
  let preconditioned = precondition(point.gradient);
  while (pairs.length < maxPairs) {
    const step = searchDirection(point.gradient, preconditioned, pairs, firstGamma);
    if (dot(step, point.gradient) < tolerance) return { point, step, isStuck: false };
    const next = climb(objective, point, step);
    if (!next) return { point, step: null, isStuck: true };
    const nextPreconditioned = precondition(next.gradient);
    const s = moved(next.position, point.position, -1);
    const y = moved(point.gradient, next.gradient, -1);
    point = next;
    if (!(dot(s, y) > 0)) break;
    pairs.push({ s, y, preconditionedY: moved(preconditioned, nextPreconditioned, -1), sy: dot(s, y) });
    preconditioned = nextPreconditioned;
  }
  return { point, step: null, isStuck: false };
}

/**
 * A position near the maximum of `objective`, within `tolerance` in Newton's decrement if all goes well. With many
 * columns a gradient costs far less than a Hessian, so this brings Newton's method to where it needs only one or two.
 * It decides nothing: Newton's method still tests for convergence.
 */
export function approach(
  { likelihood, crossFactor }: WorkingModel,
  objective: Objective,
  start: Float64Array,
  tolerance: number,
): Float64Array {
  if (likelihood.work < MIN_WIDTH * likelihood.rowCount) return start;
  const { sampleStride, width } = likelihood;
  const settings = { maxPairs: MAX_ITERATIONS, pairs: [], firstGamma: 1 / FIRST_CURVATURE };
  const precondition: Preconditioner = (gradient) => solve(crossFactor, gradient);
  const search = (from: Float64Array, within: number): Float64Array => {
    const { point, step } = lbfgs(objective, precondition, objective(from), { ...settings, tolerance: within });
    return step ? moved(point.position, step, 1) : point.position;
  };
  // A sample's maximum is off by a decrement of about its stride times the width, so there is no use in going closer.
  const searchSample = (): Float64Array => search(start, (sampleStride * width) / 10);
  const rough = sampleStride < MIN_STRIDE ? start : likelihood.thinned(sampleStride, searchSample);
  // The decrement here is only an estimate, and falling short would cost a Hessian.
  return search(rough, tolerance / 10);
}
