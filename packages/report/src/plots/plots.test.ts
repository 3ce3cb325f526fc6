import * as core from '@expit/core';
import { loadExample } from '@expit/core/examples';
import { expect, test } from 'vitest';
import { misplacedTexts } from '../../test/drawing.ts';
import { plotSvg } from '../files/figure.ts';
import * as report from '../index.ts';

const { table } = await loadExample('birthwt');
const model = core.fit('low ~ lwt + race', table);
const aliased = core.fit('low ~ lwt + I(2 * lwt)', table, { method: 'mle' });
const [draws, checked, loss] = [core.inspectDraws(model), core.check(model), core.logLoss(core.lossExample())];
const separated = { x: [1, 2, 3, 4], y: [0, 0, 1, 1] };

const plots = {
  curves: report.curvePlot(core.fittedCurve(model)),
  band: report.curvePlot(core.fittedCurve(model, { curves: 0 })),
  levels: report.curvePlot(core.fittedCurve(model, { predictor: 'race' })),
  saved: report.curvePlot(core.fittedCurve(core.loadModel(core.saveModel(model)))),
  coefficients: report.coefficientsPlot([model, aliased].map((one) => core.summary(one))),
  groups: report.groupsPlot(core.fitGroups('low ~ lwt', table, { by: 'ftv', method: 'mle' })),
  trace: report.tracePlot(draws),
  rank: report.rankPlot(draws),
  density: report.densityPlot(draws),
  prior: report.priorPosteriorPlot(draws),
  flatPrior: report.priorPosteriorPlot(core.inspectDraws(core.fit('low ~ lwt', table, { prior: 'flat' }))),
  priorPredictive: report.priorPredictivePlot(core.priorPredictive('low ~ lwt', table)),
  calibration: report.calibrationPlot(checked),
  residuals: report.residualsPlot(checked),
  oneBin: report.residualsPlot(core.check(core.fit('low ~ 1', table))),
  roc: report.rocPlot(checked),
  decision: report.decisionPlot(checked),
  influence: report.influencePlot(core.loo(model)),
  oddsRatios: report.scaledPlot([core.effects(model)], 'odds', undefined, [model.encoding]),
  overlaid: report.curvePlot(core.fittedCurve(model, { by: 'race' })),
  pareto: report.paretoPlot(core.loo(model)),
  comparison: report.comparisonPlot(core.compare([model])),
  latent: report.latentPlot(core.latentView(model)),
  study: report.studyPlot(core.simulateStudy({ sizes: [2, 50], replicates: 5 })),
  logistic: report.logisticPlot(loss.curve, loss.points),
  loss: report.lossPlot(loss),
  squaredError: report.squaredErrorPlot(loss),
  surface: report.lossSurfacePlot(core.lossSurface(separated)),
};

test.each(Object.entries(plots))('%s is finite plain data, with a table behind it', (_, plot) => {
  expect(JSON.stringify([plot.x, plot.y, plot.marks])).not.toContain('null');
  for (const { domain } of [plot.x, plot.y]) expect(domain[0]).toBeLessThan(domain[1]);
  expect(plot.x.label).not.toBe('');
  expect(plot.table.rows.length).toBeGreaterThan(0);
  for (const { cells } of plot.table.rows) expect(cells).toHaveLength(plot.table.columns.length);
  for (const mark of plot.marks.filter(({ kind }) => kind !== 'cells')) {
    expect(
      new Set(Object.values(mark).flatMap((field) => (Array.isArray(field) ? field.length : []))).size,
    ).toBeLessThan(2);
  }
});

test.each(Object.entries(plots))('%s has its limits in order, with any estimate between them', (_, { marks }) => {
  for (const { lower, upper, estimate = lower } of marks.filter((mark) => 'lower' in mark)) {
    expect(lower.filter((limit, i) => !(limit <= estimate[i] && estimate[i] <= upper[i]))).toEqual([]);
  }
});

test.each(Object.entries(plots))('%s has no text that overlaps or is cut off, at any width', (_, plot) => {
  for (const width of ['2.5in', '4in', '6.5in', '12in']) expect(misplacedTexts(plotSvg(plot, { width }))).toEqual([]);
});

test('a decision curve reaches no higher than the share of events', () => {
  expect(plots.decision.y.domain[1]).toBeCloseTo(59 / 189, 1);
});

test('jitter keeps events above 1 and the others below 0', () => {
  const { y } = plots.curves.marks[0];
  expect([y.filter((value) => value >= 1).length, y.filter((value) => value <= 0).length]).toEqual([59, 130]);
});

test("the joins of the loss plot add up to the total that's minimised", () => {
  const joins = plots.loss.marks.filter(({ kind }) => kind === 'interval').flatMap(({ upper }) => upper);
  expect(joins.reduce((a, b) => a + b)).toBeCloseTo(loss.total, 10);
});

test('thinning never hides an influential row', () => {
  const rows = Array.from({ length: 50_000 }, (_, i) => i + 1);
  const paretoK = rows.map((row) => (row === 12_346 ? Infinity : 0.1));
  const plot = report.paretoPlot({ formula: 'y ~ x', rows, paretoK, pointwise: paretoK, threshold: 0.7 });
  expect(plot.marks.at(-1)).toMatchObject({ rows: [12_346], y: [plot.y.domain[1]] });
  expect(plot.note).toContain('one in 13');
});
