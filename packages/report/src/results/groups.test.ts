import { fitGroups } from '@expit/core';
import { expect, test } from 'vitest';
import { cellText, groupsReport, pickBlocks } from '../index.ts';

// Group a has the odds ratio 6, and group b is separated.
const data = { g: [...'aabb'], x: [0, 1, 0, 1], yes: [10, 30, 0, 10], no: [20, 10, 10, 0] };
const report = (options, view?) => groupsReport(fitGroups('cbind(yes, no) ~ x', data, { by: 'g', ...options }), view);

test("a group's doubtful fit is in the verdict", () => {
  const verdicts = pickBlocks(report({}), 'verdict');
  expect(verdicts[0].text).toMatch(/^Where g is b: /);
  expect(verdicts.map(({ tone }) => tone)).not.toContain('good');
  expect(pickBlocks(report({ draws: 20 }), 'verdict')[0].tone).toBe('bad');
});

test('odds ratios by group, with the rows of a group that has no fit', () => {
  const [about, table] = pickBlocks(report({ method: 'mle' }, { scale: 'odds' }), 'about', 'odds-ratio:x');
  expect(about.facts[1].text).toContain('2 more in groups that have no fit');
  expect(table.rows.map(({ cells }) => cells.slice(0, 2).map(cellText))).toEqual([
    ['a', '2'],
    ['b', '2'],
  ]);
  expect(table.rows.map(({ cells }) => cells[2].value)).toEqual([expect.closeTo(6, 5), null]);
});
