import type { Warning } from '../../runtime/errors.ts';
import { checkLimit, limits } from '../../runtime/limits.ts';
import { basisOf } from '../bases/bases.ts';
import { combine } from '../expression/arithmetic.ts';
import { type Context, createScope } from '../expression/evaluate.ts';
import type { Gaps } from '../expression/gaps.ts';
import { evaluateNumbers, numeric, requireNumbers, type Value } from '../expression/values.ts';
import { errorAt, type Node } from '../syntax/syntax.ts';

export interface BasisColumns {
  readonly kind: 'basis';
  readonly columns: readonly Float64Array[];
  readonly warnings: readonly Warning[];
}

export type Variable = Value | BasisColumns;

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
  const scope = createScope(context);
  const basis = basisOf(node, scope);
  if (!basis) return evaluateRows(node, context, gaps);
  const x = evaluateNumbers(basis.x, scope);
  if (x.length !== context.table.rowCount) throw errorAt(basis.x, 'A curve needs a value that varies by row.');
  const width = basis.values(new Float64Array()).length;
  checkLimit(x.length * width, limits.designCells, 'computed values', 'Use fewer rows or a simpler curve.');
  const columns = basis.values(x);
  // Far out, the first or the last function is the one that overflows.
  for (const column of new Set([columns[0], columns[width - 1]])) gaps.scan(numeric(column), node, scope);
  return { kind: 'basis', columns, warnings: basis.warnings ?? [] };
}

/** The sum of the offsets. */
export function evaluateOffset(offsets: readonly Node[], context: Context, gaps: Gaps): Float64Array | null {
  checkLimit(offsets.length * context.table.rowCount, limits.designCells, 'rows times offsets', 'Add them up first.');
  const parts = offsets.map((node) => requireNumbers(evaluateRows(node, context, gaps), node));
  return parts.length === 0 ? null : parts.reduce((sum, part) => combine('+', sum, part));
}
