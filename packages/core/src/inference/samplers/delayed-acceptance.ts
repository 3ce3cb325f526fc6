import { log } from '../../numeric/elementary.ts';
import type { Random } from '../../numeric/random.ts';
import { advance, type Chain, copyState, createState, type Sampler, type State, type StepOutcome } from './sampler.ts';

/** The test that turns moves on an approximate target into moves on the true one. */
export interface Correction {
  /** The expected multiply-adds of one test. */
  readonly work: number;
  accepts(from: Float64Array, to: Float64Array, random: Random): boolean;
}

const TRIAL_LENGTH = 100;
const WARM_UP = 20;
const MAX_REPEATS = 12;
/** A draw repeats the move until it stays put no more often than this. */
const STAYING_SHARE = 0.1;

/** Makes `repeats` moves of `chain` in each step, and undoes those that the correction refuses. */
class CorrectedChain implements Chain {
  readonly state: State;
  readonly #chain: Chain;
  readonly #correction: Correction;
  readonly #repeats: number;
  readonly #random: Random;
  readonly #before: State;

  constructor(chain: Chain, correction: Correction, repeats: number, random: Random) {
    this.state = chain.state;
    this.#chain = chain;
    this.#correction = correction;
    this.#repeats = repeats;
    this.#random = random;
    this.#before = createState(chain.state.position.length);
  }

  step(): StepOutcome {
    let accepted = 0;
    let isDivergent = false;
    let work = 0;
    for (let repeat = 0; repeat < this.#repeats; repeat++) {
      copyState(this.state, this.#before);
      const outcome = this.#chain.step();
      if (this.#correction.accepts(this.#before.position, this.state.position, this.#random)) accepted++;
      else copyState(this.#before, this.state);
      isDivergent ||= outcome.isDivergent;
      work += outcome.work + this.#correction.work;
    }
    return { acceptance: accepted / this.#repeats, isDivergent, work };
  }
}

/**
 * Delayed acceptance (Christen and Fox 2005): `inner` moves reversibly on an approximation, and `correction` has the
 * last word, so the chain is exact. `isTuned` is false if the correction refuses too often.
 */
export function delayedAcceptance(
  inner: Sampler,
  correction: Correction,
  random: Random,
): Sampler & { isTuned: boolean } {
  const acceptance = advance(new CorrectedChain(inner.init(random), correction, 1, random), TRIAL_LENGTH);
  const needed = acceptance > 0 ? Math.max(1, Math.ceil(log(STAYING_SHARE) / log(1 - acceptance))) : MAX_REPEATS + 1;
  const repeats = Math.min(needed, MAX_REPEATS);
  return {
    isTuned: needed <= MAX_REPEATS,
    stepWork: repeats * (inner.stepWork + correction.work),
    init(chainRandom) {
      const chain = new CorrectedChain(inner.init(chainRandom), correction, repeats, chainRandom);
      advance(chain, WARM_UP);
      return chain;
    },
  };
}
