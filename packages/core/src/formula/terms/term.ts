// The kinds of thing that a formula multiplies: numbers, factors and bases. Interactions are products of their
// columns (`columns.ts`), and a group term is some such columns with a grouping (`group-terms.ts`).
import type { Table } from '../../data/table.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { basisOf } from '../bases/bases.ts';
import type { Basis } from '../bases/basis.ts';
import { chain, type Derivative, type Differentiator } from '../expression/derivative.ts';
import type { Gaps } from '../expression/gaps.ts';
import { dropUnusedLevels, toFactor } from '../expression/levels.ts';
import { evaluateNumbers, type Numbers, type Scope, type Value } from '../expression/values.ts';
import { deparse } from '../syntax/deparse.ts';
import type { Node } from '../syntax/syntax.ts';
import type { DesignColumn, Frame } from './design.ts';
import type { Encoding, VariableEncoding } from './encoding.ts';
import { checkLevels, inKnownLevels } from './factor-levels.ts';
import type { BasisColumns, Variable } from './variables.ts';

/** A design column before it is multiplied into a term. */
export type Piece = Omit<DesignColumn, 'term'>;

/** An expression's value in some rows. */
interface Rows<Kind extends Variable> {
  readonly node: Node;
  readonly value: Kind;
}

export interface Term<Kind extends Variable = Variable> {
  /** Its state, which is plain JSON and is saved with the model, and its frame variables in the training rows. */
  learn(rows: Rows<Kind>, trials: number): [VariableEncoding, Frame['variables']];
  /** Its frame variables in new rows. A value that the state cannot code goes to `gaps`. */
  block(state: VariableEncoding, rows: Rows<Variable>, table: Table, gaps: Gaps): Frame['variables'];
  /** Every column that it can give. `first` is the index of its first variable in a frame. */
  pieces(state: VariableEncoding, first: number): Piece[];
  /** The derivative of each of its frame variables. */
  derivative(node: Node, scope: Scope, by: Differentiator): Derivative[];
}

const damaged = ({ expression }: VariableEncoding): ExpitError =>
  new ExpitError('invalid-model', `The model's record of ${expression} is damaged. Fit it again.`);

const numericTerm: Term<Numbers> = {
  learn: ({ node, value }) => [{ expression: deparse(node) }, [value.values]],
  block(state, { value }) {
    if (value.kind !== 'numeric') throw damaged(state);
    return [value.values];
  },
  pieces: ({ expression }, variable) => [{ name: expression, parts: [{ variable, level: null }] }],
  derivative: (node, scope, by) => [by.of(node, scope)],
};

/** A factor stays one variable of level indices, and its columns are indicators of them. */
const factorTerm: Term<Value> = {
  learn({ node, value }, trials) {
    const { levels, codes } = value.kind === 'categorical' ? dropUnusedLevels(value) : toFactor(value, node);
    checkLevels(node, levels, trials);
    return [{ expression: deparse(node), levels }, [codes]];
  },
  block(state, { node, value }, table, gaps) {
    if (value.kind === 'basis' || !state.levels || state.width) throw damaged(state);
    return [inKnownLevels(value, { levels: state.levels }, node, table, gaps).codes];
  },
  pieces: ({ expression, levels = [] }, variable) =>
    levels.map((text, level) => ({ name: `${expression}[${text}]`, parts: [{ variable, level }] })),
  // It has no slope, but the differentiator notes its jumps.
  derivative: numericTerm.derivative,
};

const basisTerm: Term<BasisColumns> = {
  learn: ({ node, value }) => [{ expression: deparse(node), width: value.columns.length }, value.columns],
  block(state, { value }) {
    if (value.kind !== 'basis' || value.columns.length !== state.width) throw damaged(state);
    return value.columns;
  },
  pieces: ({ expression, width = 1 }, first) =>
    Array.from({ length: width }, (_, k) => ({
      name: width > 1 ? `${expression}${k + 1}` : expression,
      parts: [{ variable: first + k, level: null }],
    })),
  derivative(node, scope, by) {
    const { x, slopes } = basisOf(node, scope) as Basis;
    const inner = by.of(x, scope);
    if (!inner) return slopes(new Float64Array()).map(() => null);
    return slopes(evaluateNumbers(x, scope)).map((slope) => chain(slope, inner));
  },
};

const TERMS: Readonly<Record<Variable['kind'], Term>> = {
  numeric: numericTerm,
  logical: factorTerm,
  categorical: factorTerm,
  basis: basisTerm,
};

/** The kind of term that a value makes in training. */
export const termFor = ({ kind }: Variable): Term => TERMS[kind];

/** The kind of term that learned a state. */
export function termOf({ levels, width }: VariableEncoding): Term {
  if (levels) return factorTerm;
  return width === undefined ? numericTerm : basisTerm;
}

/** How many variables of a frame an expression takes. */
export const frameWidth = ({ width = 1 }: VariableEncoding): number => width;

/** The expression behind each variable of a frame. */
export const frameStates = ({ variables }: Pick<Encoding, 'variables'>): VariableEncoding[] =>
  variables.flatMap((state) => Array<VariableEncoding>(frameWidth(state)).fill(state));
