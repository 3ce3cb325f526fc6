// For targets to which Student-t priors give several modes or very heavy tails. A Student-t is a normal whose precision
// is gamma (Andrews and Mallows 1974), and given those precisions the target is log-concave, with a shape that a
// quadratic describes. Each step makes four kinds of move, in random order, so that it is reversible:
//
// - Hamiltonian Monte Carlo on everything, given fresh precisions and with the metric that they imply.
// - For each tail, a slice move with its own precision integrated out, which crosses between the prior's peak and the
//   data's in one go, and reaches any distance into the tail.
// - A slice move along each bridge between modes, for coefficients that can only cross together.
// - A slice move that rescales all the tails' values, since complete separation confines them to a cone.
import { choleskyOfFree, solve, solveLower, solveUpper } from '../../numeric/cholesky.ts';
import { exp, expm1, log, log1p } from '../../numeric/elementary.ts';
import { dot, entry, type Matrix, moved, rowOf } from '../../numeric/matrix.ts';
import type { Random } from '../../numeric/random.ts';
import { StepSizeTuner } from './adaptation.ts';
import { type Peak, sliceAlongLine } from './line-slice.ts';
import {
  type Chain,
  copyState,
  createState,
  type Sampler,
  type State,
  type StepOutcome,
  startingState,
  type Target,
} from './sampler.ts';

/** A factor of the target: a standard Student-t density of `origin` plus `loadings` times the position. */
export interface Tail {
  readonly df: number;
  readonly origin: number;
  readonly loadings: Float64Array;
  /** The other tails that the data tie most closely to this one, which follow when it moves. */
  readonly partners: readonly number[];
}

/** The rest of the log density, roughly, in the tails' values x: pull'x - x' curvature x / 2. */
export interface Quadratic {
  /** For each tail, the move that raises its value by 1, at least cost, and leaves the other tails' alone. */
  readonly directions: readonly Float64Array[];
  readonly curvature: Matrix;
  readonly pull: Float64Array;
}

/** A line's direction, and for the mode at each end: it lies `offset` less `weights` times the position further on. */
export interface Bridge {
  readonly direction: Float64Array;
  readonly ends: readonly { readonly offset: number; readonly weights: Float64Array; readonly width: number }[];
}

/** It steers the moves. However wrong it is, they stay exact, provided that `tails` is true of the target. */
export interface TailGuide {
  readonly tails: readonly Tail[];
  /** Taken at the origin, and far out where the tails' priors no longer hold the coefficients back. */
  readonly near: Quadratic;
  readonly far: Quadratic;
  readonly bridges: readonly Bridge[];
  /** The modes. Chains start in different ones, so that R-hat would show a failure to move between them. */
  readonly starts: readonly Float64Array[];
}

const WARM_UP = 100;
const TARGET_ACCEPTANCE = 0.85;
const TRAJECTORY = 1.5;
const MAX_LEAPFROGS = 16;
const TYPICAL_LEAPFROGS = 4;
const TYPICAL_SLICE_TRIES = 3;
/** No peak of a guess is wider than this many of the prior's scales. */
const MAX_WIDTH = 1e6;
const LOG_SCALE_WIDTH = 2;

/** The Cholesky factor of a curvature among some tails, with their precisions added. */
function factorAmong(curvature: Matrix, among: readonly number[], precisions: Float64Array): Matrix | null {
  const size = among.length;
  const values = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j++) values[i * size + j] = entry(curvature, among[i], among[j]);
    values[i * size + i] += precisions[i];
  }
  return choleskyOfFree({ size, values }, new Array(size).fill(true));
}

class MixtureChain implements Chain {
  readonly state: State;
  stepSize = 0.7;
  readonly #target: Target;
  readonly #guide: TailGuide;
  readonly #random: Random;
  readonly #proposal: State;
  readonly #everyTail: readonly number[];
  readonly #moves: (() => void)[];
  #evaluations = 0;
  #acceptance = 0;

