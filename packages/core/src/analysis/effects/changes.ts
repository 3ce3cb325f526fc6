import type { Column, Table } from '../../data/table.ts';
import type { Model } from '../../fit/types.ts';
import type { Frame } from '../../formula/terms/design.ts';
import { tryEncodeRows } from '../../formula/terms/encode-rows.ts';
import { inestimableRows } from '../predict/estimable.ts';
import type { PredictorValue } from '../predict/options.ts';

/** What is done to one predictor in every row: it is given a value, or moved by a step. */
export type Edit = { readonly name: string } & ({ readonly value: PredictorValue } | { readonly step: number });

/** A version of the rows. With no edits, they are as observed. */
export type Change = readonly Edit[];

export const AS_OBSERVED: Change = [];

function edited(column: Column, rowCount: number, edit: Edit): Column {
  const { name } = column;
  if ('step' in edit) {
    const values = column.kind === 'categorical' ? new Float64Array(rowCount) : column.values.slice();
    for (let row = 0; row < rowCount; row++) values[row] += edit.step;
    return { name, kind: 'numeric', values };
  }
  const { value } = edit;
  if (typeof value === 'string') return { name, kind: 'categorical', levels: [value], codes: new Int32Array(rowCount) };
  return {
    name,
    kind: typeof value === 'number' ? 'numeric' : 'logical',
    values: new Float64Array(rowCount).fill(+value),
  };
}

function changedTable({ rowCount, columns }: Table, change: Change): Table {
  const apply = (column: Column): Column => {
    const edit = change.find(({ name }) => name === column.name);
    return edit ? edited(column, rowCount, edit) : column;
  };
  return { rowCount, columns: columns.map(apply) };
}

/** The frame of the changed rows, or null if the model has no prediction for one of them. */
export function changedFrame(model: Model, table: Table, change: Change): Frame | null {
  const coded = tryEncodeRows(model.encoding, changedTable(table, change));
  return !coded || coded.complete || inestimableRows(model, coded.frame).size > 0 ? null : coded.frame;
}
