import type { FittedCurve, LatentView, ObservedOutcomes } from '@expit/core';
import { numberColumns, plainTable, textColumn } from '../document.ts';
import { coverage, estimateCells, formatNumber, percent, whole } from '../numbers.ts';
import { estimateColumns, eventName, scenarioText, valueText } from '../results/common.ts';
import { chosenGroup } from '../results/group-choice.ts';
import { axisFromZero, categoryAxis, dodge, exactAxis, extent, line, pluck, rule, valuesTable } from './parts.ts';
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

/** One curve, or one of those that are overlaid. `offset` sets it apart from the others at a level. */
interface Strand {
  readonly points: FittedCurve['points'];
  readonly series: number;
  readonly offset: number;
  readonly value?: string;
}

/** Past this many curves, their bands would hide each other. */
const MOST_BANDS = 4;
/** How far from a level's estimate its observed share goes, of the room that the level has. */
const BESIDE = 0.14;

function strandsOf({ points, overlay }: FittedCurve): Strand[] {
  if (!overlay) return [{ points, series: 0, offset: 0 }];
  return overlay.curves.map(({ points, value }, series, { length }) => ({
    points,
    series,
    offset: dodge(series, length),
    value: valueText(value),
  }));
}

function fittedMarks({ predictor, overlay, curves, level, method }: FittedCurve, strand: Strand): Mark[] {
  const { points, series, offset, value } = strand;
  const known = [...points.keys()].filter((i) => points[i].estimate !== null);
  const [estimate, lower, upper] = (['estimate', 'lower', 'upper'] as const).map((key) =>
    known.map((i) => points[i][key] as number),
  );
  const name = overlay ? `${overlay.predictor} = ${value}` : undefined;
  const label = `${coverage(level)} interval`;
  if (predictor.kind === 'levels') {
    const at = known.map((i) => i + offset);
    return [{ kind: 'interval', along: 'y', at, estimate, lower, upper, series, label: name ?? label }];
  }
  const x = known.map((i) => points[i].x as number);
  const band: Mark = { kind: 'band', x, lower, upper, series };
  if (overlay) return [...(overlay.curves.length <= MOST_BANDS ? [band] : []), line(x, estimate, series, name)];
  const bundle = `${curves.length} ${method === 'bayes' ? 'posterior' : 'plausible'} curves`;
  const draws = curves.map((curve, k) =>
    line(
      x,
      known.map((i) => curve[i] as number),
      'muted',
      k === 0 ? bundle : undefined,
    ),
  );
  return [...(draws.length > 0 ? draws : [{ ...band, label }]), line(x, estimate, 0, 'Fitted')];
}

function shareMarks({ predictor, shares }: FittedCurve, strands: readonly Strand[]): Mark[] {
  const all = shares ?? [];
  const placed = (own: typeof all, offset: number): Pick<PointsMark, 'x' | 'y'> => ({
    x: own.map(({ x }) => (predictor.kind === 'levels' ? x + offset + BESIDE / strands.length : x)),
    y: pluck(own, 'observed'),
  });
  if (all.some(({ curve }) => curve !== null)) {
    return strands.map(({ series, offset }) => ({
      kind: 'points',
      ...placed(
        all.filter(({ curve }) => curve === series),
        offset,
      ),
      series,
      dense: true,
    }));
  }
  const { x, y } = placed(all, 0);
  return [
    { kind: 'interval', along: 'y', at: x, lower: pluck(all, 'lower'), upper: pluck(all, 'upper'), series: 'muted' },
    { kind: 'points', x, y, series: 'muted', label: 'Observed shares' },
  ];
}

function curveNote(curve: FittedCurve): string {
  const { predictor, overlay, held, observed, shares, level } = curve;
  const group = chosenGroup(curve);
  const others = Object.fromEntries(Object.entries(held).filter(([name]) => name !== overlay?.predictor));
  const isHeld = Object.keys(others).length > 0;
  const isSplit = shares?.some(({ curve }) => curve !== null);
  const limits = `${coverage(level)} intervals`;
  const hasLimits = overlay && (predictor.kind === 'levels' || overlay.curves.length <= MOST_BANDS);
  const unadjusted = isHeld ? ', not adjusted for the other predictors' : '';
  const notes = [
    isHeld && `At ${scenarioText(others)}.`,
    group && `For ${group}.`,
    hasLimits && `With ${limits}.`,
    shares &&
      (isSplit
        ? `Small points are observed shares${unadjusted}.`
        : `The shares have ${limits}${isHeld ? ', and are not adjusted for the other predictors' : ''}.`),
    !shares &&
      observed?.thinned &&
      observed.x.length > 0 &&
      `A random ${whole(observed.x.length)} of the ${whole(observed.total)} outcomes are shown.`,
  ];
  return notes.filter(Boolean).join(' ');
}

function curveTable(curve: FittedCurve, strands: readonly Strand[]): Plot['table'] {
  const { predictor, overlay } = curve;
  const hasLevels = predictor.kind === 'levels';
  return plainTable(
    'values',
    [
      ...(overlay ? [textColumn(overlay.predictor)] : []),
      ...(hasLevels ? [textColumn(predictor.name)] : numberColumns(predictor.name)),
      ...estimateColumns(curve),
    ],
    strands.flatMap(({ points, value }) =>
      points.map((point) => [
        ...(value === undefined ? [] : [value]),
        hasLevels ? valueText(point.x) : { value: point.x as number, text: valueText(point.x) },
        ...estimateCells(point),
      ]),
    ),
  );
}

/** From zero to what is drawn, so that the curve of a rare event is not flat along the axis. */
function shareRange({ shares }: FittedCurve, strands: readonly Strand[]): [number, number] {
  const limits = (shares ?? []).map((one) => (one.curve === null ? one.upper : one.observed));
  return extent([[0], limits, ...strands.map(({ points }) => pluck(points, 'upper'))]);
}

/**
 * The fitted probability over the data: with the result's curves, with a band if it has none, or once for each value of
 * a second predictor. The data are jittered outcomes, or the result's observed shares.
 * @example
 * curvePlot(fittedCurve(both, { predictor: 'arsenic', curves: 0, observed: 'shares' }));
 */
export function curvePlot(curve: FittedCurve): Plot {
  const { predictor, observed, shares } = curve;
  const hasLevels = predictor.kind === 'levels';
  const strands = strandsOf(curve);
  const outcomes = !shares && observed?.x.length ? jittered(observed, hasLevels ? 1 : commonGap(observed.x)) : null;
  const fitted = strands.flatMap((strand) => fittedMarks(curve, strand));
  const [bands, lines] = [fitted.filter(({ kind }) => kind === 'band'), fitted.filter(({ kind }) => kind !== 'band')];
  return {
    title: curve.formula,
    note: curveNote(curve),
    x: hasLevels
      ? categoryAxis(predictor.name, predictor.values.map(valueText))
      : { label: predictor.name, domain: extent([[predictor.min, predictor.max], outcomes?.x ?? []], 0.01) },
    y: {
      label: `Probability of ${eventName(curve)}`,
      domain: shares ? shareRange(curve, strands) : [-JITTER, 1 + JITTER],
    },
    marks: [...(outcomes ? [outcomes] : []), ...bands, ...(shares ? shareMarks(curve, strands) : []), ...lines],
    table: curveTable(curve, strands),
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
  const group = chosenGroup(view);
  const at = Object.keys(values).length > 0 ? `At ${scenarioText(values)}${group ? `, for ${group}` : ''}, the` : '';
  const place = at || (group ? `For ${group}, the` : 'The');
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
