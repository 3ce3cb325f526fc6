import { findColumn } from '../../data/find-column.ts';
import type { Table } from '../../data/table.ts';
import { checkLimit, limits } from '../../runtime/limits.ts';
import { chargeWork } from '../../runtime/monitor.ts';
import { deparse } from '../syntax/deparse.ts';
import { type Call, type Constant, errorAt, type Node, placeOf } from '../syntax/syntax.ts';
import type { LearnedConstants } from '../terms/encoding.ts';
import { FUNCTIONS } from './functions.ts';
import { applyOperator } from './operators.ts';
import { logical, numeric, type Scope, type Value } from './values.ts';

/** The constants of each call, by its text. Training adds to it. */
export type ConstantStore = Map<string, readonly number[]>;

const toStore = (constants: readonly LearnedConstants[]): ConstantStore =>
  new Map(constants.map(({ call, values }) => [call, values]));

export const fromStore = (store: ConstantStore): LearnedConstants[] =>
  Array.from(store, ([call, values]) => ({ call, values }));

/** The rows that expressions are evaluated on. */
export interface Context extends Pick<Scope, 'table' | 'training' | 'filtering' | 'counts'> {
  readonly store: ConstantStore;
}

export function trainingContext(table: Table, store: ConstantStore = new Map()): Context {
  return { table, training: true, counts: null, store };
}

/** For a fitted model's expressions, which keep the constants that they learned. */
export function fittedContext(table: Table, constants: readonly LearnedConstants[]): Context {
  return { table, training: false, counts: null, store: toStore(constants) };
}

const CONSTANTS: Readonly<Record<Constant, Value>> = {
  TRUE: logical(Float64Array.of(1)),
  FALSE: logical(Float64Array.of(0)),
  NA: logical(Float64Array.of(Number.NaN)),
  Inf: numeric(Float64Array.of(Number.POSITIVE_INFINITY)),
};

function leafValue(node: Exclude<Node, Call>, table: Table): Value {
  if (node.type === 'name') return findColumn(table, node.name, placeOf(node));
  if (node.type === 'number') return numeric(Float64Array.of(node.value));
  if (node.type === 'text') return { kind: 'categorical', codes: Int32Array.of(0), levels: [node.text] };
  if (node.type === 'constant') return CONSTANTS[node.name];
  throw errorAt(node, 'A . stands for all the other columns, and only as a term: y ~ . or y ~ .^2.');
}

/** A scope for one expression. It keeps the value of each part, so that a bad row can be traced to its cause. */
export function createScope(context: Context): Scope {
  const { table, training, store } = context;
  const known = new Map<Node, Value>();
  let cells = 0;
  const evaluate = (node: Node): Value => {
    let value = known.get(node);
    if (value) return value;
    if (node.type === 'call') {
      cells += table.rowCount;
      checkLimit(cells, limits.designCells, 'values in one expression', 'Compute it as a column of the data.');
      chargeWork(table.rowCount);
      value = (FUNCTIONS.get(node.callee) ?? applyOperator)(node, scope);
    } else value = leafValue(node, table);
    known.set(node, value);
    return value;
  };
  const constants: Scope['constants'] = (call, shape, learn) => {
    const text = deparse(call);
    const values = store.get(text) ?? (training ? learn() : []);
    if (typeof shape === 'number' ? values.length !== shape : !shape(values))
      throw errorAt(call, `The model lacks the constants of ${text}. Fit it again.`, 'invalid-model');
    if (!values.every(Number.isFinite)) {
      throw errorAt(call, `${text} cannot be computed: the values are too extreme. Rescale them.`, 'invalid-predictor');
    }
    store.set(text, values);
    return values;
  };
  const scope: Scope = { ...context, evaluate, constants };
  return scope;
}
