// Orthonormal polynomials by the three-term recurrence (Forsythe 1957), which are the columns of R's poly().
import { checkLimit, limits } from '../../runtime/limits.ts';
import { fixedNumber, matchArguments } from '../expression/arguments.ts';
import { combine, combineWith } from '../expression/arithmetic.ts';
import { mean, type Sample, sampleOf } from '../expression/summaries.ts';
import { evaluateNumbers, type Scope } from '../expression/values.ts';
import { deparse } from '../syntax/deparse.ts';
import { type Call, errorAt, type Node } from '../syntax/syntax.ts';
import type { Basis } from './basis.ts';

/** The next polynomial, not yet divided by its norm. */
function recur(
  x: Float64Array,
  center: number,
  current: Float64Array,
  norm: number,
  previous: Float64Array,
): Float64Array {
  const next = new Float64Array(x.length);
  for (let i = 0; i < x.length; i++) next[i] = (x[i] - center) * current[i] - norm * previous[i];
  return next;
}

/** The constant's norm, then a centre and a norm for each degree. */
function learnRecurrence(sample: Sample, degree: number): number[] {
  const { values, counts, total } = sample;
  const middle = mean(sample);
  let norm = Math.sqrt(total);
  const constants = [norm];
  let previous: Float64Array = new Float64Array(values.length);
  let current: Float64Array = new Float64Array(values.length).fill(1 / norm);
  for (let k = 0; k < degree; k++) {
    let shift = 0;
    for (let i = 0; i < values.length; i++) shift += counts[i] * (values[i] - middle) * current[i] * current[i];
    const next = recur(values, middle + shift, current, norm, previous);
    let squares = 0;
    for (let i = 0; i < values.length; i++) squares += counts[i] * next[i] * next[i];
    norm = Math.sqrt(squares);
    constants.push(middle + shift, norm);
    [previous, current] = [current, combineWith('/', next, norm)];
  }
  return constants;
}

function checkDistinct({ values }: Sample, degree: number, call: Call, x: Node): void {
  const distinct = new Set<number>();
  for (let i = 0; i < values.length; i++) if (distinct.add(values[i]).size > degree) return;
  const cause = `${deparse(call)} needs over ${degree} distinct values, and ${deparse(x)} has ${distinct.size}.`;
  throw errorAt(call, `${cause} Lower the degree.`, 'invalid-predictor');
}

/** The polynomials at `x`, from degree 0, after a column of zeros that starts the recurrence. */
function polynomials(x: Float64Array, constants: readonly number[]): Float64Array[] {
  const columns: Float64Array[] = [new Float64Array(x.length), new Float64Array(x.length).fill(1 / constants[0])];
  for (let k = 0; 2 * k + 2 < constants.length; k++) {
    const next = recur(x, constants[2 * k + 1], columns[k + 1], constants[2 * k], columns[k]);
    columns.push(combineWith('/', next, constants[2 * k + 2]));
  }
  return columns;
}

/** By the product rule, the slopes obey the same recurrence with the polynomial itself added. */
function polynomialSlopes(x: Float64Array, constants: readonly number[]): Float64Array[] {
  const values = polynomials(x, constants);
  const slopes = [values[0], values[0]];
  for (let k = 0; 2 * k + 2 < constants.length; k++) {
    const next = recur(x, constants[2 * k + 1], slopes[k + 1], constants[2 * k], slopes[k]);
    slopes.push(combineWith('/', combine('+', next, values[k + 1]), constants[2 * k + 2]));
  }
  return slopes;
}

export function poly(call: Call, scope: Scope): Basis {
  const [x, degreeOption, raw] = matchArguments(call, ['x', 'degree', 'raw']);
  const degree = degreeOption ? fixedNumber(degreeOption, scope) : 1;
  if (!Number.isInteger(degree) || degree < 1) throw errorAt(call, 'The degree must be a whole number from 1.');
  checkLimit(degree, limits.polyDegree, 'degrees in poly()', 'Lower the degree.');
  if (raw && fixedNumber(raw, scope) !== 0) {
    const powers = Array.from({ length: degree }, (_, k) => k + 1);
    return {
      x,
      values: (at) => powers.map((power) => combineWith('^', at, power)),
      slopes: (at) => powers.map((power) => combineWith('*', combineWith('^', at, power - 1), power)),
    };
  }
  const constants = scope.constants(call, 2 * degree + 1, () => {
    const sample = sampleOf(evaluateNumbers(x, scope), x, scope);
    checkDistinct(sample, degree, call, x);
    return learnRecurrence(sample, degree);
  });
  return {
    x,
    values: (at) => polynomials(at, constants).slice(2),
    slopes: (at) => polynomialSlopes(at, constants).slice(2),
  };
}
