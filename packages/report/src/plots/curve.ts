import type { FittedCurve, LatentView, ObservedOutcomes } from '@expit/core';
import { numberColumns, plainTable, textColumn } from '../document.ts';
import { coverage, estimateCells, formatNumber, percent, whole } from '../numbers.ts';
import { estimateColumns, eventName, scenarioText, valueText } from '../results/common.ts';
import { axisFromZero, categoryAxis, exactAxis, extent, line, rule, valuesTable } from './parts.ts';
import type { Mark, Plot, PointsMark } from './plot.ts';

const JITTER = 0.07;

/** Evenly scattered numbers from -1/2 to 1/2, the same on every run: the R2 sequence (Roberts 2018). */
const scatter = (index: number, step: number): number => ((index * step) % 1) - 0.5;

/** Outcomes spread out beyond 0 and 1, where they hide neither each other nor the curve. */
function jittered({ x, y }: ObservedOutcomes, gap: number): PointsMark {
  return {
    kind: 'points',
    x: x.map((value, i) => value + 0.5 * gap * scatter(i, 0.7548776662)),
    y: y.map((outcome, i) => outcome + JITTER * (outcome - 0.5 + scatter(i, 0.569840291))),
    series: 'muted',
    label: 'Outcomes, jittered',
    dense: true,
  };
}

/** The least gap between values, if they are few enough to pile up. */
function commonGap(values: readonly number[]): number {
  const distinct = [...new Set(values)].sort((a, b) => a - b);
  return distinct.length < 2 || distinct.length > 50
    ? 0
    : Math.min(...distinct.slice(1).map((value, i) => value - distinct[i]));
}

function fittedMarks({ predictor, points, curves, level, method }: FittedCurve): Mark[] {
  const known = [...points.keys()].filter((i) => points[i].estimate !== null);
  const [estimate, lower, upper] = (['estimate', 'lower', 'upper'] as const).map((key) =>
    known.map((i) => points[i][key] as number),
  );
  const label = `${coverage(level)} interval`;
  if (predictor.kind === 'levels')
    return [{ kind: 'interval', along: 'y', at: known, estimate, lower, upper, series: 0, label }];
  const x = known.map((i) => points[i].x as number);
  const name = `${curves.length} ${method === 'bayes' ? 'posterior' : 'plausible'} curves`;
  const draws = curves.map((curve, k) =>
    line(
      x,
      known.map((i) => curve[i] as number),
      'muted',
      k === 0 ? name : undefined,
    ),
  );
  const band: Mark = { kind: 'band', x, lower, upper, series: 0, label };
  return [...(draws.length > 0 ? draws : [band]), line(x, estimate, 0, 'Fitted')];
}

/**
 * The fitted probability over the jittered outcomes: with the result's curves, or with a band if it has none.
 * @example
 * curvePlot(fittedCurve(both, { predictor: 'arsenic', curves: 0 }));
 */
export function curvePlot(curve: FittedCurve): Plot {
  const { predictor, points, observed, held } = curve;
  const hasLevels = predictor.kind === 'levels';
  const outcomes = observed && jittered(observed, hasLevels ? 1 : commonGap(observed.x));
  const notes = [
    Object.keys(held).length > 0 && `At ${scenarioText(held)}.`,
    observed?.thinned && `A random ${whole(observed.x.length)} of the ${whole(observed.total)} outcomes are shown.`,
  ];
  return {
    title: curve.formula,
    note: notes.filter(Boolean).join(' '),
    x: hasLevels
      ? categoryAxis(predictor.name, predictor.values.map(valueText))
      : { label: predictor.name, domain: extent([[predictor.min, predictor.max], outcomes?.x ?? []], 0.01) },
    y: { label: `Probability of ${eventName(curve)}`, domain: [-JITTER, 1 + JITTER] },
    marks: [...(outcomes ? [outcomes] : []), ...fittedMarks(curve)],
    table: plainTable(
      'values',
      [...(hasLevels ? [textColumn(predictor.name)] : numberColumns(predictor.name)), ...estimateColumns(curve)],
      points.map((point) => [
        hasLevels ? valueText(point.x) : { value: point.x as number, text: valueText(point.x) },
        ...estimateCells(point),
      ]),
    ),
  };
}

/**
 * The latent variable in one scenario. The area above zero is the event's probability.
 * @example
 * latentPlot(latentView(vote, { at: { income: 1 } }));
 */
export function latentPlot(view: LatentView): Plot {
  const { z, density, normal, values } = view;
  const zero = z.findIndex((value) => value >= 0);
  const above = z.slice(zero);
  const place = Object.keys(values).length > 0 ? `At ${scenarioText(values)}, the` : 'The';
  return {
    title: `The latent variable of ${view.formula}`,
    note: `${place} latent z is centred on ${formatNumber(view.centre)} with sd ${formatNumber(view.errorSd)}, and ${percent(view.probability)} of it lies above 0, where ${eventName(view)}.`,
    x: exactAxis('z', z),
    y: axisFromZero('Density', density, normal?.density ?? []),
    marks: [
      {
        kind: 'band',
        x: above,
        lower: above.map(() => 0),
        upper: density.slice(zero),
        series: 1,
        label: eventName(view),
      },
      rule('x', 0),
      ...(normal ? [line(z, normal.density, 'muted', `Normal with sd ${formatNumber(normal.sd)}`)] : []),
      line(z, density, 0, 'Density of z'),
    ],
    table: valuesTable(['z', z], ['Density', density]),
  };
}
