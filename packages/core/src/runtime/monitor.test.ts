import { expect, test } from 'vitest';
import { dataset } from '../../test/helpers.ts';
import { fit } from '../fit/fit.ts';
import { monitored } from './monitor.ts';

const wells = dataset('wells.csv');
const formula = 'switch ~ dist100 + arsenic';

test('sampling that is expected to pass the budget is refused before its first draw', () => {
  const reports = [];
  const monitor = { maxWork: 1e9, onProgress: (progress) => reports.push(progress) };
  expect(() => monitored(monitor, () => fit(formula, wells, { sampler: 'nuts', draws: 100_000 }))).toThrow(
    /more computing/,
  );
  expect(reports).toEqual([]);
});

test('lower limits hold for one computation only', () => {
  const run = () => fit(formula, wells, { method: 'mle' });
  expect(() => monitored({ limits: { designColumns: 2 } }, run)).toThrow(/the limit is 2\./);
  expect(run().estimates).toHaveLength(3);
});
