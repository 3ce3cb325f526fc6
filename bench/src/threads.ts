import { fit, toTable } from '@expit/core';
import { createPool, type Pool } from '@expit/core/pool';
import { SURVEY_FORMULA, survey } from './survey.ts';
import { duration, median, rounded, startTable } from './timing.ts';

async function seconds(run: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await run();
  return (performance.now() - start) / 1000;
}

export async function benchThreads(seed: number): Promise<void> {
  const [small, medium, large] = [10_000, 24_000, 60_000].map((rows) => toTable(survey(rows, seed)));
  // More rows would take the large-data path, and be too quick for threads.
  const model = fit(SURVEY_FORMULA, medium);
  const jobs: Record<string, (pool: Pool) => Promise<unknown>> = {
    'Chains of split HMC': (pool) => pool.run('fit', [`${SURVEY_FORMULA} + site`, small]),
    'Chains of NUTS': (pool) => pool.run('fit', [SURVEY_FORMULA, small, { sampler: 'nuts' }]),
    'LOO rows': (pool) => pool.run('loo', [model]),
    'Predicted rows': (pool) => pool.run('predict', [model, medium]),
    Groups: (pool) => pool.run('fitGroups', ['y ~ x1 + x2', large, { by: 'site' }]),
    Replicates: (pool) => pool.run('simulateStudy', [{}]),
  };
  const pools = [1, 2].map((threads) => createPool({ threads }));
  const printRow = startTable('Two threads against one', ['Job', 'One', 'Two', 'Ratio']);
  for (const [name, job] of Object.entries(jobs)) {
    const times: number[][] = [[], []];
    // In turn, so that a slow spell of the machine falls on both.
    for (let run = 0; run < 3; run++)
      for (const [k, pool] of pools.entries()) times[k].push(await seconds(() => job(pool)));
    const [one, two] = times.map(median);
    printRow(name, duration(one), duration(two), rounded(one / two));
  }
  for (const pool of pools) pool.close();
}
