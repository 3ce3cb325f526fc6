import { effects, fit, monitored } from '@expit/core';
import { loadExample } from '@expit/core/examples';
import { expect, test } from 'vitest';
import { advanceProgress } from './progress.ts';

test('adds up chains that report in any order, and starts again for the next model', () => {
  let view = null;
  const shown = [
    [1, 0.5],
    [0, 1],
    [1, 1],
    [0, 0.5],
  ].map(([item, fraction]) => {
    view = advanceProgress(view, { stage: 'sampling', item, items: 2, fraction });
    return view.fraction;
  });
  expect(shown).toEqual([0.25, 0.75, 1, 0.25]);
});

test('names each stage of a multilevel fit and its effects', async () => {
  const { table } = await loadExample('contraception');
  const labels = new Set();
  const onProgress = (progress) => labels.add(advanceProgress(null, progress).label);
  monitored({ onProgress }, () => effects(fit('use ~ urban + (1 | district)', table, { chains: 1, draws: 50 })));
  expect([...labels]).toEqual(['Tuning the sampler', 'Sampling', 'Checking the draws', 'Averaging']);
});
