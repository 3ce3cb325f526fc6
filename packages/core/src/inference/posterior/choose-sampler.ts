import type { WorkingModel } from '../../model/working-model.ts';
import type { Random } from '../../numeric/random.ts';
import type { Mode } from '../optimise/posterior-mode.ts';
import type { SamplerOption } from '../options.ts';
import { alternate } from '../samplers/alternate.ts';
import { delayedAcceptance } from '../samplers/delayed-acceptance.ts';
import { laplace } from '../samplers/laplace.ts';
import { nuts } from '../samplers/nuts.ts';
import type { Sampler, Target } from '../samplers/sampler.ts';
import { scaleMixture, type TailGuide } from '../samplers/scale-mixture.ts';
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
  readonly name: Exclude<SamplerOption, 'auto'> | 'scale-mixture';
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
  /** Null unless Student-t priors give the posterior other modes or very heavy tails. */
  readonly guide: TailGuide | null;
  /** For tuning. */
  readonly random: Random;
}

const NUTS_ACCEPTANCE = 0.8;
/** Subsampling must promise a step this many times cheaper, since some of its moves are refused. */
const SUBSAMPLING_GAIN = 4;
const MIXTURE_THINNINGS = [1, 4, 16];

/** The samplers for one target, from the fastest to the most careful. The last two do without the warp. */
function ladder(target: Target, { guide, random }: Setting): Attempt[] {
  if (guide) {
    const sampler = scaleMixture(target, guide);
    const tune = (): Tuned => ({ sampler, target: unwarped(target) });
    return MIXTURE_THINNINGS.map((thinning) => ({
      name: 'scale-mixture',
      thinning,
      leastWork: sampler.stepWork,
      tune,
    }));
  }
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
function* subsampledLadder(setting: Setting, fullWork: number, isForced: boolean): Generator<Attempt> {
  const { model, mode, whitening, random } = setting;
  const { likelihood } = model;
  const correction = new Subsampling(likelihood, mode, whitening);
  const { exactRows } = correction.remainders;
  const exactWork = (likelihood.passWork * exactRows.length) / likelihood.rowCount;
  const leastWork = fullWork - likelihood.passWork + exactWork + correction.work;
  let isWorthwhile = isForced || SUBSAMPLING_GAIN * leastWork <= fullWork;
  if (!isWorthwhile) return;
  const surrogate = new Surrogate(model, mode, exactRows, correction.envelope);
  try {
    const target = whitening.target(surrogate);
    for (const attempt of ladder(target, setting)) {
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

/** The one attempt of a sampler that was asked for by name. */
function* namedAttempt(setting: Setting, target: Target, choice: Exclude<SamplerOption, 'auto'>): Generator<Attempt> {
  if (choice === 'subsampling') return yield* subsampledLadder(setting, target.work, true);
  const tune = (): Tuned => {
    if (choice === 'laplace') return { sampler: laplace(target), target: unwarped(target) };
    const warped = (setting.guide ? unwarped : warp)(target);
    return {
      sampler: choice === 'nuts' ? nuts(warped, NUTS_ACCEPTANCE) : splitHmc(warped, setting.random),
      target: warped,
    };
  };
  yield { name: choice, thinning: 1, leastWork: choice === 'laplace' ? 0 : target.work, tune };
}

/** No sampler but the scale mixture crosses between modes or out along heavy tails, so its steps are added. */
function withTailMoves(attempt: Attempt, target: Target, guide: TailGuide): Attempt {
  const tune = (): Tuned | null => {
    const tuned = attempt.tune();
    return tuned && { ...tuned, sampler: alternate(tuned, { sampler: scaleMixture(target, guide), target }) };
  };
  return { ...attempt, tune };
}

/** The samplers to try, in order, until one's draws pass the diagnostics. */
export function* attempts(setting: Setting, choice: SamplerOption): Generator<Attempt> {
  const { whitening, model, guide } = setting;
  const target = whitening.target(model.likelihood);
  if (choice !== 'auto') {
    for (const attempt of namedAttempt(setting, target, choice)) {
      yield guide && choice !== 'laplace' ? withTailMoves(attempt, target, guide) : attempt;
    }
    return;
  }
  // The surrogate is an expansion at one mode, and its correction would refuse nearly every jump to another.
  if (!guide || guide.starts.length === 1) yield* subsampledLadder(setting, target.work, false);
  yield* ladder(target, setting);
}
