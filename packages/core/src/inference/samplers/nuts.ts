// The No-U-Turn sampler (Hoffman and Gelman 2014) with multinomial sampling along the trajectory and the generalised
// U-turn criterion (Betancourt 2017, appendix A). Like Stan, it also tests for a turn across each join. It departs
// from Stan in a shorter warm-up, which the whitened target allows, and in the metric of `adaptGeometry`.
import { exp, log } from '../../numeric/elementary.ts';
import { dot } from '../../numeric/matrix.ts';
import type { Random } from '../../numeric/random.ts';
import { adaptGeometry, type Geometry, StepSizeTuner, standardGeometry } from './adaptation.ts';
import {
  type Chain,
  copyState,
  createState,
  DIVERGENCE,
  type Sampler,
  type State,
  type StepOutcome,
  startingState,
  type Target,
} from './sampler.ts';

const MAX_DEPTH = 10;
/** Each window ends with a new metric; then the step size settles alone. */
const METRIC_WINDOWS = [25, 50, 100];
const SETTLING_STEPS = 75;
const TYPICAL_LEAPFROGS = 6;

interface PhasePoint extends State {
  readonly momentum: Float64Array;
}

/** A stretch of trajectory, with its end momenta in the order that it was built. */
interface Stretch {
  first: Float64Array;
  last: Float64Array;
  readonly momentumSum: Float64Array;
  candidate: State;
  logWeight: number;
}

/** Whether the stretch from momentum `a` to `b`, whose momenta add up to `sum` + `more`, has turned back. */
function hasTurned(a: Float64Array, b: Float64Array, sum: Float64Array, more: Float64Array): boolean {
  let alongA = 0;
  let alongB = 0;
  for (let j = 0; j < sum.length; j++) {
    alongA += a[j] * (sum[j] + more[j]);
    alongB += b[j] * (sum[j] + more[j]);
  }
  return alongA <= 0 || alongB <= 0;
}

class NutsChain implements Chain {
  readonly state: State;
  readonly geometry: Geometry;
  stepSize: number;
  readonly #target: Target;
  readonly #random: Random;
  /** The backward and forward ends of the trajectory. */
  readonly #ends: readonly PhasePoint[];
  /** Buffers: the whole trajectory, its extension, and the second half of an extension at each depth. */
  readonly #stretches: readonly Stretch[];
  #startEnergy = 0;
  #leapfrogs = 0;
  #acceptanceSum = 0;
  #isDivergent = false;

