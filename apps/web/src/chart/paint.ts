// Marks are painted against Chart.js's scales. As datasets they would cost an object and an update for each point.
import type { BandMark, BarsMark, CellsMark, IntervalMark, LineMark, Mark, PointsMark, RuleMark } from '@expit/report';
import type { Chart } from 'chart.js';
import { colourOf, type Palette } from './palette.ts';

interface Frame {
  readonly ctx: CanvasRenderingContext2D;
  readonly area: Chart['chartArea'];
  readonly x: (value: number) => number;
  readonly y: (value: number) => number;
  /** The plot has many lines in the background, so each is drawn faint. */
  readonly hasBundle: boolean;
}

/** Past this many intervals, they are drawn thin. */
const FEW_INTERVALS = 24;
const FEW_POINTS = 300;
const FEW_LINES = 3;
const SMOOTH_POINTS = 500;
/** How many pixels a mark may reach past the axes, so that a point or a line on one is whole. */
const OVERHANG: Partial<Record<Mark['kind'], number>> = { points: 6, line: 1 };
const DIAMOND = [
  [-5.5, 0],
  [0, -5.5],
  [5.5, 0],
  [0, 5.5],
];

/** A line with this many points is a trace, and is drawn thin. */
export const isTrace = (mark: LineMark): boolean => mark.x.length > SMOOTH_POINTS;

function line({ ctx, x, y, hasBundle }: Frame, mark: LineMark): void {
  const isMuted = mark.series === 'muted';
  const isBundled = isMuted && hasBundle;
  ctx.globalAlpha = isBundled ? 0.4 : isTrace(mark) ? 0.7 : 1;
  ctx.lineWidth = isTrace(mark) || isBundled ? 0.8 : isMuted ? 1.25 : 2.5;
  ctx.lineJoin = 'round';
  let isJoined = false;
  for (let i = 0; i < mark.x.length; i++) {
    const [across, up] = [x(mark.x[i]), y(mark.y[i])];
    if (isJoined) ctx.lineTo(across, up);
    else ctx.moveTo(across, up);
    // A canvas ignores a point that is not finite, and would join its neighbours.
    isJoined = Number.isFinite(across + up);
  }
  ctx.stroke();
}

function band({ ctx, x, y }: Frame, mark: BandMark): void {
  for (let i = 0; i < mark.x.length; i++) ctx.lineTo(x(mark.x[i]), y(mark.upper[i]));
  for (let i = mark.x.length - 1; i >= 0; i--) ctx.lineTo(x(mark.x[i]), y(mark.lower[i]));
  ctx.globalAlpha = 0.2;
  ctx.fill();
}

function interval({ ctx, x, y }: Frame, { along, at, lower, upper, estimate }: IntervalMark): void {
  const place = (value: number, i: number): [number, number] =>
    along === 'x' ? [x(value), y(at[i])] : [x(at[i]), y(value)];
  const isFew = at.length <= FEW_INTERVALS;
  ctx.lineWidth = isFew && estimate ? 2.5 : 1.25;
  ctx.lineCap = 'round';
  for (let i = 0; i < at.length; i++) {
    ctx.moveTo(...place(lower[i], i));
    ctx.lineTo(...place(upper[i], i));
  }
  ctx.stroke();
  for (const [i, value] of estimate?.entries() ?? []) {
    ctx.beginPath();
    ctx.arc(...place(value, i), isFew ? 4.5 : 2.5, 0, 2 * Math.PI);
    ctx.fill();
  }
}

function bars({ ctx, x, y }: Frame, mark: BarsMark): void {
  ctx.globalAlpha = 0.75;
  for (const [i, centre] of mark.x.entries()) {
    const [left, right] = [x(centre - mark.width / 2), x(centre + mark.width / 2)];
    ctx.fillRect(left + 0.5, y(0), Math.max(right - left - 1, 1), y(mark.y[i]) - y(0));
  }
}

function rule({ ctx, area, x, y }: Frame, { axis, at }: RuleMark): void {
  ctx.setLineDash([4, 4]);
  ctx.moveTo(axis === 'x' ? x(at) : area.left, axis === 'x' ? area.top : y(at));
  ctx.lineTo(axis === 'x' ? x(at) : area.right, axis === 'x' ? area.bottom : y(at));
  ctx.stroke();
}

/** One pixel for each cell, stretched. It is a little quicker than a rectangle for each, and leaves no seams. */
function cells({ ctx, x, y }: Frame, mark: CellsMark): void {
  const [columns, rows] = [mark.x.length, mark.y.length];
  const image = new ImageData(columns, rows);
  for (const [j, row] of mark.shades.entries()) {
    for (let i = 0; i < columns; i++) image.data[4 * (j * columns + i) + 3] = 0.75 * 255 * row[i];
  }
  const tile = new OffscreenCanvas(columns, rows).getContext('2d') as OffscreenCanvasRenderingContext2D;
  tile.putImageData(image, 0, 0);
  Object.assign(tile, { fillStyle: ctx.fillStyle, globalCompositeOperation: 'source-in' });
  tile.fillRect(0, 0, columns, rows);
  ctx.transform(x(mark.x[1]) - x(mark.x[0]), 0, 0, y(mark.y[1]) - y(mark.y[0]), x(mark.x[0]), y(mark.y[0]));
  ctx.imageSmoothingEnabled = false;
  ctx.drawImage(tile.canvas, -0.5, -0.5);
}

function points({ ctx, x, y }: Frame, mark: PointsMark): void {
  const isCrowd = mark.dense && mark.x.length > FEW_POINTS;
  const radius = isCrowd ? 1.8 : mark.dense ? 2.6 : 4;
  ctx.globalAlpha = isCrowd ? 0.35 : mark.dense ? 0.7 : 0.9;
  for (let i = 0; i < mark.x.length; i++) {
    const [across, up] = [x(mark.x[i]), y(mark.y[i])];
    ctx.beginPath();
    if (mark.series === 'alert') for (const [dx, dy] of DIAMOND) ctx.lineTo(across + dx, up + dy);
    else ctx.arc(across, up, radius, 0, 2 * Math.PI);
    ctx.fill();
  }
}

const painters = { points, line, band, interval, bars, rule, cells };

export function paintMarks({ ctx, chartArea: area, scales }: Chart, marks: readonly Mark[], palette: Palette): void {
  const [x, y] = [scales.x, scales.y].map((scale) => (value: number) => scale.getPixelForValue(value));
  const hasBundle = marks.filter(({ kind, series }) => kind === 'line' && series === 'muted').length > FEW_LINES;
  for (const mark of marks) {
    const overhang = OVERHANG[mark.kind] ?? 0;
    ctx.save();
    ctx.beginPath();
    ctx.rect(area.left - overhang, area.top - overhang, area.width + 2 * overhang, area.height + 2 * overhang);
    ctx.clip();
    ctx.beginPath();
    ctx.fillStyle = colourOf(palette, mark.series);
    ctx.strokeStyle = ctx.fillStyle;
    painters[mark.kind]({ ctx, area, x, y, hasBundle }, mark as never);
    ctx.restore();
  }
}
