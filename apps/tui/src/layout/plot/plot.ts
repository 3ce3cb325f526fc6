import type { Mark, Plot } from '@expit/report';
import {
  type Axes,
  keyMarks,
  layoutAxes,
  type Medium,
  packRows,
  type Room,
  scaleOf,
  type Tick,
  yScaleOf,
} from '@expit/report/layout';
import {
  BOLD,
  DIM,
  type Line,
  padEnd,
  padStart,
  paragraph,
  type Span,
  spaces,
  textWidth,
  truncate,
  widest,
} from '../text.ts';
import { visible } from '../visible.ts';
import { Canvas, cellAt, DOTS_ACROSS, DOTS_DOWN } from './canvas.ts';
import { drawMark, sampleOf, withShapedLines } from './marks.ts';

/** Sizes are in characters. The gap on the left holds the axis. */
const characters: Medium = {
  measure: textWidth,
  measureBold: textWidth,
  lineHeight: 1,
  gap: 2,
  indent: 2,
  rowGap: 0,
  tickSpacing: { x: 10, y: 3 },
  usualHeight: 15,
  leastHeight: 3,
};
const LEGEND_GAP = 3;

function layoutLegend(marks: readonly Mark[], width: number): Line[] {
  const entries = keyMarks(marks).map((mark): Span[] => [
    sampleOf(mark),
    { text: ` ${truncate(visible(mark.label ?? ''), width - 3)}` },
  ]);
  const widths = entries.map(([sample, label]) => textWidth(sample.text + label.text));
  const lines: Span[][] = [];
  for (const [i, { row, left }] of packRows(widths, width, LEGEND_GAP).entries()) {
    lines[row] = left > 0 ? [...lines[row], { text: spaces(LEGEND_GAP) }, ...entries[i]] : entries[i];
  }
  return lines;
}

/** The axis line and the labels under it. */
function layoutBottom({ x, left, width, bottom }: Axes): Line[] {
  const stroke = new Array<string>(width).fill('─');
  const labels = new Array<string>(bottom).fill('');
  for (const { place, start, lines } of x) {
    stroke[Math.min(width - 1, cellAt(place, 1))] = '┬';
    for (const [i, text] of lines.entries()) {
      const inset = (widest(lines) - textWidth(text)) / 2;
      labels[i] = padEnd(labels[i], left + Math.ceil(start + inset - 0.5 - 1e-6)) + text;
    }
  }
  return [[{ ...DIM, text: `${spaces(left - 1)}└${stroke.join('')}` }], ...labels.map((text) => [{ text }])];
}

/** What goes to the left of each row that has a label: its text, and the axis with or without a tick. */
function layoutSide({ y, left, height }: Axes): Map<number, Line> {
  function rowsOf({ place, lines, role }: Tick): [number, Line][] {
    const row = Math.min(height - 1, cellAt(place, 1));
    const first = row - ((lines.length - 1) >> 1);
    return lines.map((text, i) => {
      const label = role
        ? padEnd(spaces(role === 'member' ? characters.indent : 0) + text, left - 2)
        : padStart(text, left - 2);
      const isTick = first + i === row && role !== 'heading';
      return [
        first + i,
        [
          { ...(role === 'heading' && BOLD), text: label },
          { ...DIM, text: isTick ? ' ┤' : ' │' },
        ],
      ];
    });
  }
  return new Map(y.flatMap(rowsOf));
}

function withVisibleNames(plot: Plot): Plot {
  const [x, y] = [plot.x, plot.y].map((axis) => ({
    ...axis,
    label: visible(axis.label),
    categories: axis.categories?.map(visible),
  }));
  return { ...plot, x, y };
}

/** A plot's marks in braille, with its axes and legend. It grows past `height` only to name every category. */
export function layoutChart(given: Plot, { width, height }: Room): Line[] {
  const marks = withShapedLines(given.marks);
  const legend = layoutLegend(marks, width);
  // Besides the legend there are the axis line, the x axis's title and any line of titles on top.
  const trim = legend.length + 2 + (given.y.label || given.readout ? 1 : 0);
  const axes = layoutAxes({ ...withVisibleNames(given), marks }, characters, {
    width,
    height: height && height - trim,
  });
  const { plot, left, right, readout } = axes;
  const canvas = new Canvas(axes.width, axes.height);
  const [x, y] = [scaleOf(plot.x, 0, axes.width * DOTS_ACROSS), yScaleOf(plot.y, 0, canvas.height)];
  for (const mark of plot.marks) drawMark({ canvas, x, y }, mark);

  const side = layoutSide(axes);
  const beside = new Map(readout?.entries.map(({ at, text }) => [cellAt(y(at), DOTS_DOWN), text]));
  const body = canvas
    .lines()
    .map(
      (line, row): Line => [
        ...(side.get(row) ?? [{ ...DIM, text: padStart('│', left) }]),
        ...line,
        { text: padStart(beside.get(row) ?? '', right) },
      ],
    );
  const top = padEnd(truncate(plot.y.label, width - right), width - right) + padStart(readout?.title ?? '', right);
  const title = truncate(plot.x.label, width);
  const centred = Math.min(left + ((axes.width - textWidth(title)) >> 1), width - textWidth(title));
  return [
    ...(top.trim() ? [[{ text: top }]] : []),
    ...body,
    ...layoutBottom(axes),
    [{ text: spaces(centred) + title }],
    ...legend,
  ];
}

/** A chart between its title and its note. */
export function layoutPlot(plot: Plot, { width, height }: Room): Line[] {
  const title = paragraph(plot.title.replace(/\s+/g, ' '), width, BOLD);
  const note = plot.note ? paragraph(plot.note, width, DIM) : [];
  const room = height && Math.max(1, height - title.length - note.length);
  return [...title, ...layoutChart(plot, { width, height: room }), ...note];
}
