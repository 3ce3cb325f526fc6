// How each kind of mark looks in pixels, on the page and in a file alike.
import type {
  BandMark,
  BarsMark,
  CellsMark,
  IntervalMark,
  LineMark,
  Mark,
  PointsMark,
  RuleMark,
  Series,
} from '../plots/plot.ts';
import { colourOf, type Palette } from './palette.ts';
import { type Box, corners, type Group, type Places, type Shape } from './shapes.ts';
import type { Scale } from './ticks.ts';

/** The area inside the axes, and where values fall. */
export interface Frame {
  readonly area: Box;
  readonly x: Scale;
  readonly y: Scale;
}

interface Brush extends Frame {
  readonly colour: string;
  /** The plot has many lines in the background, so each is drawn faint. */
  readonly hasBundle: boolean;
  /** The plot has lines of several series, which dashes tell apart without colour. */
  readonly hasRivals: boolean;
}

/** Past this many intervals, they are drawn thin. */
const FEW_INTERVALS = 24;
const FEW_POINTS = 300;
const FEW_LINES = 3;
/** How many pixels a mark may reach past the axes, so that a point or a line on one is whole. */
const OVERHANG: Partial<Record<Mark['kind'], number>> = { points: 6, line: 1 };
const DASHES = [undefined, [8, 4], [2, 3], [9, 3, 2, 3], [14, 4], [5, 5]];
const ARROW = 7;

/** Outlines about as heavy as a disc of radius 1, which is the first series' symbol. */
// biome-ignore format: one outline to a line
const OUTLINES: readonly (Places | null)[] = [
  null,
  [-0.9, -0.9, 0.9, -0.9, 0.9, 0.9, -0.9, 0.9],
  [0, -1.4, 1.25, 0.7, -1.25, 0.7],
  [0, 1.4, 1.25, -0.7, -1.25, -0.7],
  [1.4, 0, -0.7, 1.25, -0.7, -1.25],
  [-1.4, 0, 0.7, 1.25, 0.7, -1.25],
];
const DIAMOND = [-1.35, 0, 0, -1.35, 1.35, 0, 0, 1.35];

export const isTrace = (mark: LineMark): boolean => mark.trace === true;

function symbols(series: Series, centres: Places, radius: number, colour: string, opacity?: number): Shape {
  const outline = series === 'alert' ? DIAMOND : series === 'muted' ? null : OUTLINES[series % OUTLINES.length];
  if (!outline) return { kind: 'discs', centres, radius, colour, opacity };
  const paths = Array.from({ length: centres.length / 2 }, (_, i) =>
    outline.map((offset, k) => centres[2 * i + (k % 2)] + radius * offset),
  );
  return { kind: 'polygons', paths, colour, opacity };
}

function line({ x, y, colour, hasBundle, hasRivals }: Brush, mark: LineMark): Shape[] {
  const { series } = mark;
  const isBundled = series === 'muted' && hasBundle;
  const paths: number[][] = [[]];
  for (let i = 0; i < mark.x.length; i++) {
    const [across, down] = [x(mark.x[i]), y(mark.y[i])];
    // A point that is not finite breaks the line.
    if (Number.isFinite(across + down)) paths[paths.length - 1].push(across, down);
    else paths.push([]);
  }
  return [
    {
      kind: 'strokes',
      paths: paths.filter(({ length }) => length > 0),
      colour,
      opacity: isBundled ? 0.4 : isTrace(mark) ? 0.7 : 1,
      width: isTrace(mark) || isBundled ? 0.8 : series === 'muted' ? 1.25 : 2.25,
      dash: hasRivals && typeof series === 'number' && !isTrace(mark) ? DASHES[series % DASHES.length] : undefined,
    },
  ];
}

function band({ x, y, colour }: Brush, mark: BandMark): Shape[] {
  const [upper, lower] = [mark.upper, mark.lower].map((edge) => mark.x.map((value, i) => [x(value), y(edge[i])]));
  return [{ kind: 'polygons', paths: [[...upper, ...lower.reverse()].flat()], colour, opacity: 0.2 }];
}

