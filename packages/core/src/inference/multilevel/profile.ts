// Profile-likelihood limits of a standard deviation or a correlation. For columns as written these are no parameters
// of the search, so a stiff quadratic penalty pins each instead (Nocedal and Wright 2006, section 17.1). The penalised
// maximum is exactly a point of the profile, and the penalty's pull is the profile's slope there.
import { variationOf } from '../../model/groups/variation.ts';
import { choleskyOfFree, solve } from '../../numeric/cholesky.ts';
import { dot, type Matrix, moved, product } from '../../numeric/matrix.ts';
import { withBfgs } from '../optimise/bfgs.ts';
import { maximise } from '../optimise/newton.ts';
import { type Marginal, type MarginalTerm, packed, rootOf } from './marginal.ts';
import type { MarginalMaximum } from './maximum.ts';

/** The penalty's curvature, as a multiple of the profile's. */
const STIFFNESS = 50;
/** In the signed root of the deviance. The last move is taken without another look. */
const TOLERANCE = 0.02;
const MAX_POINTS = 40;
/** The likelihood is level at a root's zero, so a search starts a little way off it. */
const OFF_ZERO = 0.05;

type Quantity = (parameters: Float64Array) => number;

function gradientOf(quantity: Quantity, parameters: Float64Array, count: number): Float64Array {
  return parameters.map((value, j) =>
    j < count ? (quantity(parameters.with(j, value + 1e-7)) - quantity(parameters.with(j, value - 1e-7))) / 2e-7 : 0,
  );
}

function offZero({ width, parameter }: MarginalTerm, parameters: Float64Array): Float64Array {
  const shifted = parameters.slice();
  for (let j = 0; j < width; j++) {
    if (Math.abs(shifted[parameter + packed(j, j)]) < OFF_ZERO / 10) shifted[parameter + packed(j, j)] = OFF_ZERO;
  }
  return shifted;
}

/** The lower limit for a `side` of -1 and the upper for 1, or null if it is not found. */
export function variationLimit(
  marginal: Marginal,
  maximum: MarginalMaximum,
  term: MarginalTerm,
  pair: readonly [number, number],
  side: number,
  critical: number,
): number | null {
  const quantity: Quantity = (parameters) => variationOf(product(term.toWritten, rootOf(term, parameters)), pair);
  const slopesAt = (parameters: Float64Array): Float64Array =>
    gradientOf(quantity, parameters, marginal.variationCount);
  const estimate = quantity(maximum.parameters);
  const isSd = pair[0] === pair[1];
  const bound = isSd ? Math.max(0, side * Number.POSITIVE_INFINITY) : side;
  if (Number.isNaN(estimate)) return null;
  if (Math.abs(estimate - bound) < 1e-12) return bound;

  let position = offZero(term, maximum.parameters);
  const factor = choleskyOfFree(maximum.information, marginal.free) as Matrix;
  const scale = Math.sqrt(dot(slopesAt(position), solve(factor, slopesAt(position))));
  const stiffness = STIFFNESS / (scale * scale);
  // Distances from the estimate: the furthest known to be inside the interval, and the nearest outside or at the bound.
  let [inside, outside] = [0, Math.abs(bound - estimate)];
  let isBoundOpen = Number.isFinite(bound);
  let distance = Math.min(critical * scale, outside);
  for (let points = 0; points < MAX_POINTS; points++) {
    const pinned = estimate + side * distance * (1 + 1 / STIFFNESS);
    const target = isBoundOpen && distance >= outside ? bound : isSd ? Math.max(0, pinned) : pinned;
    const slopes = slopesAt(position);
    const ridge = solve(factor, slopes);
    const start = moved(position, ridge, (0.98 * (target - quantity(position))) / dot(ridge, slopes));
    const { size, values } = maximum.information;
    const information = {
      size,
      values: values.map((v, at) => v + stiffness * slopes[at % size] * slopes[Math.floor(at / size)]),
    };
    const penalised = withBfgs(
      (parameters) => {
        const { value, gradient } = marginal.evaluate(parameters);
        const miss = quantity(parameters) - target;
        return {
          value: value - (stiffness * miss * miss) / 2,
          gradient: moved(gradient, slopesAt(parameters), -stiffness * miss),
        };
      },
      information,
      marginal.free,
    );
    const state = maximise(penalised, start, ({ decrement }) => decrement < 1e-4);
    if (!state) return null;
    const found = moved(state.point.position, state.step, 1);
    const miss = quantity(found) - target;
    const value = state.point.value + (state.decrement + stiffness * miss * miss) / 2;
    const root = Math.sqrt(Math.max(0, 2 * (maximum.value - value)));
    const reached = side * (quantity(found) - estimate);
    if (root < critical && target === bound) return bound;
    if (root < critical) inside = Math.max(inside, reached);
    else [outside, isBoundOpen] = [Math.min(outside, reached), false];
    const newton = reached + ((critical - root) * root) / (-side * stiffness * miss);
    const isWithin = newton > inside && newton < Math.min(outside, 3 * reached + scale);
    if (isWithin && Math.abs(root - critical) < TOLERANCE) return estimate + side * newton;
    if (outside - inside < 1e-3 * scale) return estimate + side * outside;
    const fallback =
      Number.isFinite(bound) || outside < Number.POSITIVE_INFINITY
        ? isBoundOpen
          ? outside
          : (inside + outside) / 2
        : 3 * reached + scale;
    // The pin gives way in proportion to the slope, so it is moved by as much as the point should move.
    distance = Math.min(
      Math.abs(bound - estimate),
      Math.max(distance / 4, distance + (isWithin ? newton : fallback) - reached),
    );
    position = offZero(term, found);
  }
  return null;
}
