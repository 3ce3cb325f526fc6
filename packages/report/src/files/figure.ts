import { ExpitError } from '@expit/core';
import { pictureOf } from '../layout/picture.ts';
import type { Picture } from '../layout/shapes.ts';
import type { Axis, Plot } from '../plots/plot.ts';
import { printable } from './escape.ts';
import { svgOf } from './svg.ts';

/** A number of CSS pixels, at 96 to the inch, or a length such as `'120mm'`, `'12cm'` or `'6in'`. */
export type Length = number | string;

export interface FigureOptions {
  /** In place of the plot's own. An empty one leaves it out. */
  readonly title?: string;
  readonly note?: string;
  /** By default 6.5 inches, the width of a page's text. */
  readonly width?: Length;
  /** By default, and at the least, what the plot needs. */
  readonly height?: Length;
}

export const PIXELS_PER_INCH = 96;
export const USUAL_WIDTH = 6.5 * PIXELS_PER_INCH;
const UNITS = { px: 1, in: PIXELS_PER_INCH, cm: PIXELS_PER_INCH / 2.54, mm: PIXELS_PER_INCH / 25.4 };
const [SMALLEST, LARGEST] = [2.5 * PIXELS_PER_INCH, 25 * PIXELS_PER_INCH];

function toPixels(length: Length, name: string): number {
  const [, amount, unit = 'px'] = /^([\d.]+) ?(px|in|cm|mm)?$/.exec(String(length)) ?? [];
  const pixels = Number(amount) * UNITS[unit as keyof typeof UNITS];
  if (pixels >= SMALLEST && pixels <= LARGEST) return pixels;
  throw new ExpitError(
    'invalid-option',
    `A figure's ${name} must be from 2.5in to 25in, and not "${length}". Write it as 6in, 15cm, 150mm or 600px.`,
  );
}

/**
 * A figure's size in pixels. One that cannot be drawn is refused.
 * @example
 * figureSize({ width: '5in' }).width; // 480
 */
export const figureSize = ({ width = USUAL_WIDTH, height }: FigureOptions): { width: number; height?: number } => ({
  width: toPixels(width, 'width'),
  height: height === undefined ? undefined : toPixels(height, 'height'),
});

const printableAxis = (axis: Axis): Axis => ({
  ...axis,
  label: printable(axis.label),
  categories: axis.categories?.map(printable),
});

/** Control characters are spelled out first, so that the text is measured as it is drawn. */
export function figurePicture(plot: Plot, options: FigureOptions): Picture {
  const { title = plot.title, note = plot.note ?? '' } = options;
  const marks = plot.marks.map((mark) => ({ ...mark, label: mark.label && printable(mark.label) }));
  const [x, y] = [plot.x, plot.y].map(printableAxis);
  return pictureOf({ ...plot, title: printable(title), note: printable(note), x, y, marks }, figureSize(options));
}

/**
 * A plot as SVG, whose words are text.
 * @example
 * plotSvg(curvePlot(fittedCurve(both)), { title: 'Switching and distance', width: '120mm' });
 */
export const plotSvg = (plot: Plot, options: FigureOptions = {}): string => svgOf(figurePicture(plot, options));
