import { expect, test, vi } from 'vitest';
import { resultOfFit } from './per-fit.ts';

test('a job runs once for each fit and options, and again after a failure', async () => {
  const run = vi.fn(async (name, [, options]) => ({ name, options }));
  const [pool, first, second] = [{ run }, {}, {}];
  run.mockRejectedValueOnce(new Error('cancelled'));
  await expect(resultOfFit(pool, 'check', first, {})).rejects.toThrow('cancelled');
  const kept = await resultOfFit(pool, 'check', first, {});
  expect(await resultOfFit(pool, 'check', first, undefined)).toBe(kept);
  expect(await resultOfFit(pool, 'check', second, {})).not.toBe(kept);
  expect(await resultOfFit(pool, 'check', first, { loo: true })).toEqual({ name: 'check', options: { loo: true } });
  expect(run).toHaveBeenCalledTimes(4);
});
