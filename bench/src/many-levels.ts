import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as current from '@expit/core';
import { SURVEY_FORMULA, survey } from './survey.ts';
import { duration, rounded, startTable, timed } from './timing.ts';

const ROWS = 100_000;
const FACTORS = { '200 equal levels': 'site', '200 unequal levels': 'clinic' };

/** The default posterior with a large factor, here and in `earlier`, a built checkout of another release. */
export async function benchManyLevels(seed: number, earlier: string | undefined): Promise<void> {
  const versions: [string, typeof current][] = [['now', current]];
  if (earlier)
    versions.push(['earlier', await import(pathToFileURL(resolve(earlier, 'packages/core/dist/index.js')).href)]);
  const rows = survey(ROWS, seed);
  const headings = ['Factor', 'Version', 'Time', 'Sampler', 'Least ESS', 'Times as long as now'];
  const printRow = startTable('A posterior with a large factor, on 100,000 rows and one thread', headings);
  for (const [factor, column] of Object.entries(FACTORS)) {
    let now: number | undefined;
    for (const [version, { fit, toTable }] of versions) {
      const table = toTable(rows);
      const { seconds, result } = timed(() => fit(`${SURVEY_FORMULA} + ${column}`, table));
      const ess = Math.min(...result.convergence.flatMap(({ essBulk, essTail }) => [essBulk, essTail]));
      now ??= seconds;
      printRow(factor, version, duration(seconds), result.sampling.sampler, rounded(ess), rounded(seconds / now));
    }
  }
}
