import { anova, fit, fitGroups, summary } from '@expit/core';
import { loadExample } from '@expit/core/examples';
import { expect, test } from 'vitest';
import { pickBlocks } from '../document.ts';
import { anovaReport } from './anova.ts';
import { fitReport } from './fit.ts';
import { groupsReport } from './groups.ts';

const { table: birthwt } = await loadExample('birthwt');
const factsOf = (report) =>
  Object.fromEntries(pickBlocks(report, 'about')[0].facts.map(({ label, text }) => [label, text]));

test('a fit under a design gives its counts, both shares and t, and no AIC', () => {
  const rows = {
    y: [1, 0, 0, 0, 1, 0, 0, 0],
    w: [3, 1, 1, 1, 3, 1, 1, 1],
    c: [1, 1, 2, 3, 1, 2, 2, 2],
    s: [...'aaaabbbb'],
  };
  const report = fitReport(summary(fit('y ~ 1', rows, { samplingWeights: 'w', cluster: 'c', strata: 's' })));
  expect(factsOf(report)).toMatchObject({
    Event: 'y = 1, in 2 of 8 rows (25%; 50% weighted)',
    Design: 'sampling weights w, 5 clusters of c and 2 strata of s; robust errors on 3 degrees of freedom',
  });
  expect(JSON.stringify(report)).not.toContain('AIC');
  expect(pickBlocks(report, 'coefficients')[0].columns.map(({ title }) => title)).toContain('t');
});

test('groups fitted apart give the range of their degrees of freedom', () => {
  // The smallest group has 26 rows, and the largest 96.
  const { Design } = factsOf(groupsReport(fitGroups('low ~ lwt', birthwt, { by: 'race', robust: true })));
  expect(Design).toBe('each row its own cluster; robust errors on 24 to 94 degrees of freedom');
});

test('a table of tests names its kind, and the terms that are tested without their interactions or not at all', () => {
  const report = anovaReport(anova(fit('low ~ lwt + I(2 * lwt) + race * smoke', birthwt, { robust: true })));
  expect(pickBlocks(report, 'tests')[0].caption).toBe('Type II Wald F tests, on 182 denominator df');
  const [, interacting, redundant] = pickBlocks(report, 'reading-tests').map(({ text }) => text);
  expect(interacting).toMatch(/^For race and smoke, /);
  expect(redundant).toMatch(/nothing to test for lwt and I\(2 \* lwt\)/);
});
