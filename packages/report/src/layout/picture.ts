// A whole figure, for a file: title, legend, axes, marks and note.
import type { Mark, Plot } from '../plots/plot.ts';
import { type Axes, keyMarks, layoutAxes, type Room, type Tick, yScaleOf } from './axes.ts';
import { FONT_SIZE, pixels, textWidth } from './font.ts';
import { keyShape, markShapes } from './marks.ts';
import { type Palette, paperPalette } from './palette.ts';
import { type Box, corners, type Group, type Picture, type Shape, type Text } from './shapes.ts';
import { fitText, packRows, wrapText } from './text.ts';
import { scaleOf } from './ticks.ts';

const MARGIN = 12;
const TITLE_SIZE = 14;
const NOTE_SIZE = 11;
const MOST_TITLE_LINES = 3;
export const KEY_SIZE = { width: 24, height: 10 };
const { lineHeight, gap, measure } = pixels;
const palette = paperPalette;

type TextStyle = Partial<Pick<Text, 'size' | 'anchor' | 'isBold' | 'colour'>>;

const group = (name: string, shapes: readonly Shape[]): Group => ({ kind: 'group', name, shapes });
const leading = (size: number = FONT_SIZE): number => (size * lineHeight) / FONT_SIZE;

/** Lines of text, one under another from `top`. */
function textLines(lines: readonly string[], x: number, top: number, style: TextStyle = {}): Text[] {
  const { size = FONT_SIZE, anchor = 'start', colour = palette.text, isBold } = style;
  // This baseline centres digits and capitals in their line.
  const baseline = (i: number): number => top + (i + 0.5) * leading(size) + 0.35 * size;
  return lines.map((text, i) => ({ kind: 'text', text, x, y: baseline(i), size, anchor, colour, isBold }));
}

/** Something that takes the whole width, and can be drawn at any distance from the top. */
interface Band {
  readonly height: number;
  readonly draw: (top: number) => Shape[];
}

const space = (height: number): Band => ({ height, draw: () => [] });

function paragraph(name: string, text: string | undefined, box: Pick<Box, 'left' | 'width'>, style: TextStyle): Band {
  const lines = text ? wrapText(text, box.width, (line) => textWidth(line, style.size, style.isBold)) : [];
  const x = box.left + (style.anchor === 'middle' ? box.width / 2 : 0);
  return {
    height: lines.length > 0 ? lines.length * leading(style.size) + gap / 2 : 0,
    draw: (top) => [group(name, textLines(lines, x, top, style))],
  };
}

function legend(marks: readonly Mark[], width: number): Band {
  const keys = keyMarks(marks);
  const inset = KEY_SIZE.width + gap / 2;
  const labels = keys.map(({ label = '' }) => wrapText(label, width - inset, measure));
  // A label that was broken has a row to itself.
  const widths = labels.map((lines) => (lines.length > 1 ? width : inset + measure(lines[0])));
  const places = packRows(widths, width, 1.5 * gap);
  const tops = [0];
  for (const [i, { row }] of places.entries()) tops[row + 1] = tops[row] + labels[i].length * lineHeight + 2;
  const entry = (i: number, left: number, top: number): Shape[] => [
    keyShape(keys[i], marks, { left, top: top + (lineHeight - KEY_SIZE.height) / 2, ...KEY_SIZE }, palette),
    ...textLines(labels[i], left + inset, top),
  ];
  return {
    height: tops[tops.length - 1],
    draw: (top) => [
      group(
        'legend',
        places.flatMap(({ row, left }, i) => entry(i, MARGIN + left, top + tops[row])),
      ),
    ],
  };
}

/** The labels beside the area: numbers or names to its left, and any readout to its right. */
export function sideLabels({ plot, y, left, right, readout }: Axes, area: Box, colours: Palette): Group[] {
  const scale = yScaleOf(plot.y, area.top, area.top + area.height);
  const label = ({ value, lines, role }: Tick): Text[] => {
    const top = scale(value) - (lines.length * lineHeight) / 2;
    if (!role) return textLines(lines, area.left - 0.7 * gap, top, { anchor: 'end', colour: colours.text });
    const x = area.left - left + (role === 'member' ? pixels.indent : 0);
    return textLines(lines, x, top, {
      isBold: role === 'heading',
      colour: colours[role === 'member' ? 'text' : 'ink'],
    });
  };
  const labels = group('y-ticks', y.flatMap(label));
  if (!readout) return [labels];
  const edge = area.left + area.width + right;
  const entries = readout.entries
    .filter(({ at }) => at > plot.y.domain[0] && at < plot.y.domain[1])
    .flatMap(({ at, text }) =>
      textLines([text], edge, scale(at) - lineHeight / 2, { anchor: 'end', colour: colours.ink }),
    );
  const title = textLines([readout.title], edge, area.top - lineHeight, { anchor: 'end', colour: colours.text });
  return [labels, group('readout', [...title, ...entries])];
}

