import type { BandMark, BarsMark, CellsMark, IntervalMark, LineMark, Mark, Series, Values } from '@expit/report';
import { type Colour, DIM, type Span, type Style } from '../text.ts';
import { type Canvas, cellAt, DOTS_ACROSS, DOTS_DOWN } from './canvas.ts';

/** A canvas, and where values fall on it. */
export interface Frame {
  readonly canvas: Canvas;
  readonly x: (value: number) => number;
  readonly y: (value: number) => number;
}

const PALETTE = (['cyan', 'yellow', 'magenta', 'green', 'blue'] as Colour[]).map((color): Style => ({ color }));
const ALERT: Style = { color: 'red', bold: true };
/** Series differ in shape too, for terminals and readers without colour. */
const SHAPES = '●◆▲■○◇△□';
const SHADES = ' ·░▒▓';

function styleOf(series: Series): Style {
  if (typeof series === 'number') return PALETTE[series % PALETTE.length];
  return series === 'muted' ? DIM : ALERT;
}

function shapeOf(series: Series): Span {
  const text = typeof series === 'number' ? SHAPES[series % SHAPES.length] : series === 'alert' ? '✗' : '·';
  return { ...styleOf(series), text };
}

const range = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from + 1) }, (_, i) => from + i);

/** The dots, or the cells of `size` dots, between two places on an axis that is `dots` long. */
function between(a: number, b: number, dots: number, size = 1): number[] {
  if (Math.max(a, b) < 0 || Math.min(a, b) > dots) return [];
  const [from, to] = [Math.min(a, b), Math.min(Math.max(a, b), dots)].map((dot) => cellAt(dot, size));
  return range(from, to).map((index) => (index + 0.5) * size);
}

function drawLine({ canvas, x, y }: Frame, mark: LineMark): void {
  const style = styleOf(mark.series);
  // Joined up, a line that turns more often than there are dots across would be a solid block.
  const turns = mark.y.filter((value, i) => (value - mark.y[i - 1]) * (mark.y[i + 1] - value) < 0).length;
  for (let i = 0; i < mark.x.length; i++) {
    const before = turns > canvas.width ? i : Math.max(0, i - 1);
    canvas.segment(x(mark.x[before]), y(mark.y[before]), x(mark.x[i]), y(mark.y[i]), style);
  }
}

function drawBand({ canvas, x, y }: Frame, mark: BandMark): void {
  const style = { ...styleOf(mark.series), ...DIM };
  for (let i = 1; i < mark.x.length; i++) {
    const [left, right] = [x(mark.x[i - 1]), x(mark.x[i])];
    for (const column of between(left, right, canvas.width)) {
      if (Math.floor(column) % 2 === 1) continue;
      const along = Math.min(1, Math.max(0, (column - left) / (right - left) || 0));
      const edge = (values: Values): number => y(values[i - 1] + along * (values[i] - values[i - 1]));
      const rows = between(edge(mark.lower), edge(mark.upper), canvas.height);
      // A sparse fill leaves a line on top of it visible.
      for (const [k, row] of rows.entries()) {
        if (k === 0 || k === rows.length - 1 || Math.floor(row) % 4 === 1) canvas.dot(column, row, style);
      }
    }
  }
}

function drawIntervals({ canvas, x, y }: Frame, { along, at, lower, upper, estimate, series }: IntervalMark): void {
  const style = styleOf(series);
  const isAcross = along === 'x';
  const [toValue, toPlace] = isAcross ? [x, y] : [y, x];
  const point = (value: number, i: number): [number, number] =>
    isAcross ? [value, toPlace(at[i])] : [toPlace(at[i]), value];
  for (const i of at.keys()) {
    const [from, to] = [toValue(lower[i]), toValue(upper[i])];
    // Box strokes line up with the estimate's shape, which dots would not.
    const strokes = isAcross
      ? between(from, to, canvas.width, DOTS_ACROSS)
      : between(from, to, canvas.height, DOTS_DOWN);
    if (estimate)
      for (const place of strokes) canvas.put('glyph', ...point(place, i), { ...style, text: isAcross ? '─' : '│' });
    else canvas.segment(...point(from, i), ...point(to, i), style);
    if (!estimate) continue;
    const [last, arrows] = isAcross ? [canvas.width, '←→'] : [canvas.height, '↑↓'];
    if (Math.min(from, to) < -1) canvas.put('glyph', ...point(0, i), { ...style, text: arrows[0] });
    if (Math.max(from, to) > last + 1) canvas.put('glyph', ...point(last, i), { ...style, text: arrows[1] });
  }
  for (const [i, value] of estimate?.entries() ?? []) canvas.put('glyph', ...point(toValue(value), i), shapeOf(series));
}

