// A level whose outcomes are all alike has a posterior like half a Gaussian: a wall on one side, and the prior's long
// tail on the other. Gradient samplers must creep to stay off the wall. So each such axis is warped by the map that
// makes the target's slice along it standard normal, a diagonal transport map (Parno and Marzouk 2018). The Jacobian
// goes into the density, so a poor map costs time and never exactness.

import { log } from '../../numeric/elementary.ts';
import { linkValues } from '../../numeric/kernel/link-values.ts';
import type { Random } from '../../numeric/random.ts';
import { AxisSlices } from './axis-slices.ts';
import type { Correction } from './delayed-acceptance.ts';
import type { Target } from './sampler.ts';

const KNOT_SPACING = 0.5;
const KNOT_REACH = 3.5;
/** An axis is warped if, this far out, the density has fallen that many times more on one side than on the other. */
const PROBE_DISTANCE = 2;
const LOPSIDEDNESS = 3;
const WORK_PER_AXIS = 200;

/**
 * The cubic B-spline with a slice's quantiles as its control points, which is smooth and rising (after Schoenberg).
 * It goes on straight past the last knots.
 */
class AxisMap {
  value = 0;
  slope = 0;
  bend = 0;
  readonly axis: number;
  readonly #controls: Float64Array;

  constructor(axis: number, controls: Float64Array) {
    this.axis = axis;
    this.#controls = controls;
  }

  #control(index: number): number {
    const controls = this.#controls;
    const inside = Math.min(Math.max(index, 0), controls.length - 2);
    return controls[inside] + (index - inside) * (controls[inside + 1] - controls[inside]);
  }

  moveTo(position: number): void {
    const scaled = (position + KNOT_REACH) / KNOT_SPACING;
    const knot = Math.floor(scaled);
    const t = scaled - knot;
    const [before, here, next] = [this.#control(knot - 1), this.#control(knot), this.#control(knot + 1)];
    const first = (next - before) / 2;
    const second = next - 2 * here + before;
    const third = this.#control(knot + 2) - 3 * next + 3 * here - before;
    this.value = here + second / 6 + t * (first + t * (second / 2 + (t * third) / 6));
    this.slope = (first + t * (second + (t * third) / 2)) / KNOT_SPACING;
    this.bend = (second + t * third) / (KNOT_SPACING * KNOT_SPACING);
  }
}

function lopsidedAxes(target: Target): AxisMap[] {
  const slices = new AxisSlices(target);
  const knots = new Float64Array((2 * KNOT_REACH) / KNOT_SPACING + 1).map((_, k) => k * KNOT_SPACING - KNOT_REACH);
  const probabilities = linkValues('probit', 'probability', knots);
  const maps: AxisMap[] = [];
  for (let axis = 0; axis < target.dimension; axis++) {
    const [left, right] = [-1, 1].map((side) => -slices.station(axis, side, PROBE_DISTANCE).height);
    if (Math.max(left, right) > LOPSIDEDNESS * Math.min(left, right))
      maps.push(new AxisMap(axis, slices.quantiles(axis, probabilities)));
  }
  return maps;
}

/** A target in coordinates in which some of its axes are warped. */
export class Warped implements Target {
  readonly dimension: number;
  readonly work: number;
  readonly #target: Target;
  readonly #maps: readonly AxisMap[];
  readonly #original: Float64Array;

  constructor(target: Target, maps: readonly AxisMap[]) {
    this.dimension = target.dimension;
    this.work = target.work + WORK_PER_AXIS * maps.length;
    this.#target = target;
    this.#maps = maps;
    this.#original = new Float64Array(target.dimension);
  }

  /** A position in the original coordinates, which is written to `out` if the two differ. */
  restore(position: Float64Array, out: Float64Array): Float64Array {
    if (this.#maps.length === 0) return position;
    out.set(position);
    for (const map of this.#maps) {
      map.moveTo(position[map.axis]);
      out[map.axis] = map.value;
    }
    return out;
  }

  logDensity(position: Float64Array, gradient: Float64Array): number {
    let value = this.#target.logDensity(this.restore(position, this.#original), gradient);
    for (let k = 0; k < this.#maps.length; k++) {
      const { axis, slope, bend } = this.#maps[k];
      value += log(slope);
      gradient[axis] = gradient[axis] * slope + bend / slope;
    }
    return value;
  }
}

/** The correction for a sampler that moves in `target`'s coordinates. */
export class WarpedCorrection implements Correction {
  readonly work: number;
  readonly #target: Warped;
  readonly #correction: Correction;
  readonly #before: Float64Array;
  readonly #after: Float64Array;

  constructor(target: Warped, correction: Correction) {
    this.work = correction.work;
    this.#target = target;
    this.#correction = correction;
    this.#before = new Float64Array(target.dimension);
    this.#after = new Float64Array(target.dimension);
  }

  accepts(from: Float64Array, to: Float64Array, random: Random): boolean {
    return this.#correction.accepts(
      this.#target.restore(from, this.#before),
      this.#target.restore(to, this.#after),
      random,
    );
  }
}

export const warp = (target: Target): Warped => new Warped(target, lopsidedAxes(target));
export const unwarped = (target: Target): Warped => new Warped(target, []);
