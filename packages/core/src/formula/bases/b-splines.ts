// The bases of R's bs() and ns() (Hastie 1992, in Statistical Models in S, chapter 7). We depart from R in merging
// tied knots, where it keeps them and so lets the curve break.
import { extent } from '../../numeric/statistics.ts';
import { checkLimit, limits } from '../../runtime/limits.ts';
import { fixedNumber, matchArguments } from '../expression/arguments.ts';
import { quantiles, restrict, type Sample } from '../expression/summaries.ts';
import type { Scope } from '../expression/values.ts';
import { type Call, errorAt, type Node } from '../syntax/syntax.ts';
import type { Basis } from './basis.ts';
import { checkWithinData, knotList, learnKnots, wholeNumber } from './knots.ts';
import { addScaled, origin, type Pieces, type Polynomial, piecewise, timesLine, withLinearTails } from './piecewise.ts';

type Arguments = Readonly<Record<'x', Node> & Partial<Record<'df' | 'knots' | 'intercept' | 'boundary', Node>>>;

/** Every B-spline of a degree, by the recurrence of Cox (1972) and de Boor (1972). The end pieces are continued. */
function bSplines(knots: readonly number[], degree: number): Pieces {
  const last = knots.length - 1;
  const padded = [...Array(degree).fill(knots[0]), ...knots, ...Array(degree).fill(knots[last])];
  return Array.from({ length: last + 2 }, (_, piece) => {
    const interval = degree + Math.min(Math.max(0, piece - 1), last - 1);
    const from = origin(knots, piece);
    let splines: Polynomial[] = padded.slice(1).map((_, i) => (i === interval ? [1] : []));
    for (let order = 1; order <= degree; order++) {
      const lower = splines;
      // A line that is 0 at one knot and 1 at another, times a spline that may be zero on this piece.
      const ramp = (spline: Polynomial, zeroAt: number, oneAt: number): Polynomial =>
        spline.length === 0 ? [] : timesLine(spline, from - padded[zeroAt], padded[oneAt] - padded[zeroAt]);
      splines = lower
        .slice(1)
        .map((next, i) => addScaled(ramp(lower[i], i, i + order), ramp(next, i + order + 1, i + 1), 1));
    }
    return splines;
  });
}

/**
 * The combinations of the functions that have no curvature at either end. One Householder reflection for each end
 * gathers its curvature into one function, which is dropped; the signs are LINPACK's, as in R.
 */
function withoutEndCurvature(pieces: Pieces): Pieces {
  return [0, pieces.length - 1].reduce((remaining, end) => {
    const curvatures = remaining[end].map((polynomial) => polynomial[2] ?? 0);
    const largest = Math.max(...curvatures.map(Math.abs));
    const scaled = curvatures.map((value) => value / largest);
    const length = Math.sqrt(scaled.reduce((sum, value) => sum + value * value, 0)) * (scaled[0] < 0 ? -1 : 1);
    const normal = scaled.map((value, j) => value / length + (j === 0 ? 1 : 0));
    return remaining.map((functions) => {
      const along = functions.reduce((sum, polynomial, j) => addScaled(sum, polynomial, normal[j]), []);
      return functions.map((polynomial, j) => addScaled(polynomial, along, -normal[j] / normal[0])).slice(1);
    });
  }, pieces);
}

/** The knots and B-splines of a call. With no inner knots and no intercept, its basis has `leastDf` columns. */
function readSplines(
  call: Call,
  { x, df, knots: list, intercept, boundary }: Arguments,
  scope: Scope,
  degree: number,
  leastDf: number,
): ReturnType<typeof learnKnots> & { pieces: Pieces } {
  const hasIntercept = intercept !== undefined && fixedNumber(intercept, scope) !== 0;
  const given = list && knotList(list, scope);
  const ends = boundary && knotList(boundary, scope);
  if (boundary && ends && !(ends.length === 2 && ends[0] < ends[1])) {
    throw errorAt(boundary, 'Give two different boundary knots, as in Boundary.knots = c(20, 80).');
  }
  const plainDf = leastDf + Number(hasIntercept);
  const inner = given?.length ?? (df ? wholeNumber(df, scope, plainDf, `The df of ${call.callee}()`) - plainDf : 0);
  const place = (sample: Sample): number[] => {
    const [low, high] = ends ?? extent(sample.values);
    if (list && given) {
      checkWithinData(given, sample, x, list);
      if (given.some((knot) => knot < low || knot > high)) {
        throw errorAt(list, `The knots must lie between the boundary knots, ${low} and ${high}.`);
      }
      return [low, ...given, high];
    }
    const inside = restrict(sample, (value) => value >= low && value <= high);
    if (inside.total === 0) throw errorAt(call, `No row lies between the boundary knots, ${low} and ${high}.`);
    const shares = Array.from({ length: inner }, (_, k) => (k + 1) / (inner + 1));
    return [low, ...quantiles(inside, shares), high];
  };
  const learned = learnKnots(call, x, scope, { count: inner + 2, least: 2 }, place);
  const pieces = bSplines(learned.knots, degree).map((functions) => functions.slice(hasIntercept ? 0 : 1));
  return { ...learned, pieces };
}

export function bs(call: Call, scope: Scope): Basis {
  const parameters = ['x', 'df', 'knots', 'degree', 'intercept', 'Boundary.knots'];
  const [x, df, list, degreeOption, intercept, boundary] = matchArguments(call, parameters);
  const degree = degreeOption ? wholeNumber(degreeOption, scope, 1, 'The degree') : 3;
  checkLimit(degree, limits.splineDegree, 'degrees in bs()', 'Lower the degree, and add knots.');
  const given = { x, df, knots: list, intercept, boundary };
  const { knots, pieces, warnings } = readSplines(call, given, scope, degree, degree);
  return { x, warnings, ...piecewise(knots, pieces) };
}

export function ns(call: Call, scope: Scope): Basis {
  const [x, df, list, intercept, boundary] = matchArguments(call, ['x', 'df', 'knots', 'intercept', 'Boundary.knots']);
  const { knots, pieces, warnings } = readSplines(call, { x, df, knots: list, intercept, boundary }, scope, 3, 1);
  return { x, warnings, ...piecewise(knots, withLinearTails(withoutEndCurvature(pieces))) };
}
