// Forward-mode differentiation of a formula's expressions (Griewank and Walther 2008). Finite differences
// would step out of the domain of log(x) near zero, and take a jump at x = 3 for a very steep slope.

import { cos, exp, log, pow, sin } from '../../numeric/elementary.ts';
import { type Call, isCall, type Node, namesIn } from '../syntax/syntax.ts';
import { matchArguments } from './arguments.ts';
import { commonLength, convertToNumbers, rowMask, type Scope } from './values.ts';

/** One entry for each row, or one for all rows. Null is zero everywhere. */
export type Derivative = Float64Array | null;

type Rule = (a: number, b: number, result: number) => number;

const one: Rule = () => 1;
const reciprocal = (factor: number): Rule[] => [(x) => factor / x];

/** The partial derivative in each of a call's arguments. */
const RULES: ReadonlyMap<string, readonly Rule[]> = new Map(
  Object.entries<readonly Rule[]>({
    '(': [one],
    I: [one],
    numeric: [one],
    'as.numeric': [one],
    '+': [one, one],
    '-': [one, () => -1],
    '*': [(_, b) => b, (a) => a],
    '/': [(_, b) => 1 / b, (_, b, result) => -result / b],
    '^': [(a, b) => (b === 0 ? 0 : b * pow(a, b - 1)), (a, _, result) => (result === 0 ? 0 : result * log(a))],
    '%%': [one, (a, b) => -Math.floor(a / b)],
    log2: reciprocal(Math.LOG2E),
    log10: reciprocal(Math.LOG10E),
    log1p: [(x) => 1 / (1 + x)],
    exp: [exp],
    expm1: [exp],
    sqrt: [(_, __, result) => 0.5 / result],
    abs: [Math.sign],
    sin: [cos],
    cos: [(x) => -sin(x)],
    tan: [(_, __, result) => 1 + result * result],
    qlogis: [(p) => 1 / (p * (1 - p))],
    plogis: [(_, __, result) => result * (1 - result)],
  }),
);
const STEPS = ['%/%', 'sign', 'floor', 'ceiling', 'trunc', 'round', 'as.integer'];
const CONSTANTS = ['mean', 'median', 'sd', 'min', 'max'];

function eachRow(inputs: Float64Array[], rule: (...values: number[]) => number): Float64Array {
  const [a, b = a, c = a] = inputs;
  const out = new Float64Array(commonLength(...inputs));
  for (let i = 0; i < out.length; i++) out[i] = rule(a[i & rowMask(a)], b[i & rowMask(b)], c[i & rowMask(c)]);
  return out;
}

/** A branch that is not taken, or an input that does not move, counts for nothing even where it is not finite. */
export const chain = (outer: Float64Array, inner: Float64Array): Float64Array =>
  eachRow([outer, inner], (a, b) => (a === 0 || b === 0 ? 0 : a * b));

export function addUp(parts: readonly Derivative[]): Derivative {
  return parts.reduce((a, b) => (a && b ? eachRow([a, b], (x, y) => x + y) : (a ?? b)), null);
}

/** Differentiates expressions with respect to one column. */
export class Differentiator {
  /** Whether the column also acts through a condition or a rounding, whose jumps no slope shows. */
  hasJumps = false;
  readonly #name: string;

  constructor(name: string) {
    this.#name = name;
  }

  of(node: Node, scope: Scope): Derivative {
    if (!this.#reads(node) || isCall(node, ...CONSTANTS)) return null;
    if (node.type !== 'call') return Float64Array.of(1);
    if (STEPS.includes(node.callee) || scope.evaluate(node).kind !== 'numeric') {
      this.hasJumps ||= !['is.na', 'is.finite'].includes(node.callee);
      return null;
    }
    const terms = this.#partials(node, scope).map(([argument, partial]) => {
      const inner = this.of(argument, scope);
      return inner && chain(partial(), inner);
    });
    return addUp(terms);
  }

  #reads(node: Node): boolean {
    return namesIn(node).some((use) => use.node.name === this.#name);
  }

  #partials(call: Call, scope: Scope): [Node, () => Float64Array][] {
    const { callee, args } = call;
    const values = (node: Node): Float64Array => convertToNumbers(scope.evaluate(node), node);
    if (callee === '-' && args.length === 1) return [[args[0], () => Float64Array.of(-1)]];
    if (callee === 'scale') {
      const [x] = matchArguments(call, ['x', 'center', 'scale']);
      return [[x, () => Float64Array.of(1 / scope.constants(call, 2, () => [])[1])]];
    }
    if (callee === 'log') {
      const [x, base] = matchArguments(call, ['x', 'base']);
      const divisor = base ? log(values(base)[0]) : 1;
      return [[x, () => values(x).map((value) => 1 / (value * divisor))]];
    }
    if (callee === 'ifelse') {
      const [test, yes, no] = matchArguments(call, ['test', 'yes', 'no']);
      this.of(test, scope);
      return [yes, no].map((branch) => [
        branch,
        () => values(test).map((holds) => +((holds !== 0) === (branch === yes))),
      ]);
    }
    if (callee === 'pmin' || callee === 'pmax') {
      // At a corner, the arguments that tie share the slope.
      const isChosen = args.map((argument) => eachRow([values(argument), values(call)], (a, b) => +(a === b)));
      const ties = addUp(isChosen) as Float64Array;
      return args.map((argument, k) => [argument, () => eachRow([isChosen[k], ties], (a, b) => a / b)]);
    }
    const inputs = (): Float64Array[] => [values(args[0]), values(args[1] ?? args[0]), values(call)];
    return args.map((argument, k) => [argument, () => eachRow(inputs(), RULES.get(callee)?.[k] ?? (() => Number.NaN))]);
  }
}
