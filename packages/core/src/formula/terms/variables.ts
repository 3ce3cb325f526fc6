import { checkLimit, limits } from '../../runtime/limits.ts';
import { combine } from '../expression/arithmetic.ts';
import { type Context, createScope } from '../expression/evaluate.ts';
import type { Gaps } from '../expression/gaps.ts';
import { numeric, requireNumbers, type Value } from '../expression/values.ts';
import { errorAt, isCall, type Node } from '../syntax/syntax.ts';
import { polyColumns } from './poly.ts';

export type Variable = Value | { readonly kind: 'poly'; readonly columns: readonly Float64Array[] };

/** An expression's value in every row. Rows where it has none go to `gaps`. */
export function evaluateRows(node: Node, context: Context, gaps: Gaps): Value {
  const scope = createScope(context);
  const { rowCount } = context.table;
  let value = scope.evaluate(node);
  if (value.kind === 'categorical') {
    if (value.codes.length !== rowCount) value = { ...value, codes: new Int32Array(rowCount).fill(value.codes[0]) };
  } else if (value.values.length !== rowCount) {
    value = { kind: value.kind, values: new Float64Array(rowCount).fill(value.values[0]) };
  }
  gaps.scan(value, node, scope);
  return value;
}

export function evaluateVariable(node: Node, context: Context, gaps: Gaps): Variable {
  if (!isCall(node, 'poly')) return evaluateRows(node, context, gaps);
  const scope = createScope(context);
  const { x, columns } = polyColumns(node, scope);
  if (columns[0].length !== context.table.rowCount) throw errorAt(x, 'poly() needs a value that varies by row.');
  // The highest power is the first to overflow.
  gaps.scan(numeric(columns[columns.length - 1]), node, scope);
  return { kind: 'poly', columns };
}

/** The sum of the offsets. */
export function evaluateOffset(offsets: readonly Node[], context: Context, gaps: Gaps): Float64Array | null {
  checkLimit(offsets.length * context.table.rowCount, limits.designCells, 'rows times offsets', 'Add them up first.');
  const parts = offsets.map((node) => requireNumbers(evaluateRows(node, context, gaps), node));
  return parts.length === 0 ? null : parts.reduce((sum, part) => combine('+', sum, part));
}
