import type { CurveStep, LogisticCurve, LogLoss, LossSurface, PointLoss } from '@expit/core';
import { numberColumns, plainTable } from '../document.ts';
import { fixed, fixedCell, formatNumber, shortCell } from '../numbers.ts';
import { counted } from '../words.ts';
import { axisFromZero, exactAxis, extent, line, pluck, rule, valuesTable } from './parts.ts';
import type { Axis, Mark, Plot, Values } from './plot.ts';

const OUTCOME_NAMES = ['y = 0', 'y = 1'];

const shapeText = ({ steepness, midpoint }: Pick<CurveStep, 'steepness' | 'midpoint'>): string =>
  `steepness ${formatNumber(steepness)} and midpoint ${formatNumber(midpoint)}`;

const byOutcome = (points: readonly PointLoss[]): PointLoss[][] =>
  [0, 1].map((outcome) => points.filter(({ y }) => y === outcome));

/**
 * The logistic curve with its divide-by-4 tangent, over any points.
 * @example
 * logisticPlot(logisticCurve({ steepness: 3, midpoint: 2.5 }));
 */
export function logisticPlot(curve: LogisticCurve, points: readonly PointLoss[] = []): Plot {
  const { x, probability, tangent } = curve;
  const outcomes = byOutcome(points).map(
    (own, k): Mark => ({ kind: 'points', x: pluck(own, 'x'), y: pluck(own, 'y'), series: k, label: OUTCOME_NAMES[k] }),
  );
  return {
    title: `The logistic curve with ${shapeText(curve)}`,
    note: `At the midpoint it ${tangent.slope < 0 ? 'falls' : 'rises'} by ${formatNumber(Math.abs(tangent.slope))} per unit: the steepness divided by 4.`,
    x: exactAxis('x', x),
    y: { label: 'Probability', domain: [-0.04, 1.04] },
    marks: [
      line(tangent.x, tangent.y, 'muted', 'Tangent'),
      line(x, probability, 2, 'Curve'),
      ...(points.length > 0 ? outcomes : []),
    ],
    table: valuesTable(['x', x], ['Probability', probability]),
  };
}

/** Each outcome's curve of charges, with each point on the axis joined to its own curve. */
function chargeMarks({ points, curve }: LogLoss, charge: 'loss' | 'squaredError', curves: readonly Values[]): Mark[] {
  return byOutcome(points).flatMap((own, series): Mark[] => {
    const [at, zeros] = [pluck(own, 'x'), own.map(() => 0)];
    return [
      line(curve.x, curves[series], series),
      { kind: 'interval', along: 'y', at, lower: zeros, upper: pluck(own, charge), series },
      { kind: 'points', x: at, y: zeros, series, label: OUTCOME_NAMES[series] },
    ];
  });
}

const pointsTable = (points: readonly PointLoss[]): Plot['table'] =>
  valuesTable(
    ['x', pluck(points, 'x')],
    ['y', pluck(points, 'y')],
    ['Probability', pluck(points, 'probability')],
    ['Log-loss', pluck(points, 'loss')],
    ['Squared error', pluck(points, 'squaredError')],
  );

/**
 * The two loss curves, and what each point pays.
 * @example
 * lossPlot(logLoss(lossExample(), { steepness: 7 }));
 */
export function lossPlot(loss: LogLoss): Plot {
  const { curve, points, wrongSide } = loss;
  return {
    title: `Log-loss with ${shapeText(curve)}`,
    note: `The joins add up to ${fixed(loss.total, 2)}, against ${fixed(loss.coinFlip, 2)} for a coin flip. Of that, ${fixed(wrongSide.loss, 2)} comes from ${counted(wrongSide.count, 'point')} on the wrong side.`,
    x: exactAxis('x', curve.x),
    // The curves go on rising far past anything that a point pays. An axis that doubles seldom moves under a slider.
    y: axisFromZero('Log-loss', [2 ** Math.ceil(Math.log2(Math.max(4, extent([pluck(points, 'loss')], 0)[1])))]),
    marks: chargeMarks(loss, 'loss', [curve.otherLoss, curve.eventLoss]),
    table: pointsTable(points),
  };
}

/**
 * The same points charged by squared error.
 * @example
 * squaredErrorPlot(logLoss(lossExample()));
 */
export function squaredErrorPlot(loss: LogLoss): Plot {
  const { curve } = loss;
  return {
    title: `Squared error with ${shapeText(curve)}`,
    note: `The joins add up to ${fixed(loss.squaredError, 2)}. However wrong a point is, it never pays more than 1.`,
    x: exactAxis('x', curve.x),
    y: axisFromZero('Squared error', [1]),
    marks: [rule('y', 1), ...chargeMarks(loss, 'squaredError', [curve.otherSquaredError, curve.eventSquaredError])],
    table: pointsTable(loss.points),
  };
}

/** It is made again at each move of a point, so the cells along the sides are made once and shared. */
function surfaceTable({ steepness, midpoint, total }: LossSurface): Plot['table'] {
  const [down, across] = [steepness, midpoint].map((values) => values.map((value) => shortCell(value, 4)));
  const rows = total.flatMap((row, i) => row.map((value, j) => [down[i], across[j], fixedCell(value, 2)]));
  return plainTable('values', numberColumns('Steepness', 'Midpoint', 'Total'), rows);
}

function cellAxis(label: string, centres: Values): Axis {
  const half = (centres[1] - centres[0]) / 2;
  return exactAxis(label, [centres[0] - half, centres[centres.length - 1] + half]);
}

/**
 * The total over steepness and midpoint, with the path that fitting takes.
 * @example
 * lossSurfacePlot(lossSurface(lossExample()));
 */
export function lossSurfacePlot(surface: LossSurface): Plot {
  const { steepness, midpoint, total, range, usePrior } = surface;
  const best = usePrior ? surface.withPrior : surface.mle;
  const steps = surface.path.filter((step) => step.midpoint !== null);
  const [x, y] = [steps.map((step) => step.midpoint as number), pluck(steps, 'steepness')];
  // A log scale spends the shades on the valley, and not on its far walls.
  const shade = (value: number): number => Math.log1p(value - range[0]) / Math.log1p(range[1] - range[0]) || 0;
  const cause = surface.hasOneOutcome
    ? 'All the points have one outcome, so it keeps falling as the curve moves past them'
    : 'The points are separated, so it keeps falling as the curve steepens';
  const finding = best
    ? `It is least, ${fixed(best.total, 2)}, at ${shapeText(best)}.`
    : `${cause}; a prior restores a minimum.`;
  const lowest: Mark[] =
    best?.midpoint == null
      ? []
      : [{ kind: 'points', x: [best.midpoint], y: [best.steepness], series: 'alert', label: 'Minimum' }];
  return {
    title: usePrior ? "Total log-loss with the prior's penalty" : 'Total log-loss',
    note: `Stronger shading is a higher total, from ${fixed(range[0], 1)} to ${fixed(range[1], 1)}. ${finding}`,
    x: cellAxis('Midpoint', midpoint),
    y: cellAxis('Steepness', steepness),
    marks: [
      { kind: 'cells', x: midpoint, y: steepness, shades: total.map((row) => row.map(shade)), series: 'muted' },
      line(x, y, 0),
      { kind: 'points', x, y, series: 0, label: 'Steps of IRLS' },
      ...lowest,
    ],
    table: surfaceTable(surface),
  };
}
