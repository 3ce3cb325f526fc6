import { check, effects, fit, fittedCurve, summary } from '@expit/core';
import { loadExample } from '@expit/core/examples';
import { describe, expect, test } from 'vitest';
import { misplacedTexts, readDrawing } from '../../test/drawing.ts';
import { calibrationPlot, coefficientsPlot, curvePlot, residualsPlot, rocPlot, scaledPlot } from '../index.ts';
import { plotFile, plotSvg } from './index.ts';

const Z = 1.959964;
const expit = (x) => 1 / (1 + Math.exp(-x));
const near = (value, digits = 3) => expect.closeTo(value, digits);
const WALD = { method: 'mle', interval: 'wald' };

// A saturated model, whose estimates and Woolf's limits have closed forms.
const counts = { g: ['a', 'b', 'c'], yes: [10, 15, 12], no: [30, 5, 48] };
const groups = fit('cbind(yes, no) ~ g', counts, WALD);
const logOdds = (k) => Math.log(counts.yes[k] / counts.no[k]);
const variance = (k) => 1 / counts.yes[k] + 1 / counts.no[k];
const againstFirst = (k) => [-Z, 0, Z].map((z) => logOdds(k) - logOdds(0) + z * Math.sqrt(variance(k) + variance(0)));

function wilson(k) {
  const n = counts.yes[k] + counts.no[k];
  const p = counts.yes[k] / n;
  return [-Z, Z].map(
    (z) => (p + (z * z) / (2 * n) + z * Math.sqrt((p * (1 - p)) / n + (z * z) / (4 * n * n))) / (1 + (z * z) / n),
  );
}

test('a forest plot has each odds ratio, its limits and its text on the row of its level', () => {
  const drawing = readDrawing(plotSvg(scaledPlot([effects(groups)], 'odds', undefined, [groups.encoding])), {
    isLog: true,
  });
  const [b, c] = [1, 2].map((k) => againstFirst(k).map(Math.exp));
  expect(drawing.words('y-ticks')).toEqual(['g', 'a', 'b', 'c']);
  expect(drawing.symbols('interval')).toMatchObject([
    { row: 'b', x: near(9, 2), readout: '9.00 (2.61 to 31.1)' },
    { row: 'c', x: near(0.75), readout: '0.75 (0.29 to 1.95)' },
  ]);
  expect(drawing.strokes('interval')).toMatchObject([
    [{ row: 'b', x: near(b[0]) }, { x: near(b[2], 1) }],
    [{ row: 'c', x: near(c[0]) }, { x: near(c[2]) }],
  ]);
  expect(drawing.symbols('points')).toMatchObject([{ row: 'a', x: near(1), readout: 'reference' }]);
  expect(drawing.strokes('rule')).toMatchObject([[{ x: near(1) }, { x: near(1) }]]);
});

test('coefficients lie on a linear axis', () => {
  const drawing = readDrawing(plotSvg(coefficientsPlot([summary(groups)], undefined, [groups.encoding])));
  const limits = [1, 2].map(againstFirst);
  expect(drawing.strokes('interval')).toMatchObject(limits.map(([from, , to]) => [{ x: near(from) }, { x: near(to) }]));
});

test("a factor's curve has the fitted limits, beside the observed shares with Wilson's", () => {
  const drawing = readDrawing(plotSvg(curvePlot(fittedCurve(groups))));
  const fitted = [0, 1, 2].map((k) => [-Z, Z].map((z) => expit(logOdds(k) + z * Math.sqrt(variance(k)))));
  expect(drawing.words('x-ticks')).toEqual(['a', 'b', 'c']);
  expect(drawing.strokes('interval')).toMatchObject(
    [...[0, 1, 2].map(wilson), ...fitted].map((ends, i) => ends.map((end) => ({ x: near(i % 3, 0), y: near(end) }))),
  );
  expect(drawing.symbols('points').map(({ y }) => y)).toEqual([near(0.25), near(0.75), near(0.2)]);
});

