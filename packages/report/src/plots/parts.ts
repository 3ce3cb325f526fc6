// What plots are built from.
import { numberColumns, plainTable, type ReportTable } from '../document.ts';
import { shortCell } from '../numbers.ts';
import type { Axis, LineMark, RuleMark, Series, Values } from './plot.ts';

const MARGIN = 0.04;

/** The range of some values, with a margin so that no mark sits on the frame. */
export function extent(lists: readonly (readonly (number | null)[])[], margin = MARGIN): [number, number] {
  let [least, most] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const values of lists) {
    for (const value of values) {
      if (value === null || !Number.isFinite(value)) continue;
      least = Math.min(least, value);
      most = Math.max(most, value);
    }
  }
  if (least > most) return [0, 1];
  const padding = most > least ? margin * (most - least) : Math.abs(most) / 2 || 1;
  return [least - padding, most + padding];
}

export const axis = (label: string, ...lists: (readonly (number | null)[])[]): Axis => ({
  label,
  domain: extent(lists),
});
export const exactAxis = (label: string, values: Values): Axis => ({ label, domain: extent([values], 0) });
export const axisFromZero = (label: string, ...lists: Values[]): Axis => ({
  label,
  domain: [0, extent([[0], ...lists])[1]],
});

export const categoryAxis = (label: string, categories: readonly string[]): Axis => ({
  label,
  domain: [-0.5, categories.length - 0.5],
  categories,
});

export const line = (x: Values, y: Values, series: Series, label?: string): LineMark => ({
  kind: 'line',
  x,
  y,
  series,
  ...(label && { label }),
});

export const rule = (on: 'x' | 'y', at: number, label?: string): RuleMark => ({
  kind: 'rule',
  axis: on,
  at,
  series: 'muted',
  ...(label && { label }),
});

/** How far from its category's centre the `index`-th of `count` series goes. */
export const dodge = (index: number, count: number): number => (index - (count - 1) / 2) / (count + 1);

/** One field of each row. */
export const pluck = <Row, Key extends keyof Row>(rows: readonly Row[], key: Key): Row[Key][] =>
  rows.map((row) => row[key]);

/** A table of equally long lists of numbers, each under its title. */
export function valuesTable(...lists: (readonly [string, readonly (number | null)[]])[]): ReportTable {
  return plainTable(
    'values',
    numberColumns(...lists.map(([title]) => title)),
    lists[0][1].map((_, i) => lists.map(([, values]) => shortCell(values[i], 4))),
  );
}
