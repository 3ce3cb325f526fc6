import { type ErrorCode, type ErrorPlace, ExpitError } from '../../runtime/errors.ts';

/** A spot in a formula or filter. */
export interface Spot {
  readonly source: string;
  readonly position: number;
}

export interface Name extends Spot {
  readonly type: 'name';
  readonly name: string;
}

/** As in R, operators and parentheses are calls too: `-x` calls `-` with one argument. */
export interface Call extends Spot {
  readonly type: 'call';
  readonly callee: string;
  readonly args: readonly Node[];
  /** The name given to each argument, as in `ref = "a"`. */
  readonly labels: readonly (string | undefined)[];
}

export type Constant = 'TRUE' | 'FALSE' | 'NA' | 'Inf';

export type Node =
  | Name
  | Call
  | (Spot & { readonly type: 'number'; readonly value: number })
  | (Spot & { readonly type: 'text'; readonly text: string })
  | (Spot & { readonly type: 'constant'; readonly name: Constant })
  | (Spot & { readonly type: 'dot' });

/** Words that are never a column unless they are in backticks. */
export const RESERVED_WORDS: ReadonlySet<string> = new Set(['TRUE', 'FALSE', 'NA', 'Inf']);

export function placeOf({ source, position }: Spot): ErrorPlace {
  return { source, position };
}

export function errorAt(at: Spot, message: string, code: ErrorCode = 'invalid-formula'): ExpitError {
  return new ExpitError(code, message, placeOf(at));
}

export function isCall(node: Node, ...callees: string[]): node is Call & { readonly args: readonly [Node] } {
  return node.type === 'call' && callees.includes(node.callee);
}

export function withoutParentheses(node: Node): Node {
  return isCall(node, '(') ? withoutParentheses(node.args[0]) : node;
}

/** Every column name in an expression, in the order written, each with the call it is an argument of. */
export function namesIn(root: Node): { node: Name; parent: Call | null }[] {
  const found: { node: Name; parent: Call | null }[] = [];
  const visit = (node: Node, parent: Call | null): void => {
    if (node.type === 'name') found.push({ node, parent });
    else if (node.type === 'call') for (const argument of node.args) visit(argument, node);
  };
  visit(root, null);
  return found;
}
