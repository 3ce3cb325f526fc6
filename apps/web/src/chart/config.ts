import type { Mark, Plot } from '@expit/report';
import {
  Chart,
  type ChartOptions,
  LinearScale,
  LogarithmicScale,
  type Plugin,
  PointElement,
  ScatterController,
} from 'chart.js';
import { scaleOptions } from './axes.ts';
import { paintMarks } from './paint.ts';
import type { Palette } from './palette.ts';

Chart.register(ScatterController, PointElement, LinearScale, LogarithmicScale);
Chart.defaults.font.family = 'Inter, system-ui, sans-serif';

/** What a chart shows. */
export interface Scene {
  readonly plot: Plot;
  readonly palette: Palette;
}

export const markPainter = (current: () => Scene): Plugin<'scatter'> => ({
  id: 'marks',
  beforeDatasetsDraw: (chart) => paintMarks(chart as Chart, current().plot.marks, current().palette),
});

/** The marks that a legend lists. */
export const keyMarks = ({ marks }: Plot): Mark[] =>
  marks.filter((mark) => mark.label && !(mark.kind === 'points' && mark.x.length === 0));

export const frameOptions = ({ plot, palette }: Scene): ChartOptions<'scatter'> => ({
  animation: false,
  maintainAspectRatio: false,
  layout: { autoPadding: false, padding: { top: 8, right: 10 } },
  scales: { x: scaleOptions(plot.x, 'x', palette), y: scaleOptions(plot.y, 'y', palette) } as never,
});
