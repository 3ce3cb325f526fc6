// The rows that effects are averaged over.
import { findColumn, namesLike } from '../../data/find-column.ts';
import { type Column, type Data, rowPlace, takeRows } from '../../data/table.ts';
import { toTable } from '../../data/to-table.ts';
import { trainingOf } from '../../fit/training.ts';
import type { Fit } from '../../fit/types.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { type Division, divideBy, type Population, toShares } from '../predict/population.ts';
import { groupingColumns } from '../predict/structure.ts';
import { predictorSummaries, trialsOf } from '../predict/typical.ts';

/** The training rows, with only the columns that a prediction reads. */
export function observedRows(fit: Fit): Population {
  const training = trainingOf(fit, 'an effect');
  const names = new Set([...fit.encoding.predictors.map(({ name }) => name), ...groupingColumns(fit.encoding)]);
  const columns = training.table.columns.filter(({ name }) => names.has(name));
  return { table: { rowCount: training.table.rowCount, columns }, shares: toShares(trialsOf(training)) };
}

/** The rows with every predictor at its typical value. */
export function typicalRows(fit: Fit, { table, shares }: Population): Population {
  const summaries = predictorSummaries(fit);
  // Rows then differ only in their groups.
  const kept = fit.encoding.groups.length > 0 ? table : takeRows(table, Int32Array.of(0));
  const { rowCount } = kept;
  const columns = kept.columns.map((column): Column => {
    const value = summaries.find(({ name }) => name === column.name)?.typical;
    if (value === undefined) return column;
    if (column.kind === 'categorical')
      return { ...column, codes: new Int32Array(rowCount).fill(column.levels.indexOf(String(value))) };
    return { name: column.name, kind: column.kind, values: new Float64Array(rowCount).fill(+value) };
  });
  return { table: { rowCount, columns }, shares: kept === table ? shares : Float64Array.of(1) };
}

/** The training rows by a column that the formula reads, or else by one of `data`, which they came from. */
export function divideTraining({ training: { table } }: Fit, within: string, data?: Data): Division {
  if (table.columns.some(({ name }) => name === within)) return divideBy(table, within);
  if (data === undefined) {
    if (namesLike(table, within).length > 0) return divideBy(table, within);
    const message = `The model does not read "${within}". To use another column for within, give the fitted data as data.`;
    throw new ExpitError('unknown-column', message, { column: within });
  }
  const source = toTable(data);
  const indices = source.sourceRows && new Map(Array.from(source.sourceRows, (row, index) => [row, index]));
  const rows = new Int32Array(table.rowCount).map((_, i) => {
    const { row } = rowPlace(table, i);
    const index = indices ? indices.get(row) : row - 1;
    if (index !== undefined && index < source.rowCount) return index;
    throw new ExpitError('invalid-data', `The data has no row ${row}. Give the data that the model was fitted to.`);
  });
  return divideBy(takeRows({ ...source, columns: [findColumn(source, within, {}, true)] }, rows), within);
}
