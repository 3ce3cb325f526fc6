import { ColumnBuilder } from './cells/column-builder.ts';
import { textColumn } from './cells/text-column.ts';
import type { Column } from './table.ts';

/** A column such as `0, 1, 2, 3+`, or one of dates, with its cells as levels. Any other column is returned as it is. */
export function asLevels(column: Column): Column {
  if (!column.canBeLevels) return column;
  const { problem: _problem, canBeLevels: _canBeLevels, ...rest } = column;
  if (rest.kind === 'categorical') return rest;
  const { name, values, written } = rest;
  const builder = new ColumnBuilder(values.length);
  for (let row = 0; row < values.length; row++) builder.add(written?.levels[written.codes[row]] ?? values[row]);
  return textColumn(name, builder, [...builder.entries.values()]);
}
