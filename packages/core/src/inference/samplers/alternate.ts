import type { Sampler, State, StepOutcome, Target } from './sampler.ts';

interface Mover {
  readonly sampler: Sampler;
  /** What its chain's state holds the density of. */
  readonly target: Target;
}

function hand({ position }: State, to: State, target: Target): void {
  to.position.set(position);
  to.logDensity = target.logDensity(to.position, to.gradient);
}

/** A step of each sampler in turn. They must move in the same coordinates, and keep the same distribution. */
export function alternate(first: Mover, second: Mover): Sampler {
  const handingWork = first.target.work + second.target.work;
  return {
    stepWork: first.sampler.stepWork + second.sampler.stepWork + handingWork,
    init(random) {
      const [leader, follower] = [first, second].map(({ sampler }) => sampler.init(random));
      const step = (): StepOutcome => {
        hand(follower.state, leader.state, first.target);
        const outcome = leader.step();
        hand(leader.state, follower.state, second.target);
        return { ...outcome, work: outcome.work + follower.step().work + handingWork };
      };
      return { state: follower.state, step };
    },
  };
}