  constructor(target: Target, guide: TailGuide, random: Random) {
    this.#target = target;
    this.#guide = guide;
    this.#random = random;
    this.#proposal = createState(target.dimension);
    this.#everyTail = [...guide.tails.keys()];
    this.#moves = [
      () => this.#hamiltonianMove(),
      ...guide.tails.map((_, tail) => () => this.#tailMove(tail)),
      ...guide.bridges.map((bridge) => () => this.#bridgeMove(bridge)),
      ...(guide.tails.length > 1 ? [() => this.#scaleMove()] : []),
    ];
    this.state = startingState(target, random);
    const start = random.below(guide.starts.length);
    if (start > 0) {
      this.state.position.set(guide.starts[start]);
      this.state.logDensity = target.logDensity(this.state.position, this.state.gradient);
    }
  }

  step(): StepOutcome {
    const moves = this.#moves;
    this.#evaluations = 0;
    for (let done = 0; done < moves.length; done++) {
      const next = done + this.#random.below(moves.length - done);
      [moves[done], moves[next]] = [moves[next], moves[done]];
      moves[done]();
    }
    // A refused trajectory hides nothing here, since the slice moves go where it could not.
    return { acceptance: this.#acceptance, isDivergent: false, work: this.#evaluations * this.#target.work };
  }

  #evaluateProposal(): void {
    this.#evaluations++;
    this.#proposal.logDensity = this.#target.logDensity(this.#proposal.position, this.#proposal.gradient);
  }

  #valuesAt(position: Float64Array): Float64Array {
    const { tails } = this.#guide;
    const values = new Float64Array(tails.length);
    for (let j = 0; j < tails.length; j++) values[j] = tails[j].origin + dot(tails[j].loadings, position);
    return values;
  }

  #drawPrecisions(among: readonly number[], values: Float64Array): Float64Array {
    return new Float64Array(among.length).map((_, i) => {
      const { df } = this.#guide.tails[among[i]];
      return (2 * this.#random.gamma((df + 1) / 2)) / (df + values[among[i]] * values[among[i]]);
    });
  }

  /** What the log density gains when a tail's Student-t is replaced by the normal of this precision. */
  #conditioning(tail: number, value: number, precision: number): number {
    const { df } = this.#guide.tails[tail];
    return ((df + 1) * log1p((value * value) / df) - precision * value * value) / 2;
  }

  /** Slices along `direction`, on which a place lies `distance` away. `extra` is added to the target's log density. */
  #slide(
    direction: Float64Array,
    peaks: readonly Peak[],
    extra: (place: number) => number,
    distance = (place: number): number => place,
  ): void {
    const start = this.state.logDensity + extra(0);
    const rise = (place: number): number => {
      moved(this.state.position, direction, distance(place), this.#proposal.position);
      this.#evaluateProposal();
      return this.#proposal.logDensity + extra(place) - start;
    };
    if (sliceAlongLine(rise, peaks, this.#random)) copyState(this.#proposal, this.state);
  }

  #bridgeMove({ direction, ends }: Bridge): void {
    const { position } = this.state;
    const peaks = ends.map(({ offset, weights, width }) => ({ centre: offset - dot(weights, position), width }));
    this.#slide(direction, peaks, () => 0);
  }

  /** A place is the log of the factor, so the Jacobian adds it once for each tail. */
  #scaleMove(): void {
    const values = this.#valuesAt(this.state.position);
    const direction = new Float64Array(this.#target.dimension);
    for (const [j, value] of values.entries()) moved(direction, this.#guide.far.directions[j], value, direction);
    const peak = { centre: -log(dot(values, values)) / 2, width: LOG_SCALE_WIDTH };
    this.#slide(direction, [peak], (place) => values.length * place, expm1);
  }

  #tailMove(tail: number): void {
    const { directions, curvature, pull } = this.#guide.far;
    const { partners } = this.#guide.tails[tail];
    const values = this.#valuesAt(this.state.position);
    const precisions = this.#drawPrecisions(partners, values);
    const factor = factorAmong(curvature, partners, precisions);
    if (!factor) return;
    const coupling = precisions.map((_, i) => -entry(curvature, tail, partners[i]));
    const following = solve(factor, coupling);
    const slopeOf = (one: number): number => pull[one] - dot(rowOf(curvature, one), values);
    const direction = directions[tail].slice();
    let slope = slopeOf(tail);
    for (const [i, partner] of partners.entries()) {
      moved(direction, directions[partner], following[i], direction);
      slope += following[i] * (slopeOf(partner) - precisions[i] * values[partner]);
    }
    const bend = entry(curvature, tail, tail) - dot(coupling, following);
    const peaks = [{ centre: -values[tail], width: 1 }];
    if (bend * MAX_WIDTH * MAX_WIDTH > 1) peaks.push({ centre: slope / bend, width: 1 / Math.sqrt(bend) });
    this.#slide(direction, peaks, (place) => {
      let total = 0;
      for (const [i, partner] of partners.entries()) {
        total += this.#conditioning(partner, values[partner] + place * following[i], precisions[i]);
      }
      return total;
    });
  }

