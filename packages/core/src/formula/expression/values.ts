import type { CategoricalColumn, NumericColumn, Table } from '../../data/table.ts';
import { deparse } from '../syntax/deparse.ts';
import { type Call, errorAt, type Node } from '../syntax/syntax.ts';

export type Numbers = Pick<NumericColumn, 'kind' | 'values'>;
export type Factor = Pick<CategoricalColumn, 'kind' | 'codes' | 'levels' | 'levelValues'>;

/** An expression's value: one entry per row, or a single entry that stands for every row. */
export type Value = Numbers | Factor;

/** What an expression is evaluated in. */
export interface Scope {
  readonly table: Table;
  /** False for new data, whose levels say nothing about whether the formula is right. */
  readonly training: boolean;
  /** In a filter, a comparison with a level that no row has would quietly keep every row or none. */
  readonly filtering?: boolean;
  /** How many times each row counts in what a call learns; null for once. */
  readonly counts: Float64Array | null;
  readonly evaluate: (node: Node) => Value;
  /**
   * The constants of a call: stored ones, or else those that `learn` takes from the training rows. `shape` is their
   * number, or a test of them.
   */
  readonly constants: (
    call: Call,
    shape: number | ((values: readonly number[]) => boolean),
    learn: () => number[],
  ) => readonly number[];
}

export const numeric = (values: Float64Array): Numbers => ({ kind: 'numeric', values });
export const logical = (values: Float64Array): Numbers => ({ kind: 'logical', values });

/** `values[row & rowMask(values)]` reads a single entry for every row, with no branch in the loop. */
export const rowMask = ({ length }: ArrayLike<number>): number => (length === 1 ? 0 : -1);

export function commonLength(...arrays: ArrayLike<number>[]): number {
  return arrays.find(({ length }) => length !== 1)?.length ?? 1;
}

/** The number that a text spells, with true and false as 1 and 0; NaN if none. */
export function parseLevel(text: string): number {
  if (/^(true|false)$/i.test(text)) return +(text.length === 4);
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : Number.NaN;
}

/** For each row, the entry of `byLevel` at the row's level; NaN where it is missing. */
export function lookUp(codes: Int32Array, byLevel: ArrayLike<number>): Float64Array {
  const entries = Float64Array.from(byLevel);
  const values = new Float64Array(codes.length);
  for (let i = 0; i < codes.length; i++) values[i] = codes[i] < 0 ? Number.NaN : entries[codes[i]];
  return values;
}

/** Evaluates an expression that must be numeric or logical. */
export function evaluateNumbers(node: Node, scope: Scope): Float64Array {
  return requireNumbers(scope.evaluate(node), node);
}

export function requireNumbers(value: Value, node: Node): Float64Array {
  if (value.kind !== 'categorical') return value.values;
  const text = deparse(node);
  const remedy = value.levelValues
    ? `Write numeric(${text}) for the numbers behind its levels.`
    : `Use a numeric column, or a comparison such as x == "${value.levels[0] ?? 'level'}".`;
  throw errorAt(node, `Numbers are needed here, but ${text} holds categories. ${remedy}`);
}

/** The numbers behind a labelled column, or those that the levels spell. */
export function convertToNumbers(value: Value, node: Node): Float64Array {
  if (value.kind !== 'categorical') return value.values;
  const numbers = value.levelValues ?? value.levels.map(parseLevel);
  const word = value.levels.find((_, level) => Number.isNaN(numbers[level]));
  if (word === undefined) return lookUp(value.codes, numbers);
  const cause = node.type === 'text' ? `"${word}" is not a number` : `${deparse(node)} holds text such as "${word}"`;
  throw errorAt(node, `Numbers are needed here, but ${cause}. Compare text only with text, using == or != or %in%.`);
}
