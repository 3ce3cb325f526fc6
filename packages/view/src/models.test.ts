import { compareOnCommonRows, fit, toTable } from '@expit/core';
import { expect, test } from 'vitest';
import { addModel, comparableModels, modelNames, rankModels } from './models.ts';

const data = { x: [1, 2, 3, 4, 5, 6, 7, 8], y: [0, 0, 1, 0, 1, 0, 1, 1] };
const [plain, mle, probit] = [{}, { method: 'mle' }, { link: 'probit' }].map((options) => fit('y ~ x', data, options));

test('the same model is listed once, however its defaults were spelled', () => {
  const again = fit('y~x', data, { event: '1', where: undefined });
  expect(addModel([plain, mle], again)).toEqual([again, mle]);
  expect(addModel([plain], mle)).toHaveLength(2);
});

test('names hold only the settings that tell models apart', () => {
  expect(modelNames([plain, probit, fit('y ~ 1', data)])).toEqual(['y ~ x (logit)', 'y ~ x (probit)', 'y ~ 1']);
  expect(modelNames([plain, mle])).toEqual(['y ~ x (bayes)', 'y ~ x (mle)']);
  expect(modelNames([plain, fit('y ~ x', data, { prior: 'normal(0, 1)' })])).toEqual(['y ~ x', 'y ~ x (normal(0, 1))']);
});

test('another event, outcome or filter is another question', () => {
  const others = [fit('y ~ x', data, { event: 0 }), fit('I(x > 4) ~ y', data), fit('y ~ x', data, { where: 'x > 1' })];
  expect(comparableModels([plain, ...others, mle], mle)).toEqual([plain, mle]);
});

test('another interval, or other spaces in a filter, make no new model', () => {
  const [tight, spaced] = ['x>1', ' x > 1'].map((where) => fit('y ~ x', data, { where }));
  const narrow = fit('y ~ x', data, { level: 0.9, interval: 'hdi' });
  expect([spaced, narrow].reduce(addModel, [plain, tight])).toEqual([narrow, spaced]);
  expect(comparableModels([plain, tight], spaced)).toEqual([tight]);
});

test('a model that cannot be scored is set aside with its reason', async () => {
  // On the five rows that have z, x separates the outcomes.
  const gappy = { ...data, z: [1, 3, null, 2, null, null, 2, 1] };
  const fits = { mle: fit('y ~ x', gappy, { method: 'mle' }), z: fit('y ~ z', gappy), x: fit('y ~ x', gappy) };
  const pool = { run: async (_, args) => compareOnCommonRows(...args) };
  const { comparison, refusals } = await rankModels(pool, fits, toTable(gappy), {});
  expect(comparison.models.map(({ name }) => name).sort()).toEqual(['x', 'z']);
  expect([...refusals.keys()]).toEqual([fits.mle]);
  expect(refusals.get(fits.mle)).toMatch(/separat/i);
});
