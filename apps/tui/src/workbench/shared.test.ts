import { expect, test } from 'vitest';
import { shared } from './shared.ts';

test('numbers move to shared memory once, however often they are held', () => {
  const values = Float64Array.of(1.5, Number.NaN);
  const plain = { columns: [{ values, levels: ['a'] }], frame: [values, Int32Array.of(-1)], offset: null };
  const moved = shared(plain);
  expect(moved).toEqual(plain);
  expect(moved.frame.map(({ buffer }) => buffer.constructor)).toEqual([SharedArrayBuffer, SharedArrayBuffer]);
  expect(moved.columns[0].values).toBe(moved.frame[0]);
  expect(shared(moved).frame[0]).toBe(moved.frame[0]);
});
