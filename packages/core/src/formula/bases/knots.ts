import { extent } from '../../numeric/statistics.ts';
import type { Warning } from '../../runtime/errors.ts';
import { checkLimit, limits } from '../../runtime/limits.ts';
import { fixedList, fixedNumber } from '../expression/arguments.ts';
import { numberLevel } from '../expression/levels.ts';
import { type Sample, sampleOf } from '../expression/summaries.ts';
import { evaluateNumbers, type Scope } from '../expression/values.ts';
import { deparse } from '../syntax/deparse.ts';
import { type Call, errorAt, type Node } from '../syntax/syntax.ts';

/** An argument that must be a whole number from `least`. */
export function wholeNumber(node: Node, scope: Scope, least: number, what: string): number {
  const value = fixedNumber(node, scope);
  if (Number.isInteger(value) && value >= least) return value;
  throw errorAt(node, `${what} must be a whole number from ${least}.`);
}

export function knotList(node: Node, scope: Scope): number[] {
  const knots = fixedList(node, scope);
  if (!knots.every(Number.isFinite)) throw errorAt(node, 'Give the knots as numbers, as in c(30, 50, 70).');
  return (knots as number[]).sort((a, b) => a - b);
}

/** Past the last row, a knot's part of the curve would rest on no data. */
export function checkWithinData(knots: readonly number[], { values }: Sample, x: Node, list: Node): void {
  const [least, greatest] = extent(values);
  const stray = knots.find((knot) => knot < least || knot > greatest);
  if (stray === undefined) return;
  const range = `${deparse(x)} runs from ${numberLevel(least)} to ${numberLevel(greatest)}`;
  throw errorAt(list, `The knot ${stray} is outside the data: ${range}. Move it or remove it.`, 'invalid-predictor');
}

/**
 * A spline's knots in rising order, the outer ones included: those stored, or else those that `place` gives, with
 * ties merged. `count` were asked for, and the spline needs `least`.
 */
export function learnKnots(
  call: Call,
  x: Node,
  scope: Scope,
  { count, least }: Readonly<Record<'count' | 'least', number>>,
  place: (sample: Sample) => number[],
): { knots: readonly number[]; warnings: Warning[] } {
  checkLimit(count, limits.splineKnots, `knots in ${call.callee}()`, 'Three to seven are usually enough.');
  const learn = (): number[] => {
    const knots = [...new Set(place(sampleOf(evaluateNumbers(x, scope), x, scope)))].sort((a, b) => a - b);
    if (knots.length >= least) return knots;
    const cause = `${deparse(x)} has too many ties or too few distinct values for the knots of ${deparse(call)}.`;
    throw errorAt(call, `${cause} List the knots yourself, or use it as a number or a factor.`, 'invalid-predictor');
  };
  const isUsable = (knots: readonly number[]): boolean =>
    knots.length >= least && knots.length <= count && knots.every((knot, i) => i === 0 || knot > knots[i - 1]);
  const knots = scope.constants(call, isUsable, learn);
  if (knots.length === count) return { knots, warnings: [] };
  const merged = `Tied knots of ${deparse(call)} were merged, which leaves ${knots.length} of ${count}`;
  const isStraight = knots.length === 2 && call.callee !== 'bs';
  const consequence = isStraight ? ' That is a straight line. For a curve, list the knots yourself.' : '';
  const message = `${merged}: at ${knots.map((knot) => +knot.toPrecision(6)).join(', ')}.${consequence}`;
  return { knots, warnings: [{ code: 'tied-knots', message }] };
}
