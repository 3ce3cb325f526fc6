// The rows that effects are averaged over.
import { findColumn } from '../../data/find-column.ts';
import { placesIn } from '../../data/places.ts';
import { type Column, takeRows } from '../../data/table.ts';
import { trainingOf } from '../../fit/training.ts';
import type { Fit } from '../../fit/types.ts';
import { type Division, divideBy, type Population, toShares } from '../predict/population.ts';
import { groupingColumns } from '../predict/structure.ts';
import { predictorSummaries, trialsByRow } from '../predict/typical.ts';

/** The training rows, with only the columns that a prediction reads. */
export function observedRows(fit: Fit): Population {
  const training = trainingOf(fit, 'an effect');
  const names = new Set([...fit.encoding.predictors.map(({ name }) => name), ...groupingColumns(fit.encoding)]);
  const columns = training.table.columns.filter(({ name }) => names.has(name));
  return { table: { rowCount: training.table.rowCount, columns }, shares: toShares(trialsByRow(training)) };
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

/** The training rows by any column of the data that they came from. */
export function divideTraining({ training: { table, labels } }: Fit, within: string): Division {
  if (!labels || table.columns.some(({ name }) => name === within)) return divideBy(table, within);
  const column = findColumn(labels, within, {}, true);
  return divideBy(takeRows({ ...labels, columns: [column] }, placesIn(labels, table)), within);
}
