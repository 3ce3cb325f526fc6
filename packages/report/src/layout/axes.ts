// The one layout of a plot's axes. It works in the units of its medium: characters in a terminal, or pixels.
import type { Axis, Mark, Plot, Readout, RowRole } from '../plots/plot.ts';
import { fitText, type Measure, wordsOf, wrapText } from './text.ts';
import { roundTicks, scaleOf, tickText } from './ticks.ts';

export interface Medium {
  readonly measure: Measure;
  /** The width of a heading among the rows. */
  readonly measureBold: Measure;
  readonly lineHeight: number;
  /** The room between a label and its axis, and the least between two labels. */
  readonly gap: number;
  /** How far a member is set in from its heading. */
  readonly indent: number;
  /** The room between two rows of categories. */
  readonly rowGap: number;
  /** How far apart numbers look best along each axis. */
  readonly tickSpacing: { readonly x: number; readonly y: number };
  /** The height inside the axes, where nothing else decides it, and the least. */
  readonly usualHeight: number;
  readonly leastHeight: number;
}

export interface Tick {
  readonly value: number;
  /** Its distance from the left, or from the top, of the area inside the axes. */
  readonly place: number;
  readonly lines: readonly string[];
  readonly role?: RowRole;
}

export interface Axes {
  /** What to draw. It is on its side if its categories could not all be named along the bottom. */
  readonly plot: Plot;
  /** The room taken on each side by labels, and the size of the area between. */
  readonly left: number;
  readonly right: number;
  readonly width: number;
  readonly height: number;
  /** The height of the labels under the area. */
  readonly bottom: number;
  /** `start` is where a label's widest line starts: centred on its tick, unless it would then run off an edge. */
  readonly x: readonly (Tick & { readonly start: number })[];
  readonly y: readonly Tick[];
  /** Absent where it would leave the marks too little room. */
  readonly readout?: Readout;
}

/** The room for the area and the labels of its ticks. A plot with rows grows past `height` if they need it. */
export interface Room {
  readonly width: number;
  readonly height?: number;
}

/** Shares of the whole width. */
const MOST_FOR_NAMES = 0.4;
const LEAST_FOR_MARKS = 0.28;
const MOST_LINES = { x: 2, y: 4 };

export const widest = (texts: readonly string[], measure: Measure): number =>
  texts.reduce((most, text) => Math.max(most, measure(text)), 0);

/** Where values fall in an area whose origin is at the top left. The first category is at the top. */
export const yScaleOf = (axis: Axis, top: number, bottom: number): ((value: number) => number) =>
  axis.categories ? scaleOf(axis, top, bottom) : scaleOf(axis, bottom, top);

function turned(mark: Mark): Mark {
  const other = { x: 'y', y: 'x' } as const;
  if (mark.kind === 'interval') return { ...mark, along: other[mark.along] };
  if (mark.kind === 'rule') return { ...mark, axis: other[mark.axis] };
  return mark.kind === 'points' || mark.kind === 'line' ? { ...mark, x: mark.y, y: mark.x } : mark;
}

const onItsSide = (plot: Plot): Plot => ({ ...plot, x: plot.y, y: plot.x, marks: plot.marks.map(turned) });

/** The categories within an axis's domain, each with its value. */
const shownCategories = ({ categories = [], domain }: Axis): [number, string][] =>
  [...categories.entries()].filter(([value]) => value > domain[0] && value < domain[1]);

/** How many intervals sit side by side in a row. */
function seriesInRow({ marks }: Plot): number {
  const offsets = marks.flatMap((mark) => (mark.kind === 'interval' ? mark.at.slice(0, 1) : []));
  return Math.max(1, new Set(offsets.map((at) => (at - Math.round(at)).toFixed(3))).size);
}

type Side = Pick<Axes, 'y' | 'left' | 'height'>;

