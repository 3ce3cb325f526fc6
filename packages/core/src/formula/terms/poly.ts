// Orthonormal polynomials by the three-term recurrence (Forsythe 1957), which are the columns of R's poly().
import { checkLimit, limits } from '../../runtime/limits.ts';
import { fixedNumber, matchArguments } from '../expression/arguments.ts';
import { combineWith } from '../expression/arithmetic.ts';
import { mean, type Sample, sampleOf } from '../expression/summaries.ts';
import { evaluateNumbers, type Scope } from '../expression/values.ts';
import { deparse } from '../syntax/deparse.ts';
import { type Call, errorAt, type Node } from '../syntax/syntax.ts';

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

/** The columns of a `poly()` call, and the argument that they are powers of. */
export function polyColumns(call: Call, scope: Scope): { x: Node; columns: Float64Array[] } {
  const [x, degreeOption, raw] = matchArguments(call, ['x', 'degree', 'raw']);
  const degree = degreeOption ? fixedNumber(degreeOption, scope) : 1;
  if (!Number.isInteger(degree) || degree < 1) throw errorAt(call, 'The degree must be a whole number from 1.');
  checkLimit(degree, limits.polyDegree, 'degrees in poly()', 'Lower the degree.');
  const values = evaluateNumbers(x, scope);
  if (raw && fixedNumber(raw, scope) !== 0) {
    return { x, columns: Array.from({ length: degree }, (_, k) => combineWith('^', values, k + 1)) };
  }
  const constants = scope.constants(call, 2 * degree + 1, () => {
    const sample = sampleOf(values, x, scope);
    checkDistinct(sample, degree, call, x);
    return learnRecurrence(sample, degree);
  });
  const columns: Float64Array[] = [
    new Float64Array(values.length),
    new Float64Array(values.length).fill(1 / constants[0]),
  ];
  for (let k = 0; k < degree; k++) {
    const next = recur(values, constants[2 * k + 1], columns[k + 1], constants[2 * k], columns[k]);
    columns.push(combineWith('/', next, constants[2 * k + 2]));
  }
  return { x, columns: columns.slice(2) };
}
