// Restricted cubic splines, with the knots and scaling of Harrell (2015), Regression Modeling Strategies, sections
// 2.4.5 and 2.4.6, and the treatment of ties that his R package Hmisc documents.
import { extent } from '../../numeric/statistics.ts';
import { fixedList, matchArguments } from '../expression/arguments.ts';
import { quantiles, restrict, type Sample, tally } from '../expression/summaries.ts';
import type { Scope } from '../expression/values.ts';
import { type Call, errorAt } from '../syntax/syntax.ts';
import type { Basis } from './basis.ts';
import { checkWithinData, knotList, learnKnots, wholeNumber } from './knots.ts';
import { addScaled, origin, type Pieces, type Polynomial, piecewise, timesLine, withLinearTails } from './piecewise.ts';

const DEFAULT_KNOTS = 5;
const LEAST_KNOTS = 3;
/** An end value with this share of the rows, such as no cigarettes a day, is a heap that would draw knots to it. */
const HEAP_SHARE = 0.05;
/** In a sample smaller than this, the outer knots are the fifth value from each end. */
const SMALL_SAMPLE = 100;

function placeKnots(sample: Sample, count: number): number[] {
  const { values, counts, total } = tally(sample);
  const last = values.length - 1;
  if (last - 1 <= count) return Array.from(values.subarray(1, last));
  const isHeap = (i: number): boolean => counts[i] / total >= HEAP_SHARE;
  const hasInnerHeap = counts.some((_, i) => i > 0 && i < last && isHeap(i));
  // Beside a heap at an end, the next value is a knot, and the others are placed among the values past it.
  const low = isHeap(0) && !hasInnerHeap ? [values[1]] : [];
  const high = isHeap(last) && !hasInnerHeap ? [values[last - 1]] : [];
  const rest = restrict(sample, (value) => !(value <= low[0] || value >= high[0]));
  const free = count - low.length - high.length;
  const tail = count === 3 ? 0.1 : count < 7 ? 0.05 : 0.025;
  const first = free < 3 ? 0.5 : tail;
  const shares = Array.from({ length: free }, (_, k) => first + (k * (1 - tail - first)) / Math.max(1, free - 1));
  if (free > 1 && rest.total > 5 && rest.total < SMALL_SAMPLE) {
    const fifth = 4 / (rest.total - 1);
    if (low.length === 0) shares[0] = fifth;
    if (high.length === 0) shares[free - 1] = 1 - fifth;
  }
  return [...low, ...quantiles(rest, shares), ...high];
}

/** x itself, then a truncated cube for each knot but the last two, which are used to straighten the far tail. */
function restrictedCubes(knots: readonly number[]): Pieces {
  const last = knots.length - 1;
  const span = knots[last] - knots[0];
  const gap = knots[last] - knots[last - 1];
  return Array.from({ length: last + 2 }, (_, piece) => {
    const from = origin(knots, piece);
    // Dividing by the span twice puts every column in the units of x.
    const cube = (k: number): Polynomial =>
      k < piece ? [span, span, 1].reduce<Polynomial>((power, by) => timesLine(power, from - knots[k], by), [1]) : [];
    const bends = knots.slice(0, -2).map((knot, k) => {
      const bent = addScaled(cube(k), cube(last - 1), -(knots[last] - knot) / gap);
      return addScaled(bent, cube(last), (knots[last - 1] - knot) / gap);
    });
    return [[from, 1], ...bends];
  });
}

export const restrictedCubicBasis = (knots: readonly number[]): Pick<Basis, 'values' | 'slopes'> =>
  piecewise(knots, withLinearTails(restrictedCubes(knots)));

export function rcs(call: Call, scope: Scope): Basis {
  const labels = call.labels.map((label) => (label === 'parms' || label === 'nk' ? 'knots' : label));
  const [x, option] = matchArguments({ ...call, labels }, ['x', 'knots']);
  const given = option && fixedList(option, scope).length > 1 ? knotList(option, scope) : null;
  if (given && new Set(given).size < LEAST_KNOTS) throw errorAt(option, 'rcs() needs three different knots or more.');
  const count =
    given?.length ?? (option ? wholeNumber(option, scope, LEAST_KNOTS, 'The number of knots') : DEFAULT_KNOTS);
  const { knots, warnings } = learnKnots(call, x, scope, { count, least: 2 }, (sample) => {
    if (given) checkWithinData(given, sample, x, option);
    const placed = given ?? placeKnots(sample, count);
    // Two knots leave only the straight line, wherever they lie.
    return new Set(placed).size < 2 ? extent(sample.values) : placed;
  });
  return { x, warnings, ...restrictedCubicBasis(knots) };
}
