import type { Fit } from '@expit/core';
import type { JobArguments, JobName, JobResult, Pool, RunOptions } from '@expit/core/pool';

/** The jobs that take a fit and options. */
type FitJob = { [Name in JobName]: Fit extends JobArguments<Name>[0] ? Name : never }[JobName];

const results = new WeakMap<Fit, Map<string, unknown>>();

/** A slider can ask for any number of results, so only the latest are kept. */
const MOST_KEPT = 24;

/**
 * Runs a job on a fit, unless some view already has. Results are kept for as long as their fit is.
 * @example
 * await resultOfFit(pool, 'check', both, { loo: true }, { signal });
 */
export function resultOfFit<Name extends FitJob>(
  pool: Pick<Pool, 'run'>,
  name: Name,
  fit: Fit,
  options: JobArguments<Name>[1],
  run?: RunOptions,
): Promise<JobResult<Name>> {
  const args = [fit, options] as unknown as JobArguments<Name>;
  return keptWithFit(fit, [name, options ?? {}], () => pool.run(name, args, run));
}

/**
 * The same for any other work that `about` identifies.
 * @example
 * await keptWithFit(both, ['draws', 'arsenic'], () => pool.runOwn('inspectDraws', [both, { coefficient: 'arsenic' }]));
 */
export async function keptWithFit<Value>(fit: Fit, about: unknown, compute: () => Promise<Value>): Promise<Value> {
  const kept = results.get(fit) ?? new Map<string, unknown>();
  results.set(fit, kept);
  const key = JSON.stringify(about);
  const value = kept.get(key) ?? (await compute());
  kept.delete(key);
  kept.set(key, value);
  for (const oldest of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(oldest);
  return value as Value;
}
