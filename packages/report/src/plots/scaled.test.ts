import { effects, fit, fittedCurve, latentView, loo, predictDifference, toTable } from '@expit/core';
import { expect, test } from 'vitest';
import { influenceRowsTable, previewTable } from '../results/rows.ts';
import { cellText } from '../tables.ts';
import { curvePlot } from './curve.ts';
import { scaledPlot } from './forest.ts';
import { rescaledLatentPlot } from './lessons.ts';
import type { BandMark } from './plot.ts';
import { scenarioFact, withScenario } from './scenario.ts';

// 10 of 40 in group a and 15 of 20 in group b: an odds ratio of 9 and a difference of one half.
const counts = { g: ['a', 'b'], yes: [10, 15], no: [30, 5] };
const groups = fit('cbind(yes, no) ~ g', counts, { method: 'mle' });

test('plots odds ratios against 1, and differences against 0', () => {
  const odds = scaledPlot([effects(groups)], 'odds');
  expect(odds.marks).toMatchObject([{ at: 1 }, { estimate: [expect.closeTo(9, 5)] }]);
  expect(odds.x.domain[0]).toBeGreaterThan(0);
  const differences = scaledPlot([effects(groups)], 'probability');
  expect(differences.marks).toMatchObject([{ at: 0 }, { estimate: [expect.closeTo(0.5, 6)] }]);
  expect(differences.y.categories).toEqual(['g', 'b vs a']);
});

test('plots the comparison for a step, and says where an odds ratio in an interaction applies', () => {
  // The odds double with x in group a, from 1:1 to 4:1, and stay at 1:1 in group b.
  const cells = { g: [...'aaabbb'], x: [1, 2, 4, 1, 2, 4], yes: [15, 20, 24, 15, 15, 15], no: [15, 10, 6, 15, 15, 15] };
  const result = effects(fit('cbind(yes, no) ~ g * log(x)', cells, { method: 'mle' }));
  const { y, table } = scaledPlot([result], 'probability');
  expect(y.categories).toEqual(['g', 'b vs a', 'x +1']);
  expect(table.rows[1].cells[2].value).toBeCloseTo((2 / 3 - 1 / 2 + (3 / 4 - 2 / 3) + (5 / 6 - 4 / 5)) / 6, 6);
  expect(scaledPlot([result], 'odds').note).toContain('log(x) (where g is a)');
});

test('marks a scenario at its level', () => {
  const difference = predictDifference(groups, { g: 'a' }, { g: 'b' });
  expect(scenarioFact(difference, 'from').text).toBe('25.0%');
  const { marks } = withScenario(curvePlot(fittedCurve(groups)), difference.to, 'g');
  expect(marks.at(-1)).toMatchObject({ at: [1], estimate: [expect.closeTo(0.75, 6)] });
});

test.each([0.5, 3])('stretching the latent scale by %d leaves the area above zero', (factor) => {
  const { x, upper } = rescaledLatentPlot(latentView(groups, { at: { g: 'a' } }), factor).marks[0] as BandMark;
  const area = x.slice(1).reduce((sum, z, i) => sum + ((z - x[i]) * (upper[i] + upper[i + 1])) / 2, 0);
  expect(area).toBeCloseTo(0.25, 2);
});

test('shows the data of the most influential row, counting dropped rows', () => {
  const x = [null, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 40];
  const model = fit('y ~ x', { x, y: [1, 0, 0, 0, 0, 0, 1, 0, 1, 1, 1, 1, 1, 0] });
  const table = toTable({ x });
  const [row, , , , value] = influenceRowsTable(loo(model), table).rows[0].cells.map(cellText);
  expect([row, value]).toEqual(['14', '40']);
  expect(influenceRowsTable(loo(model), table, 1).rows).toEqual([]);
  expect(previewTable(table).rows[0].cells.map(cellText)).toEqual(['1', 'NA']);
});

test('a long id in the influential rows keeps its digits', () => {
  const id = Array.from({ length: 8 }, (_, k) => 40010000001 + k);
  const data = { x: [1, 2, 3, 4, 5, 6, 7, 30], y: [0, 0, 1, 0, 1, 1, 1, 0] };
  const { rows } = influenceRowsTable(loo(fit('y ~ x', data)), toTable({ id }));
  expect(cellText(rows[0].cells.at(-1))).toBe('40010000008');
});
