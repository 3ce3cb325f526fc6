// Times one task of expit's on one workload, in a process of its own, and prints a line of JSON.
import { createReadStream } from 'node:fs';
import { check, fit, loo, summary } from '@expit/core';
import { readData } from '@expit/core/read';
import { median, repeated, timed } from './timing.ts';

/** What the peers' `sample.py` prints too. */
export interface SamplingResult {
  readonly peer: string;
  readonly seconds: number;
  readonly minEss: number;
  readonly essPerSecond: number;
  readonly means: readonly number[];
  readonly sds: readonly number[];
}

export interface Timing {
  readonly seconds: number;
  readonly secondCall?: number;
  readonly peakBytes: number;
}

const [task, path, optionsText] = process.argv.slice(2);
const options: { sampler?: 'nuts' } = JSON.parse(optionsText);
const table = await readData(createReadStream(path), { name: path });

/** The median, and the first of the timed calls, during which the engine is still compiling. */
function timing(run: () => unknown): object {
  const times = repeated(() => void run()).map(({ seconds }) => seconds);
  return { seconds: median(times), secondCall: times[0] };
}

function sample(): object {
  const runs = repeated((seed) => fit('y ~ .', table, { ...options, seed }), 1).map(
    ({ seconds, result }): SamplingResult => {
      const { coefficients, sampling } = summary(result);
      const minEss = Math.min(...coefficients.flatMap(({ essBulk, essTail }) => [essBulk, essTail]));
      const [means, sds] = [coefficients.map(({ estimate }) => estimate), coefficients.map(({ se }) => se)];
      return { peer: sampling.sampler, seconds, minEss, essPerSecond: minEss / seconds, means, sds };
    },
  );
  return {
    ...runs.toSorted((a, b) => a.essPerSecond - b.essPerSecond)[(runs.length - 1) >> 1],
    secondCall: runs[0].seconds,
  };
}

function bootstrapping(): () => unknown {
  const model = fit('y ~ .', table, { method: 'mle', interval: 'wald' });
  return () => check(model, { bootstrap: 200 });
}

const tasks: Record<string, () => object> = {
  sample,
  firstPosterior: () => ({ seconds: timed(() => fit('y ~ .', table)).seconds }),
  posterior: () => timing(() => fit('y ~ .', table)),
  mle: () => timing(() => fit('y ~ .', table, { method: 'mle', interval: 'wald' })),
  twoPosteriors: () => ({
    seconds: timed(() => ['y ~ . - x1', 'y ~ .'].map((formula) => fit(formula, table))).seconds,
  }),
  firstBootstrap: () => ({ seconds: timed(bootstrapping()).seconds }),
  bootstrap: () => timing(bootstrapping()),
  loo() {
    const model = fit('y ~ .', table);
    return timing(() => loo(model));
  },
};

console.log(JSON.stringify({ ...tasks[task](), peakBytes: 1024 * process.resourceUsage().maxRSS }));
