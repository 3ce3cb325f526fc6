import { expect, test } from 'vitest';
import { unwrapResults, wrapResults } from './parcels.ts';

test('results arrive whole, and each thread may write to its own', () => {
  const inShared = new Float64Array(new SharedArrayBuffer(16)).fill(2);
  const values = [{ sums: Float64Array.of(1, Number.NaN), name: 'é' }, undefined, 0, [inShared.subarray(1)]];
  const { finished } = structuredClone(wrapResults({ type: 'claim', finished: { start: 0, values } }));
  const receive = () => unwrapResults({ type: 'gathered', values: finished.values }).values;
  const first = receive();
  first[0].sums.fill(0);
  first[3][0].fill(0);
  expect(receive()).toEqual(values);
});