test('a curve and its band follow the closed form', () => {
  // With two doses the line passes through both log odds, and its variance is their weighted sum.
  const model = fit('cbind(yes, no) ~ x', { x: [3, 7], yes: [10, 15], no: [30, 5] }, WALD);
  const at = (x, z) => {
    const t = (x - 3) / 4;
    return expit(
      (1 - t) * logOdds(0) + t * logOdds(1) + z * Math.sqrt((1 - t) ** 2 * variance(0) + t * t * variance(1)),
    );
  };
  const drawing = readDrawing(plotSvg(curvePlot(fittedCurve(model, { curves: 0, points: 5 }))));
  const along = (z) => [3, 4, 5, 6, 7].map((x) => ({ x: near(x), y: near(at(x, z)) }));
  expect(drawing.strokes('line')).toMatchObject([along(0)]);
  expect(drawing.outlines('band')).toMatchObject([[...along(Z), ...along(-Z).reverse()]]);
});

test('an interaction has a curve for each level, with the shares of its own rows', () => {
  const data = { x: [3, 7, 3, 7], g: ['a', 'a', 'b', 'b'], yes: [10, 30, 32, 8], no: [30, 10, 8, 32] };
  const drawing = readDrawing(
    plotSvg(curvePlot(fittedCurve(fit('cbind(yes, no) ~ x * g', data, WALD), { points: 2 }))),
  );
  const shares = [0.25, 0.75, 0.8, 0.2].map((y, i) => ({ x: near(data.x[i]), y: near(y) }));
  expect(drawing.words('legend')).toEqual(['g = a', 'g = b']);
  expect(drawing.strokes('line').flat()).toMatchObject(shares);
  expect(drawing.symbols('points')).toMatchObject(shares);
});

test('the plots of a check have the counts of the data', () => {
  const checked = check(groups);
  const calibration = readDrawing(plotSvg(calibrationPlot(checked)));
  const inOrder = [2, 0, 1].map((k) => wilson(k).map((y) => ({ x: near(expit(logOdds(k))), y: near(y) })));
  expect(calibration.strokes('interval')).toMatchObject(inOrder);
  // Flagging b, then a, then c, of 37 events and 83 others.
  const corners = [
    [0, 0],
    [5, 15],
    [35, 25],
    [83, 37],
  ].map(([others, events]) => ({ x: near(others / 83), y: near(events / 37) }));
  expect(readDrawing(plotSvg(rocPlot(checked))).strokes('line')[1]).toMatchObject(corners);
});

test('residuals against a predictor are observed minus predicted', () => {
  // By symmetry the slope is zero, and every prediction is 50 in 120.
  const model = fit('cbind(yes, no) ~ x', { x: [1, 2, 3], yes: [10, 30, 10], no: [30, 10, 30] }, WALD);
  const points = readDrawing(plotSvg(residualsPlot(check(model, { against: 'x' })))).symbols('points');
  expect(points).toMatchObject(
    [0.25, 0.75, 0.25].map((share, i) => ({ x: near(i + 1, 1), y: near(share - 50 / 120, 2) })),
  );
});

describe('forty long labels', () => {
  const g = Array.from({ length: 40 }, (_, k) => `Regional teaching hospital and outpatient clinic number ${k + 10}`);
  const model = fit('cbind(yes, no) ~ g', { g, yes: g.map((_, k) => 5 + k), no: g.map(() => 25) }, WALD);
  const plots = {
    forest: scaledPlot([effects(model)], 'odds', undefined, [model.encoding]),
    curve: curvePlot(fittedCurve(model)),
  };

  test.each(Object.entries(plots))('are all named in the %s, which grows to hold them', (_, plot) => {
    const svg = plotSvg(plot, { height: '3in' });
    const names = readDrawing(svg).words('y-ticks').join(' ');
    expect(g.filter((_, k) => !names.includes(String(k + 10)))).toEqual([]);
    expect(misplacedTexts(svg)).toEqual([]);
    const whole = readDrawing(plotSvg(plot)).words('y-ticks').join(' ');
    expect(g.filter((name) => !whole.includes(name))).toEqual([]);
  });
});

test('a PNG is 300 dpi at the size asked for', async () => {
  const { table } = await loadExample('nes92');
  const plot = curvePlot(fittedCurve(fit('rvote ~ income', table, WALD)));
  const png = Buffer.from(await plotFile(plot, 'png', { width: '4in', height: '3.5in' }));
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 1050]);
  expect(png.readUInt32BE(png.indexOf('pHYs') + 4)).toBe(11_811);
  await expect(plotFile({ ...plot, title: '年齢' }, 'png')).rejects.toThrow('Save the figure as SVG');
  expect(() => plotSvg(plot, { width: '4 furlongs' })).toThrow('from 2.5in to 25in');
});
