// Fits one multilevel model several times in a process of its own, and prints a line of JSON for each fit.
import { createReadStream } from 'node:fs';
import { fit, summary } from '@expit/core';
import { readData } from '@expit/core/read';
import { timed } from './timing.ts';

export interface GroupRun {
  readonly seconds: number;
  /** The least over coefficients, sds, correlations and group effects; 0 for maximum likelihood. */
  readonly minEss: number;
  readonly maxRhat: number;
  /** The codes of the warnings, apart from the notice of few groups. */
  readonly warnings: readonly string[];
  readonly peakBytes: number;
}

const [path, formula, method, calls] = process.argv.slice(2);
const table = await readData(createReadStream(path), { name: path });

for (let seed = 1; seed <= Number(calls); seed++) {
  const { seconds, result } = timed(() =>
    fit(formula, table, method === 'mle' ? { method, interval: 'wald' } : { seed }),
  );
  const summarised = summary(result);
  const all =
    summarised.method === 'bayes'
      ? [summarised.coefficients, summarised.variation ?? [], summarised.groupEffects ?? []].flat()
      : [];
  const run: GroupRun = {
    seconds,
    minEss: all.reduce((least, { essBulk, essTail }) => Math.min(least, essBulk, essTail), all[0]?.essBulk ?? 0),
    maxRhat: all.reduce((most, { rhat }) => Math.max(most, rhat), 0),
    warnings: result.warnings.map(({ code }) => code).filter((code) => code !== 'few-groups'),
    peakBytes: 1024 * process.resourceUsage().maxRSS,
  };
  console.log(JSON.stringify(run));
}
