// The algebra of Wilkinson and Rogers (1973), in the order that R's terms() gives (Chambers and Hastie 1992).
import type { Warning } from '../../runtime/errors.ts';
import { checkLimit, limits } from '../../runtime/limits.ts';
import { matchArguments } from '../expression/arguments.ts';
import { misplacedBarError } from '../expression/bind.ts';
import { deparse } from '../syntax/deparse.ts';
import { isComparison } from '../syntax/parse.ts';
import { type Call, errorAt, isCall, type Node, namesIn, withoutParentheses } from '../syntax/syntax.ts';

/** Ascending indices of the variables that are multiplied. */
export type Product = readonly number[];
type ProductSet = Map<string, Product>;

export interface Terms {
  /** The expressions that the terms multiply, in the order first written. */
  readonly variables: readonly Node[];
  /** Main effects first, then pairs, and so on. */
  readonly terms: readonly Product[];
  readonly intercept: boolean;
  readonly offsets: readonly Node[];
  /** The group terms, as written. */
  readonly bars: readonly Call[];
  readonly warnings: readonly Warning[];
}

/** The columns that a `.` stands for. */
type DotNames = (dot: Node) => readonly string[];

/** Where a part of the formula stands: only a part that is simply added or removed can be 0, 1 or an offset. */
type Role = 'added' | 'removed' | 'multiplied';

// Products of large sets that only repeat their terms never reach the limit on terms, so their work is bounded too.
const MAX_STEPS = 300 * limits.formulaTerms;
const FEWER_TERMS = 'Use fewer predictors or lower-order interactions.';

const union = (terms: readonly Product[]): Product => [...new Set(terms.flat())].sort((a, b) => a - b);

class Expansion {
  readonly variables: Node[] = [];
  readonly offsets = new Map<string, Node>();
  readonly bars: Call[] = [];
  readonly warnings: Warning[] = [];
  intercept = true;
  private readonly indices = new Map<string, number>();
  private readonly dotNames: DotNames;
  private steps = 0;

  constructor(dotNames: DotNames) {
    this.dotNames = dotNames;
  }

  expand(node: Node, role: Role, parent: Node = node): ProductSet {
    if (node.type === 'dot') {
      const names = this.dotNames(node);
      checkLimit(names.length, limits.formulaTerms, 'columns for . to stand for', 'Name the predictors.');
      return this.collect(names.map((name) => this.variable({ ...node, type: 'name', name })));
    }
    if (node.type === 'number') {
      if (role === 'multiplied' || (node.value !== 0 && node.value !== 1)) throw arithmeticError(node, parent);
      this.intercept = (node.value === 1) === (role === 'added');
      return new Map();
    }
    if (node.type !== 'call') return this.collect([this.variable(node)]);
    const { callee, args } = node;
    if (callee === '(' || (callee === '+' && args.length === 1)) return this.expand(args[0], role, node);
    if (callee === '-') return this.remove(node, role);
    if (callee === '|' || callee === '||') {
      if (role !== 'added' || !isCall(parent, '(')) throw misplacedBarError(node);
      this.bars.push(node);
      return new Map();
    }
    if (callee !== '+') return this.expandOther(node, role);
    const left = this.expand(args[0], role, node);
    return this.collect(this.expand(args[1], role, node).values(), left);
  }

  private expandOther(node: Call, role: Role): ProductSet {
    const { callee, args } = node;
    if (callee === '^') return this.power(node);
    if (callee === '!' && isCall(args[0], '+', '-', '*', ':')) {
      throw errorAt(node, '! would apply to all the terms that follow it. Wrap the condition: I(!x).');
    }
    if (callee === 'offset') {
      if (role !== 'added') throw errorAt(node, 'An offset can only be added to a formula: y ~ x + offset(z).');
      this.offsets.set(deparse(node), matchArguments(node, ['x'])[0]);
      return new Map();
    }
    const isMembership = callee === '%in%' && (isCall(args[1], 'c') || args[1].type === 'text');
    if (![':', '*', '/', '%in%'].includes(callee) || isMembership) return this.collect([this.variable(node)]);
    const left = [...this.expand(args[0], 'multiplied', node).values()];
    const right = [...this.expand(args[1], 'multiplied', node).values()];
    if (left.length === 1 && right.length === 1 && left[0].join() === right[0].join())
      throw arithmeticError(node, node);
    if (callee === ':') return this.cross(left, right);
    if (callee === '%in%') return this.cross(left, [union(right)]);
    if (callee === '/') return this.cross([union(left)], right, this.collect(left));
    return this.cross(left, right, this.collect([...left, ...right]));
  }

