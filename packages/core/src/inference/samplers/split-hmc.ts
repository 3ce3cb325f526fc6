// Split Hamiltonian Monte Carlo (Shahbaba, Lan, Johnson and Neal 2014; Casas, Sanz-Serna and Shaw 2022): rotate
// exactly through a Gaussian that resembles the target, and kick with what is left of the gradient. A quarter turn
// of the Gaussian gives an independent draw. We depart from the papers in refitting the Gaussian during warm-up, and
// in kicks of tan(angle / 2), not angle / 2, which are exact for a constant force.
import { cos, exp, sin } from '../../numeric/elementary.ts';
import type { Random } from '../../numeric/random.ts';
import { adaptGeometry, type Geometry, standardGeometry } from './adaptation.ts';
import {
  advance,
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

const STEP_COUNTS = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32];
const GOOD_ACCEPTANCE = 0.88;
const TRIAL_LENGTH = 40;
const WARM_UP = 15;
/** Now and then a turn takes finer steps, which frees a chain from tails where the usual ones are always refused. */
const FINE_SHARE = 0.05;
const FINE_FACTOR = 3;

class SplitChain implements Chain {
  readonly state: State;
  steps: number;
  readonly #target: Target;
  readonly #geometry: Geometry;
  readonly #random: Random;
  readonly #proposal: State;
  readonly #momentum: Float64Array;

  constructor(target: Target, geometry: Geometry, steps: number, random: Random) {
    this.state = startingState(target, random);
    this.steps = steps;
    this.#target = target;
    this.#geometry = geometry;
    this.#random = random;
    this.#proposal = createState(target.dimension);
    this.#momentum = new Float64Array(target.dimension);
  }

  step(): StepOutcome {
    const random = this.#random;
    const steps = this.steps * (random.uniform() < FINE_SHARE ? FINE_FACTOR : 1);
    const angle = ((Math.PI / 2) * (0.9 + 0.2 * random.uniform())) / steps;
    random.fillNormal(this.#momentum);
    copyState(this.state, this.#proposal);
    const startEnergy = this.#energy();
    this.#integrate(steps, cos(angle), sin(angle));
    const error = this.#energy() - startEnergy;
    const isDivergent = !(error < DIVERGENCE);
    const acceptance = isDivergent ? 0 : exp(-Math.max(0, error));
    if (random.uniform() < acceptance) copyState(this.#proposal, this.state);
    return { acceptance, isDivergent, work: steps * this.#target.work };
  }

  #energy(): number {
    const momentum = this.#momentum;
    let squares = 0;
    for (let j = 0; j < momentum.length; j++) squares += momentum[j] * momentum[j];
    return squares / 2 - this.#proposal.logDensity;
  }

  #integrate(steps: number, cosine: number, sine: number): void {
    const { position, gradient } = this.#proposal;
    const { centres, scales } = this.#geometry;
    const momentum = this.#momentum;
    const kick = sine / (1 + cosine);
    for (let step = 0; step < steps; step++) {
      for (let j = 0; j < position.length; j++) {
        const standard = (position[j] - centres[j]) / scales[j];
        const kicked = momentum[j] + kick * (scales[j] * gradient[j] + standard);
        const rotated = cosine * standard + sine * kicked;
        momentum[j] = cosine * kicked - sine * standard + kick * rotated;
        position[j] = centres[j] + scales[j] * rotated;
      }
      this.#proposal.logDensity = this.#target.logDensity(position, gradient);
      for (let j = 0; j < position.length; j++) momentum[j] += kick * scales[j] * gradient[j];
    }
  }
}

/** Sets the fewest steps whose acceptance reaches `wanted` over `length` turns. False if no count does. */
function chooseSteps(pilot: SplitChain, wanted: number, length: number): boolean {
  return STEP_COUNTS.some((steps) => {
    pilot.steps = steps;
    const early = advance(pilot, length / 4);
    return early > wanted / 2 && (early + 3 * advance(pilot, (3 * length) / 4)) / 4 >= wanted;
  });
}

/** Tunes one pilot chain for all to share. `isTuned` is false if the target is too far from Gaussian to suit. */
export function splitHmc(target: Target, random: Random): Sampler & { isTuned: boolean } {
  const geometry = standardGeometry(target.dimension);
  const pilot = new SplitChain(target, geometry, 1, random);
  chooseSteps(pilot, 0.6, 16);
  adaptGeometry(geometry, 40 + 10 * Math.min(pilot.steps, 6), () => {
    pilot.step();
    return pilot.state;
  });
  const isTuned = chooseSteps(pilot, GOOD_ACCEPTANCE, TRIAL_LENGTH);
  const { steps } = pilot;
  return {
    isTuned,
    stepWork: steps * target.work,
    init(chainRandom) {
      const chain = new SplitChain(target, geometry, 2 * steps, chainRandom);
      advance(chain, WARM_UP);
      chain.steps = steps;
      return chain;
    },
  };
}