function interval({ area, x, y, colour }: Brush, { along, at, lower, upper, estimate, series }: IntervalMark): Shape[] {
  const [toValue, toPlace] = along === 'x' ? [x, y] : [y, x];
  const [first, last] = along === 'x' ? [area.left, area.left + area.width] : [area.top, area.top + area.height];
  const point = (value: number, place: number): number[] => (along === 'x' ? [value, place] : [place, value]);
  const inside = (value: number): number => Math.min(Math.max(value, first), last);
  const spans = at.map((place, i) => ({ place: toPlace(place), ends: [toValue(lower[i]), toValue(upper[i])] }));
  const isFew = at.length <= FEW_INTERVALS;
  const paths = spans.map(({ place, ends }) => ends.flatMap((end) => point(inside(end), place)));
  const bars: Shape = { kind: 'strokes', paths, colour, width: isFew && estimate ? 2 : 1.25 };
  if (!estimate) return [bars];
  const arrows = spans.flatMap(({ place, ends }) =>
    ends
      .filter((end) => Math.abs(end - inside(end)) > 0.5)
      .map((end) => {
        const base = inside(end) - Math.sign(end - first) * ARROW;
        return [point(inside(end), place), point(base, place - ARROW / 2), point(base, place + ARROW / 2)].flat();
      }),
  );
  const centres = estimate.flatMap((value, i) => point(toValue(value), spans[i].place));
  return [bars, { kind: 'polygons', paths: arrows, colour }, symbols(series, centres, isFew ? 4 : 3, colour)];
}

function bars({ x, y, colour }: Brush, mark: BarsMark): Shape[] {
  const paths = mark.x.map((centre, i) => {
    const [left, right] = [x(centre - mark.width / 2) + 0.5, x(centre + mark.width / 2) - 0.5];
    return corners(left, y(mark.y[i]), Math.max(right, left + 1), y(0));
  });
  return [{ kind: 'polygons', paths, colour, opacity: 0.75 }];
}

function rule({ area: { left, top, width, height }, x, y, colour }: Brush, { axis, at }: RuleMark): Shape[] {
  const path = axis === 'x' ? [x(at), top, x(at), top + height] : [left, y(at), left + width, y(at)];
  return [{ kind: 'strokes', paths: [path], colour, width: 1, dash: [4, 4] }];
}

function cells({ x, y, colour }: Brush, mark: CellsMark): Shape[] {
  const origin = [x(mark.x[0]), y(mark.y[0])] as const;
  const step = [x(mark.x[1]) - origin[0], y(mark.y[1]) - origin[1]] as const;
  return [{ kind: 'tiles', origin, step, opacities: mark.shades, colour, opacity: 0.75 }];
}

function points({ x, y, colour }: Brush, mark: PointsMark): Shape[] {
  const centres: number[] = [];
  for (let i = 0; i < mark.x.length; i++) centres.push(x(mark.x[i]), y(mark.y[i]));
  const [radius, opacity] = !mark.dense ? [3.6, 0.9] : mark.x.length > FEW_POINTS ? [1.8, 0.35] : [2.4, 0.7];
  return [symbols(mark.series, centres, radius, colour, opacity)];
}

const painters = { points, line, band, interval, bars, rule, cells };

function stylesOf(marks: readonly Mark[]): Pick<Brush, 'hasBundle' | 'hasRivals'> {
  const series = marks.filter(({ kind }) => kind === 'line').map((mark) => mark.series);
  return {
    hasBundle: series.filter((one) => one === 'muted').length > FEW_LINES,
    hasRivals: new Set(series.filter((one) => typeof one === 'number')).size > 1,
  };
}

/** A group of shapes for each mark, back to front. They are styled as they would be `among` those marks. */
export function markShapes(marks: readonly Mark[], frame: Frame, palette: Palette, among = marks): Group[] {
  const styles = stylesOf(among);
  const { left, top, width, height } = frame.area;
  return marks.map((mark) => {
    const reach = OVERHANG[mark.kind] ?? 0;
    return {
      kind: 'group',
      name: mark.kind,
      clip: { left: left - reach, top: top - reach, width: width + 2 * reach, height: height + 2 * reach },
      shapes: painters[mark.kind]({ ...frame, ...styles, colour: colourOf(palette, mark.series) }, mark as never),
    };
  });
}

/** What stands for a mark in the legend: a small one like it, filling `area`. */
export function keyShape(mark: Mark, among: readonly Mark[], area: Box, palette: Palette): Group {
  const { series } = mark;
  const samples: Record<Mark['kind'], Mark> = {
    points: { kind: 'points', x: [0.5], y: [0.5], series, dense: 'dense' in mark ? mark.dense : undefined },
    line: { kind: 'line', x: [0, 1], y: [0.5, 0.5], series },
    band: { kind: 'band', x: [0, 1], lower: [0, 0], upper: [1, 1], series },
    interval: { kind: 'interval', along: 'x', at: [0.5], lower: [0], upper: [1], estimate: [0.5], series },
    bars: { kind: 'bars', x: [0.5], y: [1], width: 1, series },
    cells: { kind: 'bars', x: [0.5], y: [1], width: 1, series },
    rule: { kind: 'rule', axis: 'y', at: 0.5, series },
  };
  const frame: Frame = { area, x: (at) => area.left + at * area.width, y: (at) => area.top + at * area.height };
  const alike = mark.kind === 'line' && isTrace(mark) ? [] : among;
  return { ...markShapes([samples[mark.kind]], frame, palette, alike)[0], name: 'key', clip: undefined };
}
