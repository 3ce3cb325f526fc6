import { type Column, type Table, takeRows } from '../../data/table.ts';
import type { Model } from '../../fit/types.ts';
import type { Frame } from '../../formula/terms/design.ts';
import { tryEncodeRows } from '../../formula/terms/encode-rows.ts';
import { distinctRows } from '../../model/distinct-rows.ts';
import { sum } from '../../numeric/statistics.ts';
import { inestimableRows } from '../predict/estimable.ts';
import type { PredictorValue } from '../predict/options.ts';

/** The rows that an effect is averaged over: a column for each predictor, and shares that sum to one. */
export interface Population {
  readonly table: Table;
  readonly shares: Float64Array;
}

/** Merges the rows that agree in every column but `ignored`, and drops those with no share. */
export function mergeRows({ table, shares }: Population, ignored?: string): Population {
  const variables = table.columns
    .filter(({ name }) => name !== ignored)
    .map((column) => {
      if (column.kind === 'categorical') return column.codes;
      // Missing values must compare as equal.
      const { values } = column;
      return Number.isNaN(sum(values)) ? values.map((x) => (Number.isNaN(x) ? Number.MAX_VALUE : x)) : values;
    });
  const { firstRows, groupOf } = distinctRows({ rowCount: table.rowCount, variables, offset: null });
  if (firstRows.length === table.rowCount && !shares.includes(0)) return { table, shares };
  const merged = new Float64Array(firstRows.length);
  for (let row = 0; row < shares.length; row++) merged[groupOf[row]] += shares[row];
  const kept = firstRows.filter((_, group) => merged[group] > 0);
  return { table: takeRows(table, kept), shares: merged.filter((share) => share > 0) };
}

/** Rows `start` to `end` with one predictor set to `value`, or null if the model has no prediction for one of them. */
export function frameWith(
  model: Model,
  table: Table,
  [start, end]: number[],
  name: string,
  value: PredictorValue,
): Frame | null {
  const rowCount = end - start;
  const columns = table.columns.map((column): Column => {
    if (column.name !== name) {
      if (column.kind === 'categorical') return { ...column, codes: column.codes.subarray(start, end) };
      return { ...column, values: column.values.subarray(start, end) };
    }
    if (typeof value === 'string')
      return { name, kind: 'categorical', levels: [value], codes: new Int32Array(rowCount) };
    return { name, kind: 'numeric', values: new Float64Array(rowCount).fill(+value) };
  });
  const coded = tryEncodeRows(model.encoding, { rowCount, columns });
  return !coded || coded.complete || inestimableRows(model, coded.frame).size > 0 ? null : coded.frame;
}

/** The sum of equally long vectors, or null if any is. */
export function addVectors(parts: readonly (Float64Array | null)[]): Float64Array | null {
  return parts.reduce((total, part) => total && part && total.map((value, i) => value + part[i]));
}
