import { createState, type Sampler, type StepOutcome, type Target } from './sampler.ts';

/** Independent draws from the Gaussian at the mode (Tierney and Kadane 1986). It is not exact: it misses all skew. */
export function laplace({ dimension }: Target): Sampler {
  const outcome = { acceptance: 1, isDivergent: false, work: dimension };
  return {
    stepWork: dimension,
    init(random) {
      const state = createState(dimension);
      const step = (): StepOutcome => {
        random.fillNormal(state.position);
        return outcome;
      };
      return { state, step };
    },
  };
}
