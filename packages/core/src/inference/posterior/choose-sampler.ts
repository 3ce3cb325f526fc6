import type { WorkingModel } from '../../model/working-model.ts';
import type { Random } from '../../numeric/random.ts';
import type { Mode } from '../optimise/posterior-mode.ts';
import type { SamplerOption } from '../options.ts';
import { delayedAcceptance } from '../samplers/delayed-acceptance.ts';
import { laplace } from '../samplers/laplace.ts';
import { nuts } from '../samplers/nuts.ts';
import type { Sampler, Target } from '../samplers/sampler.ts';
import { splitHmc } from '../samplers/split-hmc.ts';
import { unwarped, type Warped, WarpedCorrection, warp } from '../samplers/warp.ts';
import { Subsampling } from './subsampling.ts';
import { Surrogate } from './surrogate.ts';
import type { Whitening } from './whitening.ts';

/** A sampler, and the target in whose coordinates it moves. */
export interface Tuned {
  readonly sampler: Sampler;
  readonly target: Warped;
}

/** One way to sample: a draw is kept every `thinning` steps. */
export interface Attempt {
  readonly name: Exclude<SamplerOption, 'auto'>;
  readonly thinning: number;
  /** The least that a step can cost, which is known before tuning. */
  readonly leastWork: number;
  /** Null if tuning shows that the sampler does not suit the posterior. */
  tune(): Tuned | null;
}

export interface Setting {
  readonly model: WorkingModel;
  readonly mode: Mode;
  readonly whitening: Whitening;
  /** For tuning. */
  readonly random: Random;
}

const NUTS_ACCEPTANCE = 0.8;
/** Subsampling must promise a step this many times cheaper, since some of its moves are refused. */
const SUBSAMPLING_GAIN = 4;

/** The samplers for one target, from the fastest to the most careful. The last two do without the warp. */
function ladder(target: Target, random: Random): Attempt[] {
  let warped: Warped | undefined;
  const warpOnce = (): Warped => {
    warped ??= warp(target);
    return warped;
  };
  const tuneSplit = (): Tuned | null => {
    const sampler = splitHmc(warpOnce(), random);
    return sampler.isTuned ? { sampler, target: warpOnce() } : null;
  };
  const nutsAttempt = (acceptance: number, thinning: number, prepare: (target: Target) => Warped): Attempt => ({
    name: 'nuts',
    thinning,
    leastWork: target.work,
    tune: () => {
      const prepared = prepare(target);
      return { sampler: nuts(prepared, acceptance), target: prepared };
    },
  });
  return [
    { name: 'split-hmc', thinning: 1, leastWork: target.work, tune: tuneSplit },
    nutsAttempt(0.9, 1, warpOnce),
    nutsAttempt(0.95, 2, unwarped),
    nutsAttempt(0.99, 5, unwarped),
  ];
}

/** The ladder on the surrogate, for as long as that is cheaper than reading every row, or always if `isForced`. */
function* subsampledLadder(
  { model, mode, whitening, random }: Setting,
  fullWork: number,
  isForced: boolean,
): Generator<Attempt> {
  const { likelihood } = model;
  const correction = new Subsampling(likelihood, mode, whitening);
  const { exactRows } = correction.remainders;
  const exactWork = (likelihood.passWork * exactRows.length) / likelihood.rowCount;
  const leastWork = fullWork - likelihood.passWork + exactWork + correction.work;
  let isWorthwhile = isForced || SUBSAMPLING_GAIN * leastWork <= fullWork;
  if (!isWorthwhile) return;
  const surrogate = new Surrogate(model, mode, exactRows);
  try {
    const target = whitening.target(surrogate);
    for (const attempt of ladder(target, random)) {
      const tune = (): Tuned | null => {
        const inner = attempt.tune();
        if (!inner) return null;
        const sampler = delayedAcceptance(inner.sampler, new WarpedCorrection(inner.target, correction), random);
        isWorthwhile =
          isForced || (sampler.isTuned && sampler.stepWork < (inner.sampler.stepWork / inner.target.work) * fullWork);
        return isWorthwhile ? { ...inner, sampler } : null;
      };
      if (isWorthwhile) yield { ...attempt, name: 'subsampling', leastWork, tune };
    }
  } finally {
    surrogate.close();
  }
}

/** The samplers to try, in order, until one's draws pass the diagnostics. */
export function* attempts(setting: Setting, choice: SamplerOption): Generator<Attempt> {
  const target = setting.whitening.target(setting.model.likelihood);
  if (choice === 'auto') {
    yield* subsampledLadder(setting, target.work, false);
    yield* ladder(target, setting.random);
  } else if (choice === 'subsampling') {
    yield* subsampledLadder(setting, target.work, true);
  } else {
    const tune = (): Tuned => {
      if (choice === 'laplace') return { sampler: laplace(target), target: unwarped(target) };
      const warped = warp(target);
      return {
        sampler: choice === 'nuts' ? nuts(warped, NUTS_ACCEPTANCE) : splitHmc(warped, setting.random),
        target: warped,
      };
    };
    yield { name: choice, thinning: 1, leastWork: choice === 'laplace' ? 0 : target.work, tune };
  }
}
