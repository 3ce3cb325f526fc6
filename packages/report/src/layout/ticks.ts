import { scaleLinear, scaleLog } from 'd3-scale';
import { formatNumber } from '../numbers.ts';
import type { Axis } from '../plots/plot.ts';

export type Scale = (value: number) => number;

/** Takes an axis's values to places between `start` and `end`. */
export function scaleOf({ domain, scale }: Axis, start: number, end: number): Scale {
  return scale === 'log' ? scaleLog(domain, [start, end]) : scaleLinear(domain, [start, end]);
}

/** Enough digits to tell any ticks apart, and too few to show the rounding of binary fractions. */
const TICK_DIGITS = 13;

export const tickText = (value: number): string => formatNumber(value, TICK_DIGITS);

const linearTicks = ({ domain }: Axis, most: number): number[][] =>
  Array.from({ length: most }, (_, i) => scaleLinear(domain, [0, 1]).ticks(most - i));

/** Ratios that are spread over less than this read best at even steps. */
const NARROW_RATIO = 3;
const WITHIN_DECADES = [[1, 1.5, 2, 3, 5, 7], [1, 2, 5], [1, 3], [1]];
const DECADES_APART = [2, 3, 5, 10, 20, 50, 100];

function logTicks({ domain: [least, most] }: Axis): number[][] {
  const first = Math.floor(Math.log10(least));
  const powers = Array.from({ length: Math.ceil(Math.log10(most)) - first + 1 }, (_, i) => first + i);
  return [
    ...WITHIN_DECADES.map((steps) => powers.flatMap((power) => steps.map((step) => Number(`${step}e${power}`)))),
    ...DECADES_APART.map((step) => powers.filter((power) => power % step === 0).map((power) => Number(`1e${power}`))),
  ].map((values) => values.filter((value) => value >= least && value <= most));
}

/**
 * Round values along an axis: the fullest set, of about `count` at most, that `fits`. An axis cannot be read from
 * fewer than two, so failing that it gets two from the sparsest set that has them.
 */
export function roundTicks(axis: Axis, count: number, fits: (values: readonly number[]) => boolean): number[] {
  const wanted = Math.max(2, Math.round(count));
  const isWide = axis.scale === 'log' && axis.domain[1] / axis.domain[0] > NARROW_RATIO;
  const sets = (isWide ? logTicks(axis) : linearTicks(axis, wanted + 2)).filter(({ length }) => length > 1);
  const sparsest = sets.at(-1) ?? axis.domain;
  return (
    sets.find((values) => values.length <= wanted + 1 && fits(values)) ?? [sparsest[0], sparsest[sparsest.length - 1]]
  );
}