function chart(axes: Axes, left: number): Band {
  const { plot, width, height } = axes;
  const headroom = axes.readout ? lineHeight + 2 : gap;
  function draw(top: number): Shape[] {
    const area = { left, top: top + headroom, width, height };
    const [right, bottom] = [left + width, area.top + height];
    const frame = { area, x: scaleOf(plot.x, left, right), y: yScaleOf(plot.y, area.top, bottom) };
    const across = axes.y.filter(({ role }) => role !== 'heading').map(({ place }) => area.top + place);
    const grid = [
      ...axes.x.map(({ place }) => [left + place, area.top, left + place, bottom]),
      ...across.map((y) => [left, y, right, y]),
    ];
    const xLabels = axes.x.flatMap(({ start, lines }) => {
      const centre = left + start + Math.max(...lines.map(measure)) / 2;
      return textLines(lines, centre, bottom + gap / 2, { anchor: 'middle' });
    });
    return [
      group('grid', [{ kind: 'strokes', paths: grid, width: 1, colour: palette.grid }]),
      { kind: 'strokes', paths: [[left, bottom, right, bottom]], width: 1, colour: palette.muted },
      group('marks', markShapes(plot.marks, frame, palette)),
      group('x-ticks', xLabels),
      ...sideLabels(axes, area, palette),
    ];
  }
  return { height: headroom + height + gap / 2 + axes.bottom + gap / 2, draw };
}

/** The y axis's title, which reads upwards beside the area. */
function uprightTitle(lines: readonly string[], middle: number): Group {
  const texts = textLines(lines, 0, MARGIN, { anchor: 'middle', colour: palette.ink });
  return group(
    'y-title',
    texts.map((text) => ({ ...text, x: text.y, y: middle, isUpright: true })),
  );
}

const total = (bands: readonly Band[]): number => bands.reduce((sum, { height }) => sum + height, 0);

/** Lays out a plot at a width in pixels. It is as tall as it needs, or else as asked if its rows allow. */
export function pictureOf(plot: Plot, { width, height }: Room, titleLines = 1, xTitleLines = 1): Picture {
  const whole = { left: MARGIN, width: width - 2 * MARGIN };
  const above = [
    space(MARGIN),
    paragraph('title', plot.title, whole, { size: TITLE_SIZE, isBold: true, colour: palette.ink }),
    legend(plot.marks, whole.width),
  ];
  const below = [paragraph('note', plot.note, whole, { size: NOTE_SIZE }), space(MARGIN - gap / 2)];
  const trim =
    total([...above, ...below]) + (plot.readout ? lineHeight + 2 : gap) + 1.5 * gap + xTitleLines * lineHeight;
  const titleRoom = plot.y.roles ? 0 : titleLines * lineHeight + gap / 2;
  const axes = layoutAxes(plot, pixels, { width: whole.width - titleRoom, height: height && height - trim });
  const left = MARGIN + titleRoom + axes.left;
  const reach = Math.min(left + axes.width / 2, width - left - axes.width / 2) - MARGIN;
  const centred = { left: left + axes.width / 2 - reach, width: 2 * reach };
  const xTitle = paragraph('x-title', axes.plot.x.label, centred, { anchor: 'middle', colour: palette.ink });
  const body = chart(axes, left);
  const yTitle = plot.y.roles ? [] : fitText(axes.plot.y.label, body.height, MOST_TITLE_LINES, measure);
  // The axes' titles take room from the area, whose size decides how they break.
  const xLines = Math.floor(xTitle.height / lineHeight);
  if (yTitle.length > titleLines || xLines > xTitleLines) {
    return pictureOf(plot, { width, height }, Math.max(yTitle.length, titleLines), Math.max(xLines, xTitleLines));
  }
  const bands = [...above, body, xTitle, ...below];
  const fullHeight = Math.max(Math.ceil(total(bands)), height ?? 0);
  return {
    title: plot.title,
    description: plot.note,
    width,
    height: fullHeight,
    shapes: [
      { kind: 'polygons', paths: [corners(0, 0, width, fullHeight)], colour: palette.paper },
      ...bands.flatMap((band, i) => band.draw(total(bands.slice(0, i)))),
      uprightTitle(yTitle, total(above) + body.height / 2 - gap / 2),
    ],
  };
}
