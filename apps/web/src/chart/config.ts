// Chart.js draws the axes, with the ticks that the layout chose for this width.
import type { Axis, Plot } from '@expit/report';
import {
  type Axes,
  FONT_FAMILY,
  FONT_SIZE,
  fitText,
  layoutAxes,
  markShapes,
  paintShapes,
  pixels,
  scaleOf,
  sideLabels,
  type Tick,
  yScaleOf,
} from '@expit/report/layout';
import {
  Chart,
  type ChartOptions,
  LinearScale,
  LogarithmicScale,
  type Plugin,
  PointElement,
  type Scale,
  type ScaleOptions,
  ScatterController,
} from 'chart.js';
import type { Palette } from './palette.ts';

const { lineHeight, gap, measure } = pixels;

Chart.register(ScatterController, PointElement, LinearScale, LogarithmicScale);
Object.assign(Chart.defaults.font, { family: FONT_FAMILY, size: FONT_SIZE, lineHeight: `${lineHeight}px` });

/** A plot laid out for a canvas. */
export interface Fitted extends Axes {
  readonly titles: Readonly<Record<'x' | 'y', string[]>>;
  /** The room around the area, titles included. */
  readonly margin: Readonly<Record<'top' | 'right' | 'bottom' | 'left', number>>;
}

/** What a chart shows. */
export interface Scene {
  readonly axes: Fitted;
  readonly palette: Palette;
}

const MOST_TITLE_LINES = 2;
/** The length of the shortest y axis that the styles give a chart. */
const SHORTEST_SIDE = 200;
/** So that a point on the edge is whole. */
const EDGE = 8;

export function fitPlot(plot: Plot, width: number): Fitted {
  const titleOf = ({ label }: Axis, room: number): string[] =>
    label ? fitText(label, room, MOST_TITLE_LINES, measure) : [];
  const roomFor = (title: readonly string[]): number => (title.length > 0 ? title.length * lineHeight + gap / 2 : 0);
  // Names down the side need no title.
  const upright = (axis: Axis): string[] => (axis.categories ? [] : titleOf(axis, SHORTEST_SIDE));
  const axes = layoutAxes(plot, pixels, { width: width - EDGE - roomFor(upright(plot.y)) });
  const yTitle = upright(axes.plot.y);
  const [left, right] = [axes.left + roomFor(yTitle), axes.right + EDGE];
  const titles = { x: titleOf(axes.plot.x, width - Math.abs(left - right)), y: yTitle };
  const [top, bottom] = [axes.readout ? lineHeight + 2 : EDGE, axes.bottom + gap + roomFor(titles.x)];
  return { ...axes, titles, margin: { top, right, bottom, left } };
}

function scaleOptions({ axes, palette }: Scene, side: 'x' | 'y'): ScaleOptions<'linear'> {
  const { domain, categories, scale } = axes.plot[side];
  const ticks: readonly Tick[] = axes[side].filter(({ role }) => role !== 'heading');
  const isRows = side === 'y' && categories !== undefined;
  return {
    type: scale === 'log' ? 'logarithmic' : 'linear',
    min: domain[0],
    max: domain[1],
    reverse: isRows,
    title: { display: true, text: axes.titles[side], color: palette.ink, padding: 0 },
    grid: { color: palette.grid, drawTicks: false },
    border: { display: false },
    afterBuildTicks(built: Scale): void {
      built.ticks = ticks.map(({ value }) => ({ value }));
    },
    afterFit(built: Scale): void {
      if (side === 'y') Object.assign(built, { width: axes.margin.left, paddingTop: 0, paddingBottom: 0 });
      else built.height = axes.margin.bottom;
    },
    ticks: {
      // Chart.js cannot set rows as an outline, so the painter names them.
      display: !isRows,
      color: palette.text,
      padding: 0.7 * gap,
      autoSkip: false,
      maxRotation: 0,
      callback: (_: unknown, index: number) => ticks[index]?.lines.slice(),
    },
  } as ScaleOptions<'linear'>;
}

export const markPainter = (current: () => Scene): Plugin<'scatter'> => ({
  id: 'marks',
  beforeDatasetsDraw({ ctx, chartArea: area }) {
    const { axes, palette } = current();
    const { plot } = axes;
    const frame = { area, x: scaleOf(plot.x, area.left, area.right), y: yScaleOf(plot.y, area.top, area.bottom) };
    paintShapes(ctx, markShapes(plot.marks, frame, palette));
    if (plot.y.categories) paintShapes(ctx, sideLabels(axes, area, palette));
  },
});

export const frameOptions = (scene: Scene): ChartOptions<'scatter'> => ({
  animation: false,
  maintainAspectRatio: false,
  layout: { autoPadding: false, padding: { top: scene.axes.margin.top, right: scene.axes.margin.right } },
  scales: { x: scaleOptions(scene, 'x'), y: scaleOptions(scene, 'y') },
});
