import type { Column, Data, Table } from '../../data/table.ts';
import { toTable } from '../../data/to-table.ts';
import { ExpitError } from '../../runtime/errors.ts';
import type { Predictions } from './predict.ts';

const FIELDS = ['estimate', 'se', 'lower', 'upper'] as const;

/**
 * Predictions as a table to write as CSV. With `data`, its columns come first, and a prediction's column whose
 * name is taken gets a leading dot.
 * @example
 * writeCsv(predictionsTable(predict(both, rows), rows)); // 'dist100,arsenic,estimate,se,lower,upper\n1,2,0.505,...'
 */
export function predictionsTable(result: Predictions, data?: Data): Table {
  if (!Array.isArray(result?.predictions)) {
    throw new ExpitError('invalid-option', 'Give the whole result of predict() first, and then any rows.');
  }
  const { predictions, scale, averages, within } = result;
  if (averages) {
    const levels = averages.map(({ group }) => group ?? '');
    const groups: Column[] = within
      ? [{ name: 'group', kind: 'categorical', levels, codes: Int32Array.from(levels.keys()) }]
      : [];
    const numbers = (['n', 'weight', ...FIELDS] as const).map(
      (name): Column => ({
        name,
        kind: 'numeric',
        values: Float64Array.from(averages, (one) => one[name] ?? Number.NaN),
      }),
    );
    return { rowCount: averages.length, columns: [...groups, ...numbers] };
  }
  const { rowCount, columns } = data ? toTable(data) : { rowCount: predictions.length, columns: [] };
  if (rowCount !== predictions.length) {
    const cause = `There are ${predictions.length} predictions for ${rowCount} rows.`;
    throw new ExpitError('invalid-data', `${cause} Give the rows that they were made for.`);
  }
  const unused = (name: string): string => (columns.some((column) => column.name === name) ? unused(`.${name}`) : name);
  const added = (scale === 'outcome' ? ([...FIELDS, 'simulated'] as const) : FIELDS).map((field): Column => {
    const values = new Float64Array(predictions.map((prediction) => prediction[field] ?? Number.NaN));
    return { name: unused(field), kind: 'numeric', values };
  });
  return { rowCount, columns: [...columns, ...added] };
}