  /** One momentum drives the tails, through their metric, and another the rest of the position, which is whitened. */
  #hamiltonianMove(): void {
    const { tails, near } = this.#guide;
    const random = this.#random;
    const precisions = this.#drawPrecisions(this.#everyTail, this.#valuesAt(this.state.position));
    const factor = factorAmong(near.curvature, this.#everyTail, precisions);
    this.#acceptance = 0;
    if (!factor) return;
    copyState(this.state, this.#proposal);
    const { position, gradient } = this.#proposal;
    const [restMomentum, tailMomentum] = [position, tails].map(({ length }) =>
      random.fillNormal(new Float64Array(length)),
    );
    const energy = (): number => {
      const values = this.#valuesAt(position);
      let total = (dot(restMomentum, restMomentum) + dot(tailMomentum, tailMomentum)) / 2 - this.#proposal.logDensity;
      for (let j = 0; j < tails.length; j++) total -= this.#conditioning(j, values[j], precisions[j]);
      return total;
    };
    const kick = (size: number): void => {
      const forces = this.#valuesAt(position);
      moved(restMomentum, gradient, size, restMomentum);
      for (const [j, { df, loadings }] of tails.entries()) {
        const along = dot(near.directions[j], gradient);
        moved(restMomentum, loadings, -size * along, restMomentum);
        forces[j] = along + forces[j] * ((df + 1) / (df + forces[j] * forces[j]) - precisions[j]);
      }
      moved(tailMomentum, solveLower(factor, forces), size, tailMomentum);
    };
    const drift = (size: number): void => {
      const speeds = solveUpper(factor, tailMomentum.slice());
      moved(position, restMomentum, size, position);
      for (const [j, { loadings }] of tails.entries()) {
        moved(position, near.directions[j], size * (speeds[j] - dot(loadings, restMomentum)), position);
      }
    };
    const startEnergy = energy();
    const size = Math.min(this.stepSize, 1) * (0.6 + 0.6 * random.uniform());
    const leapfrogs = Math.min(MAX_LEAPFROGS, Math.ceil(TRAJECTORY / size));
    kick(size / 2);
    for (let leapfrog = 1; leapfrog <= leapfrogs; leapfrog++) {
      drift(size);
      this.#evaluateProposal();
      kick(leapfrog < leapfrogs ? size : size / 2);
    }
    this.#acceptance = exp(Math.min(0, startEnergy - energy())) || 0;
    if (random.uniform() < this.#acceptance) copyState(this.#proposal, this.state);
  }
}

export function scaleMixture(target: Target, guide: TailGuide): Sampler {
  const lines = guide.tails.length + guide.bridges.length;
  return {
    stepWork: (TYPICAL_LEAPFROGS + TYPICAL_SLICE_TRIES * lines) * target.work,
    init(random) {
      const chain = new MixtureChain(target, guide, random);
      const tuner = new StepSizeTuner(chain.stepSize, TARGET_ACCEPTANCE);
      for (let i = 0; i < WARM_UP; i++) chain.stepSize = tuner.update(chain.step().acceptance);
      chain.stepSize = tuner.settledSize;
      return chain;
    },
  };
}