function rowsSide(plot: Plot, medium: Medium, { width, height }: Room): Side {
  const { lineHeight, rowGap, gap } = medium;
  const rows = shownCategories(plot.y);
  const mostLines = Math.max(1, Math.min(MOST_LINES.y, Math.floor((height ?? Infinity) / rows.length / lineHeight)));
  const named = rows.map(([value, name]) => {
    const role = plot.y.roles?.[value];
    const [indent, measure] = [
      role === 'member' ? medium.indent : 0,
      medium[role === 'heading' ? 'measureBold' : 'measure'],
    ];
    const lines = fitText(name, Math.floor(MOST_FOR_NAMES * width) - indent, mostLines, measure);
    return { value, lines, role, needed: indent + widest(lines, measure) };
  });
  const series = seriesInRow(plot);
  // Series are dodged by one part in `series + 1` of a row, and each needs a line for its readout.
  const lines = named.reduce((most, row) => Math.max(most, row.lines.length), 1);
  const least = Math.max(lines * lineHeight + rowGap, series * lineHeight + (series > 1 ? 2 * rowGap : 0));
  const wanted = Math.max(least, series > 1 ? (series + 1) * lineHeight : 0);
  const roomy = Math.max(wanted, Math.min(2 * lineHeight + rowGap, Math.floor(medium.usualHeight / rows.length)));
  const rowHeight = height === undefined ? roomy : Math.max(least, Math.floor(height / rows.length));
  const scale = yScaleOf(plot.y, 0, rowHeight * rows.length);
  return {
    left: named.reduce((most, { needed }) => Math.max(most, needed), 0) + gap,
    height: rowHeight * rows.length,
    y: named.map(({ value, lines, role }) => ({ value, lines, role, place: scale(value) })),
  };
}

function numbersSide({ y: axis }: Plot, medium: Medium, room: Room): Side {
  const height = Math.max(room.height ?? medium.usualHeight, medium.leastHeight);
  const scale = yScaleOf(axis, 0, height);
  const values = roundTicks(axis, height / medium.tickSpacing.y, (values) =>
    values.slice(1).every((value, i) => scale(values[i]) - scale(value) >= medium.lineHeight),
  );
  const y = values.map((value) => ({ value, place: scale(value), lines: [tickText(value)] }));
  return { y, height, left: widest(values.map(tickText), medium.measure) + medium.gap };
}

/** The ticks along the bottom, or null if there are categories whose names do not fit there. */
function bottomTicks(axis: Axis, medium: Medium, area: Pick<Axes, 'left' | 'width' | 'right'>): Axes['x'] | null {
  const { measure, gap } = medium;
  const scale = scaleOf(axis, 0, area.width);
  const tick = (value: number, lines: readonly string[]): Axes['x'][number] => {
    const [place, needed] = [scale(value), widest(lines, measure)];
    const start = Math.max(-area.left, Math.min(place - needed / 2, area.width + area.right - needed));
    return { value, place, lines, start };
  };
  if (axis.categories) {
    const slot = area.width / axis.categories.length - gap;
    if (axis.categories.some((name) => wordsOf(name).some((word) => measure(word.trim()) > slot))) return null;
    const ticks = axis.categories.map((name, value) => tick(value, wrapText(name, slot, measure)));
    return ticks.every(({ lines }) => lines.length <= MOST_LINES.x) ? ticks : null;
  }
  const numbered = (values: readonly number[]): Axes['x'] => values.map((value) => tick(value, [tickText(value)]));
  const areApart = (ticks: Axes['x']): boolean =>
    ticks.slice(1).every(({ start }, i) => start >= ticks[i].start + measure(ticks[i].lines[0]) + gap);
  return numbered(roundTicks(axis, area.width / medium.tickSpacing.x, (values) => areApart(numbered(values))));
}

/** Chooses a plot's ticks and breaks their labels, so that every category is named and no two labels touch. */
export function layoutAxes(plot: Plot, medium: Medium, room: Room, bottom: number = medium.lineHeight): Axes {
  const above = { width: room.width, height: room.height === undefined ? undefined : room.height - bottom };
  const side = (plot.y.categories ? rowsSide : numbersSide)(plot, medium, above);
  const texts = plot.readout ? [plot.readout.title, ...plot.readout.entries.map(({ text }) => text)] : [];
  const beside = widest(texts, medium.measure) + medium.gap;
  const readout = room.width - side.left - beside >= LEAST_FOR_MARKS * room.width ? plot.readout : undefined;
  const right = readout ? beside : 0;
  const area = { left: side.left, width: room.width - side.left - right, right };
  const x = bottomTicks(plot.x, medium, area);
  if (!x) return layoutAxes(onItsSide(plot), medium, room);
  const needed = x.reduce((most, { lines }) => Math.max(most, lines.length), 1) * medium.lineHeight;
  return needed > bottom ? layoutAxes(plot, medium, room, needed) : { plot, ...side, ...area, bottom, x, readout };
}

/** The marks that a legend lists. */
export const keyMarks = (marks: readonly Mark[]): Mark[] =>
  marks.filter((mark) => mark.label && !(mark.kind === 'points' && mark.x.length === 0));