  constructor(target: Target, random: Random) {
    const { dimension } = target;
    const vector = (): Float64Array => new Float64Array(dimension);
    this.#target = target;
    this.#random = random;
    this.state = startingState(target, random);
    this.geometry = standardGeometry(dimension);
    this.stepSize = 1 / Math.sqrt(Math.sqrt(dimension));
    this.#ends = [0, 1].map(() => ({ ...createState(dimension), momentum: vector() }));
    this.#stretches = Array.from({ length: MAX_DEPTH + 1 }, () => ({
      first: vector(),
      last: vector(),
      momentumSum: vector(),
      candidate: createState(dimension),
      logWeight: 0,
    }));
  }

  step(): StepOutcome {
    const [whole, extension] = this.#stretches;
    const momentum = this.#random.fillNormal(this.#ends[0].momentum);
    this.#ends[1].momentum.set(momentum);
    for (const end of this.#ends) copyState(this.state, end);
    this.#startEnergy = dot(momentum, momentum) / 2 - this.state.logDensity;
    this.#leapfrogs = this.#acceptanceSum = 0;
    this.#isDivergent = false;
    this.#begin(whole, this.#ends[0], 0);
    for (let depth = 0, facing = 1; depth < MAX_DEPTH; depth++) {
      const side = this.#random.below(2);
      if (side !== facing) [whole.first, whole.last, facing] = [whole.last, whole.first, side];
      if (!this.#build(extension, depth, this.#ends[side], (2 * side - 1) * this.stepSize)) break;
      if (!this.#join(whole, extension, true)) break;
    }
    copyState(whole.candidate, this.state);
    const work = this.#leapfrogs * this.#target.work;
    return { acceptance: this.#acceptanceSum / this.#leapfrogs, isDivergent: this.#isDivergent, work };
  }

  #begin(stretch: Stretch, point: PhasePoint, logWeight: number): void {
    stretch.first.set(point.momentum);
    stretch.last.set(point.momentum);
    stretch.momentumSum.set(point.momentum);
    copyState(point, stretch.candidate);
    stretch.logWeight = logWeight;
  }

  /** Takes 2^depth steps from `end` into `stretch`. False if they turn or diverge. */
  #build(stretch: Stretch, depth: number, end: PhasePoint, size: number): boolean {
    if (depth > 0) {
      const second = this.#stretches[depth + 1];
      const isBuilt = this.#build(stretch, depth - 1, end, size) && this.#build(second, depth - 1, end, size);
      return isBuilt && this.#join(stretch, second, false);
    }
    const logWeight = this.#startEnergy - this.#leapfrog(end, size);
    this.#leapfrogs++;
    this.#isDivergent = !(logWeight > -DIVERGENCE);
    if (this.#isDivergent) return false;
    this.#acceptanceSum += logWeight < 0 ? exp(logWeight) : 1;
    this.#begin(stretch, end, logWeight);
    return true;
  }

  /** Gives the energy after the step. */
  #leapfrog(point: PhasePoint, size: number): number {
    const { position, gradient, momentum } = point;
    const { scales } = this.geometry;
    for (let j = 0; j < position.length; j++) {
      momentum[j] += 0.5 * size * scales[j] * gradient[j];
      position[j] += size * scales[j] * momentum[j];
    }
    point.logDensity = this.#target.logDensity(position, gradient);
    for (let j = 0; j < position.length; j++) momentum[j] += 0.5 * size * scales[j] * gradient[j];
    return dot(momentum, momentum) / 2 - point.logDensity;
  }

  /** Appends `later` to `earlier`, whose buffers it may swap. False if the whole has turned. */
  #join(earlier: Stretch, later: Stretch, favoursLater: boolean): boolean {
    const hasEnded =
      hasTurned(earlier.first, later.last, earlier.momentumSum, later.momentumSum) ||
      hasTurned(earlier.first, later.first, earlier.momentumSum, later.first) ||
      hasTurned(earlier.last, later.last, later.momentumSum, earlier.last);
    const lead = later.logWeight - earlier.logWeight;
    const ratio = exp(-Math.abs(lead));
    const chance = (lead > 0 ? 1 : ratio) / (favoursLater ? 1 : 1 + ratio);
    if (this.#random.uniform() < chance) [earlier.candidate, later.candidate] = [later.candidate, earlier.candidate];
    earlier.logWeight = Math.max(earlier.logWeight, later.logWeight) + log(1 + ratio);
    for (let j = 0; j < later.momentumSum.length; j++) earlier.momentumSum[j] += later.momentumSum[j];
    [earlier.last, later.last] = [later.last, earlier.last];
    return !hasEnded;
  }
}

function warmUp(chain: NutsChain, targetAcceptance: number): Chain {
  // One tuner runs throughout: the metric changes too little to be worth forgetting the step size.
  const tuner = new StepSizeTuner(chain.stepSize, targetAcceptance);
  const tune = (): State => {
    chain.stepSize = tuner.update(chain.step().acceptance);
    return chain.state;
  };
  for (const window of METRIC_WINDOWS) adaptGeometry(chain.geometry, window, tune);
  for (let i = 0; i < SETTLING_STEPS; i++) tune();
  chain.stepSize = tuner.settledSize;
  return chain;
}

export function nuts(target: Target, targetAcceptance: number): Sampler {
  return {
    stepWork: TYPICAL_LEAPFROGS * target.work,
    init: (random) => warmUp(new NutsChain(target, random), targetAcceptance),
  };
}
