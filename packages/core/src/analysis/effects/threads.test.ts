// Threads run the built files, so this test uses the package as it is installed.
import { effects, fit, fittedCurve, predict } from '@expit/core';
import { createPool } from '@expit/core/pool';
import { expect, onTestFinished, test } from 'vitest';
import { dataset } from '../../../test/helpers.ts';

test('effects and predictions do not depend on how threads share the work', async () => {
  const wells = dataset('wells.csv');
  const model = fit('switch ~ dist100 * assoc + arsenic + factor(educ)', wells, { draws: 250 });
  const pool = createPool({ threads: 3, background: true });
  onTestFinished(() => pool.close());
  expect(await pool.run('effects', [model])).toEqual(effects(model));
  expect(await pool.run('fittedCurve', [model])).toEqual(fittedCurve(model));
  for (const scale of ['probability', 'outcome']) {
    expect(await pool.run('predict', [model, wells, { scale }])).toEqual(predict(model, wells, { scale }));
  }
}, 60_000);