function drawBars({ canvas, x, y }: Frame, mark: BarsMark): void {
  for (const [i, centre] of mark.x.entries()) {
    const columns = between(x(centre - mark.width / 2) + 1, x(centre + mark.width / 2), canvas.width);
    for (const column of columns.length > 2 ? columns.slice(1) : columns) {
      if (mark.y[i] !== 0) canvas.segment(column, y(0), column, y(mark.y[i]), styleOf(mark.series));
    }
  }
}

function drawCells({ canvas, x, y }: Frame, mark: CellsMark): void {
  const nearest = (place: number, centres: Values, scale: Frame['x']): number =>
    Math.round((place - scale(centres[0])) / (scale(centres[1]) - scale(centres[0])));
  for (const row of between(0, canvas.height, canvas.height, DOTS_DOWN)) {
    for (const column of between(0, canvas.width, canvas.width, DOTS_ACROSS)) {
      const shade = mark.shades[nearest(row, mark.y, y)]?.[nearest(column, mark.x, x)] ?? 0;
      const text = SHADES[Math.min(SHADES.length - 1, Math.floor(shade * SHADES.length))];
      canvas.put('shade', column, row, { ...styleOf(mark.series), text });
    }
  }
}

const SHAPES_PER_LINE = 6;

/** Lines in different colours also get their series' shape here and there, each at places of its own. */
export function withShapedLines(marks: readonly Mark[]): readonly Mark[] {
  const lines = marks.filter((mark) => mark.kind === 'line').filter(({ series }) => typeof series === 'number');
  // Beside real points, the shapes would be taken for data.
  const hasPoints = marks.some((mark) => mark.kind === 'points' && !mark.dense);
  if (hasPoints || new Set(lines.map(({ series }) => series)).size < 2) return marks;
  const shapes = lines.map(({ x, y, series, label }, k): Mark => {
    const place = (step: number): number =>
      Math.floor((x.length * (step + (k + 0.5) / lines.length)) / SHAPES_PER_LINE);
    const chosen = range(0, SHAPES_PER_LINE - 1).map(place);
    return { kind: 'points', x: chosen.map((i) => x[i]), y: chosen.map((i) => y[i]), series, label };
  });
  const shaped = new Set<Mark>(lines);
  return [...marks.map((mark) => (shaped.has(mark) ? { ...mark, label: undefined } : mark)), ...shapes];
}

export function drawMark(frame: Frame, mark: Mark): void {
  const { canvas, x, y } = frame;
  const style = styleOf(mark.series);
  if (mark.kind === 'line') drawLine(frame, mark);
  else if (mark.kind === 'band') drawBand(frame, mark);
  else if (mark.kind === 'interval') drawIntervals(frame, mark);
  else if (mark.kind === 'bars') drawBars(frame, mark);
  else if (mark.kind === 'cells') drawCells(frame, mark);
  else if (mark.kind === 'rule') {
    if (mark.axis === 'x') canvas.segment(x(mark.at), 0.5, x(mark.at), canvas.height - 1.5, style, 2);
    else canvas.segment(0.5, y(mark.at), canvas.width - 1.5, y(mark.at), style, 2);
  } else {
    for (const [i, value] of mark.x.entries()) {
      if (mark.dense) canvas.dot(x(value), y(mark.y[i]), style);
      else canvas.put('glyph', x(value), y(mark.y[i]), shapeOf(mark.series));
    }
  }
}

/** What stands for a mark in the legend. */
export function sampleOf(mark: Mark): Span {
  if (mark.kind === 'interval' || (mark.kind === 'points' && !mark.dense)) return shapeOf(mark.series);
  const samples = { points: '⠢⠊', line: '⠒⠒', band: '⠅⠅', bars: '⣿', cells: '▒', rule: '⠂⠂' };
  return { ...styleOf(mark.series), text: samples[mark.kind] };
}
