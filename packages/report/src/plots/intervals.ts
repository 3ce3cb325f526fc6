// Estimates with their limits, as marks and as the axis that holds them.
import type { Estimate } from '@expit/core';
import { axis, extent, pluck } from './parts.ts';
import type { Axis, IntervalMark } from './plot.ts';

type Limited = Omit<Estimate, 'se'>;

const valuesOf = (rows: readonly Limited[]): (number | null)[] =>
  rows.flatMap(({ estimate, lower, upper }) => [estimate, lower, upper]);

export const valueAxis = (label: string, rows: readonly Limited[], reference: number): Axis =>
  axis(label, [reference], valuesOf(rows));

/** One limit of a rare level can be 1e40, and would squeeze every other bar to a point. */
const FARTHEST_LIMIT = 1000;
/** In natural logarithms. Its margin and its arrows must stay finite too. */
const FARTHEST_LOG = 150;

/** A log scale that holds 1, every estimate, and the limits up to a thousand times past those. */
export function ratioAxis(label: string, rows: readonly Limited[]): Axis {
  const logs = (values: readonly (number | null)[]): number[] =>
    values.map((value) => Math.log(value ?? 1)).filter((value) => Math.abs(value) < FARTHEST_LOG);
  const centres = [0, ...logs(pluck(rows, 'estimate'))];
  const reach = Math.log(FARTHEST_LIMIT);
  const [least, most] = [Math.min(...centres) - reach, Math.max(...centres) + reach];
  const [from, to] = extent([centres, logs(valuesOf(rows)).filter((value) => value >= least && value <= most)]);
  return { label, domain: [Math.exp(from), Math.exp(to)], scale: 'log' };
}

/** Those without an estimate are left out. A limit that is missing or unbounded is put past the end of the axis. */
export function intervals(
  along: 'x' | 'y',
  { domain: [least, most], scale }: Axis,
  all: readonly (Limited & { readonly at: number })[],
  series: number,
  label?: string,
): IntervalMark {
  const [below, above] =
    scale === 'log' ? [least * (least / most), most * (most / least)] : [2 * least - most, 2 * most - least];
  const near = (value: number): number => Math.min(Math.max(value, below), above);
  const rows = all.filter(({ estimate }) => estimate !== null);
  return {
    kind: 'interval',
    along,
    at: pluck(rows, 'at'),
    estimate: rows.map(({ estimate }) => near(Number(estimate))),
    lower: rows.map(({ lower }) => near(lower ?? below)),
    upper: rows.map(({ upper }) => near(upper ?? above)),
    series,
    ...(label && { label }),
  };
}
