import { expect, test } from 'vitest';
import { dataset } from '../../test/helpers.ts';
import { poolOn } from './pool.ts';
import { addJobs, serve } from './serve.ts';

/** Threads of the pool that run here, so that they have this file's jobs. */
function localPool(received = []) {
  const spawn = (onMessage) => {
    const receive = serve((message) => {
      received.push(message);
      setTimeout(onMessage, 0, structuredClone(message));
    });
    return { send: (message) => setTimeout(receive, 0, structuredClone(message)), setBusy() {}, terminate() {} };
  };
  return poolOn(spawn, 2, {});
}

addJobs({ rowCount: ({ n }) => n });
const fitting = ['switch ~ dist100', dataset('wells.csv'), { method: 'mle' }];

test("a piped job sends back its own job's result alone", async () => {
  const received = [];
  expect(await localPool(received).pipe('fit', fitting, 'rowCount')).toBe(3020);
  expect(received.filter(({ type }) => type === 'ended')).toEqual([{ type: 'ended', value: 3020 }]);
});

test('a job that the worker lacks is named', async () => {
  const refusal = { code: 'invalid-option', message: expect.stringContaining('no job "rowcount"') };
  await expect(localPool().pipe('fit', fitting, 'rowcount')).rejects.toMatchObject(refusal);
  await expect(localPool().runOwn('rowcount', [])).rejects.toMatchObject(refusal);
});
