import { expect, test } from 'vitest';
import { expectNear } from '../../../test/helpers.ts';
import { effects, fit, monitored, predict } from '../../index.ts';
import { mean } from '../../numeric/statistics.ts';

const x = Array.from({ length: 2100 }, (_, i) => 3 * Math.sin(i));
const g = x.map((_, i) => `g${10 + (i % 12)}`);
const y = x.map((value, i) => +(value + (i % 12) / 4 > 4 * Math.sin(7 * i * i)));

test.each(['logit', 'probit', 'cloglog'])('many levels under the %s link average as their predictions do', (link) => {
  const model = fit('y ~ x + g', { x, g, y }, { link, sampler: 'laplace', draws: 75 });
  const average = (level) => mean(predict(model, { x, g: g.map(() => level) }).predictions.map((one) => one.estimate));
  const stages = new Set();
  const found = monitored({ onProgress: ({ stage }) => stages.add(stage) }, () => effects(model)).effects;
  expectNear(found.at(-1).estimate, average('g21') - average('g10'), 1e-10);
  expect(stages).toContain('differences');
  expect(() => monitored({ maxWork: 3e7 }, () => effects(model))).toThrow(/more computing/);
});
