// A plot is described once. Each front end draws these marks, and never a particular plot.
import type { ReportTable } from '../document.ts';

export type Values = readonly number[];

export interface Axis {
  readonly label: string;
  /** The range to show. Marks may reach past it, and are then clipped. */
  readonly domain: readonly [number, number];
  /** The values are positive ratios, which read best on a log scale. */
  readonly scale?: 'log';
  /** Names for the positions 0, 1, 2 and so on. On the y axis the first is at the top. */
  readonly categories?: readonly string[];
  /** Makes an outline of the y axis's categories, with each `member` under the `heading` before it. */
  readonly roles?: readonly RowRole[];
}

export type RowRole = 'heading' | 'member' | 'single';

/** A column of text to the right of the marks, with each entry `at` a value of the y axis. */
export interface Readout {
  readonly title: string;
  readonly entries: readonly { readonly at: number; readonly text: string }[];
}

/** An index into the front end's palette, or a role: context in the background, or something to worry about. */
export type Series = number | 'muted' | 'alert';

interface MarkBase {
  readonly series: Series;
  /** Its entry in the legend, if it has one. */
  readonly label?: string;
}

export interface PointsMark extends MarkBase {
  readonly kind: 'points';
  readonly x: Values;
  readonly y: Values;
  /** Many points that matter as a cloud, to be drawn small. */
  readonly dense?: true;
  /** The data row of each point, from 1. */
  readonly rows?: Values;
}

/** Joins the points in order. */
export interface LineMark extends MarkBase {
  readonly kind: 'line';
  readonly x: Values;
  readonly y: Values;
  /** A jagged line that others must show through, to be drawn thin. */
  readonly trace?: true;
}

export interface BandMark extends MarkBase {
  readonly kind: 'band';
  readonly x: Values;
  readonly lower: Values;
  readonly upper: Values;
}

/**
 * Segments from `lower` to `upper` along one axis, placed `at` values of the other, with a point at any `estimate`.
 * One with an estimate ends in an arrow where it leaves the axis.
 */
export interface IntervalMark extends MarkBase {
  readonly kind: 'interval';
  readonly along: 'x' | 'y';
  readonly at: Values;
  readonly lower: Values;
  readonly upper: Values;
  readonly estimate?: Values;
}

/** Upright bars from zero, centred on `x`, and each `width` wide in the units of x. */
export interface BarsMark extends MarkBase {
  readonly kind: 'bars';
  readonly x: Values;
  readonly y: Values;
  readonly width: number;
}

/** A reference line across the plot, where `axis` has the value `at`. */
export interface RuleMark extends MarkBase {
  readonly kind: 'rule';
  readonly axis: 'x' | 'y';
  readonly at: number;
}

/** Heat cells centred on an even grid. `shades[j][i]`, from 0 for none to 1 for full, is at `x[i]` and `y[j]`. */
export interface CellsMark extends MarkBase {
  readonly kind: 'cells';
  readonly x: Values;
  readonly y: Values;
  readonly shades: readonly Values[];
}

export type Mark = PointsMark | LineMark | BandMark | IntervalMark | BarsMark | RuleMark | CellsMark;

export interface Plot {
  readonly title: string;
  /** How to read it, and whether the points were thinned. */
  readonly note?: string;
  readonly x: Axis;
  readonly y: Axis;
  /** Back to front. */
  readonly marks: readonly Mark[];
  readonly readout?: Readout;
  /** The numbers behind it. */
  readonly table: ReportTable;
}