  private variable(node: Node): Product {
    const label = deparse(node);
    if (namesIn(node).length === 0) {
      const remedy = node.type === 'text' ? `Write a column's name in backticks, not quotes: \`${node.text}\`.` : '';
      throw errorAt(node, `${label} is not a predictor, since it reads no column. ${remedy || 'Remove it.'}`);
    }
    if (!this.indices.has(label)) this.indices.set(label, this.variables.push(node) - 1);
    return [this.indices.get(label) as number];
  }

  private collect(terms: Iterable<Product>, into: ProductSet = new Map()): ProductSet {
    for (const term of terms) {
      into.set(term.join(), term);
      this.steps += term.length;
      checkLimit(into.size, limits.formulaTerms, 'terms in the expanded formula', FEWER_TERMS);
      checkLimit(this.steps, MAX_STEPS, 'steps to expand the formula', FEWER_TERMS);
    }
    return into;
  }

  private cross(left: readonly Product[], right: readonly Product[], into: ProductSet = new Map()): ProductSet {
    for (const a of left) for (const b of right) this.collect([union([a, b])], into);
    return into;
  }

  private remove(node: Call, role: Role): ProductSet {
    const kept: ProductSet = node.args.length === 2 ? this.expand(node.args[0], role, node) : new Map();
    const unwanted = node.args[node.args.length - 1];
    const opposite = role === 'multiplied' ? role : role === 'added' ? 'removed' : 'added';
    const keys = [...this.expand(unwanted, opposite, node).keys()];
    if (keys.length > 0 && keys.filter((key) => kept.delete(key)).length === 0) {
      const cause = `"- ${deparse(unwanted)}" does nothing: minus removes a term, and that one is not in the model.`;
      this.warnings.push({ code: 'nothing-removed', message: `${cause} To subtract, write I(a - b).` });
    }
    return kept;
  }

  private power(node: Call): ProductSet {
    const base = [...this.expand(node.args[0], 'multiplied', node).values()];
    const order = withoutParentheses(node.args[1]);
    const isOrder = order.type === 'number' && Number.isInteger(order.value) && order.value >= 1;
    if (!isOrder || (base.length === 1 && node.args[0].type !== 'dot')) throw arithmeticError(node, node);
    let terms = this.collect(base);
    for (let k = 1; k < Math.min(order.value, base.length); k++) terms = this.cross(base, [...terms.values()]);
    return terms;
  }
}

function arithmeticError(node: Node, operation: Node): Error {
  const text = deparse(operation);
  const remedy = isCall(operation, '+', '-', '(', ':') || operation.type === 'number' ? 'I(x + 2)' : `I(${text})`;
  const cause = node.type === 'number' ? `The number ${deparse(node)} is not a term` : `${text} is not arithmetic`;
  return errorAt(node, `${cause}: in a formula, operators combine terms. For arithmetic, write ${remedy}.`);
}

/** Expands the right-hand side of a formula, in which `.` stands for `dotNames`. */
export function expandTerms(right: Node, dotNames: DotNames): Terms {
  if (right.type === 'call' && (isComparison(right) || right.callee === '&')) {
    const message = `${right.callee} would apply to the whole right-hand side. Wrap the condition: I(x > 3).`;
    if (right.args.some((side) => isCall(side, '+', '*', ':') || isComparison(side))) throw errorAt(right, message);
  }
  const expansion = new Expansion(dotNames);
  const terms = [...expansion.expand(right, 'added').values()].sort((a, b) => a.length - b.length);
  const used = union(terms);
  const renumbered = new Map(used.map((variable, index) => [variable, index]));
  return {
    variables: used.map((variable) => expansion.variables[variable]),
    terms: terms.map((term) => term.map((variable) => renumbered.get(variable) as number)),
    intercept: expansion.intercept,
    offsets: [...expansion.offsets.values()],
    bars: expansion.bars,
    warnings: expansion.warnings,
  };
}
