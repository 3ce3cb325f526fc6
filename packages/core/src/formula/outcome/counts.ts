import type { Table } from '../../data/table.ts';
import type { ExpitError } from '../../runtime/errors.ts';
import { combine } from '../expression/arithmetic.ts';
import type { Context } from '../expression/evaluate.ts';
import { type Gaps, rowError } from '../expression/gaps.ts';
import type { Value } from '../expression/values.ts';
import { deparse } from '../syntax/deparse.ts';
import { errorAt, isCall, type Node } from '../syntax/syntax.ts';
import { evaluateRows } from '../terms/variables.ts';

/** The left-hand side and the weights, before it is known which value is the event. */
export interface Response {
  /** One value per row, or the two columns of `cbind()`. */
  readonly outcome: Value | { readonly kind: 'counts'; readonly columns: readonly Float64Array[] };
  readonly weights: Float64Array | null;
  /** The trials in each row; null when each row is one. */
  readonly trials: Float64Array | null;
}

type CountCode = 'invalid-outcome' | 'invalid-weights';

const FRACTION_REMEDIES: Readonly<Record<CountCode, string>> = {
  'invalid-outcome': 'Write cbind(successes, failures) with whole numbers.',
  'invalid-weights':
    'Weights are frequencies: how many times a row occurred. Fractional ones are usually survey weights: give them as sampling weights instead.',
};

function countError(code: CountCode, node: Node, table: Table, row: number, count: number): ExpitError {
  let remedy = FRACTION_REMEDIES[code];
  if (count < 0) remedy = 'A count cannot be negative. Correct the value.';
  if (count > Number.MAX_SAFE_INTEGER) remedy = 'That is too large to be a count. Correct the value.';
  return rowError(code, table, row, node, (where) => `${deparse(node)} is ${count} in ${where}. ${remedy}`);
}

/** Whole numbers from 0. Rounding error, as in `p * n`, is forgiven. */
function evaluateCounts(node: Node, code: CountCode, context: Context, gaps: Gaps): Float64Array {
  const value = evaluateRows(node, context, gaps);
  if (value.kind === 'categorical')
    throw errorAt(node, `${deparse(node)} holds categories. Counts must be numbers.`, code);
  const { values } = value;
  const counts = new Float64Array(values.length);
  const invalid: number[] = [];
  for (let i = 0; i < values.length; i++) {
    const count = Math.round(values[i]);
    counts[i] = Math.abs(count);
    if (count < 0 || count > Number.MAX_SAFE_INTEGER || Math.abs(values[i] - count) > 1e-7) {
      invalid.push(i);
      counts[i] = Number.NaN;
    }
  }
  gaps.addFault(invalid, (row) => countError(code, node, context.table, row, values[row]));
  return counts;
}

export function evaluateResponse(left: Node, weightsNode: Node | null, context: Context, gaps: Gaps): Response {
  const weights = weightsNode && evaluateCounts(weightsNode, 'invalid-weights', context, gaps);
  const weighted = { ...context, counts: weights };
  if (!isCall(left, 'cbind')) return { outcome: evaluateRows(left, weighted, gaps), weights, trials: weights };
  const sides: readonly Node[] = left.args;
  if (sides.length !== 2)
    throw errorAt(left, 'cbind() takes two counts: cbind(successes, failures).', 'invalid-outcome');
  const columns = sides.map((side) => evaluateCounts(side, 'invalid-outcome', weighted, gaps));
  const total = combine('+', columns[0], columns[1]);
  return { outcome: { kind: 'counts', columns }, weights, trials: weights ? combine('*', total, weights) : total };
}
