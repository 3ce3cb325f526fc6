// What the pointer finds on a chart. Chart.js does the search and the tooltip, over one dataset of unseen points.
import { type Axis, formatNumber, type Mark, type Plot } from '@expit/report';
import { isTrace } from '@expit/report/layout';
import type { ChartOptions } from 'chart.js';
import type { Palette } from './palette.ts';

export interface Target {
  readonly x: number;
  readonly y: number;
  readonly label?: string;
  /** The data row behind it, from 1. */
  readonly row?: number;
}

const valueText = ({ categories }: Axis, value: number): string =>
  categories?.[Math.round(value)] ?? formatNumber(value, 4);

/** Backgrounds, traces and crowds of nameless points have nothing to tell. */
function markTargets(mark: Mark): Target[] {
  const { label } = mark;
  if (mark.kind === 'points' && (mark.rows || !(mark.dense || mark.series === 'muted')))
    return mark.x.map((x, i) => ({ x, y: mark.y[i], label, row: mark.rows?.[i] }));
  if (mark.kind !== 'line' || mark.series === 'muted' || isTrace(mark)) return [];
  return mark.x.map((x, i) => ({ x, y: mark.y[i], label }));
}

export const targetsOf = ({ marks }: Plot): Target[] => marks.flatMap(markTargets);

export function pointingOptions(plot: Plot, palette: Palette): ChartOptions<'scatter'> {
  return {
    interaction: { mode: 'nearest', intersect: true },
    datasets: { scatter: { clip: false } },
    elements: {
      point: {
        radius: 0,
        hitRadius: 8,
        hoverRadius: 6,
        hoverBorderWidth: 1.5,
        hoverBorderColor: palette.ink,
        hoverBackgroundColor: 'transparent',
      },
    },
    plugins: {
      tooltip: {
        displayColors: false,
        backgroundColor: palette.ink,
        titleColor: palette.paper,
        bodyColor: palette.paper,
        padding: 8,
        filter: (_, index) => index === 0,
        callbacks: {
          title([item]) {
            const { row, label = '' } = (item?.raw ?? {}) as Partial<Target>;
            return row ? `Row ${row}` : label;
          },
          label: ({ parsed }) =>
            (['x', 'y'] as const).map((side) => `${plot[side].label}: ${valueText(plot[side], parsed[side] ?? 0)}`),
        },
      },
    },
  };
}
