import { expect, test } from 'vitest';
import { shareableFloats } from '../../runtime/shared-memory.ts';
import { unwrapResults, wrapResults } from './parcels.ts';

function sent(values) {
  const { finished } = structuredClone(wrapResults({ type: 'claim', finished: { start: 0, values } }));
  return () => unwrapResults(structuredClone({ type: 'gathered', values: finished.values })).values;
}

test('results arrive whole, and each thread may write to its own', () => {
  const values = [{ sums: Float64Array.of(1, Number.NaN), name: 'é' }, undefined, 0, [shareableFloats(3).subarray(1)]];
  const receive = sent(values);
  const first = receive();
  first[0].sums.fill(0);
  first[3][0].fill(1);
  expect(receive()).toEqual(values);
});

test('the draws of many group effects are not copied', () => {
  const effects = shareableFloats(5e6);
  const [{ terms }] = sent([{ terms: [effects] }])();
  effects[7] = 2;
  expect(terms[0][7]).toBe(2);
});
