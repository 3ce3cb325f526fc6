import type { Effects, Fit, Summary } from '@expit/core';
import type { RunOptions } from '@expit/core/pool';
import { pool } from './pool.ts';

type Derive<Value> = (fit: Fit, options: RunOptions) => Promise<Value>;

/** Several views need the same results of a fit. Each is kept for as long as its fit is. */
function remembered<Value>(derive: Derive<Value>, values = new WeakMap<Fit, Value>()): Derive<Value> {
  return async (fit, options) => {
    const value = values.get(fit) ?? (await derive(fit, options));
    values.set(fit, value);
    return value;
  };
}

/** Whoever gets a summary along with its fit puts it here. */
export const summaries = new WeakMap<Fit, Summary>();
export const summaryOf = remembered((fit, options) => pool.runOwn('summary', [fit], options), summaries);
export const effectsOf = remembered<Effects>((fit, options) => pool.run('effects', [fit], options));
