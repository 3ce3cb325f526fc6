// What the files of Stata, SPSS and SAS have in common: variables with labels, dates as numbers, and encoded text.
import { quoted, tidy } from '../cells/cells.ts';
import type { Column, Table } from '../table.ts';
import { checkTableTexts } from '../table-size.ts';
import { encodingRemedy } from './decode.ts';

/** `meaning` says what the numbers count, as in "as seconds since 1960". */
export function dateColumn(name: string, values: Float64Array, format: string, meaning: string): Column {
  const message = `Column ${quoted(name)} holds dates or times, which are used as ${format} stores them: ${meaning}. Rescale it in the formula for a slope in another unit.`;
  return { name, kind: 'numeric', values, warnings: [{ code: 'date-as-number', message }] };
}

/** Bytes that are not text in the file's encoding all decode to one character, which could merge two levels. */
function withCheckedText(column: Column): Column {
  if (column.kind !== 'categorical' || !column.levels.some((level) => level.includes('\ufffd'))) return column;
  const message = `Column ${quoted(column.name)} has text in another encoding than was expected of the file. ${encodingRemedy}.`;
  return { ...column, problem: { code: 'invalid-cell', message, column: column.name, option: 'encoding' } };
}

/** The table of a file's variables, each with its label. */
export function variablesTable<Variable extends { readonly label: string }>(
  rowCount: number,
  variables: readonly Variable[],
  columnOf: (variable: Variable) => Column,
): Table {
  let texts = 0;
  const columns = variables.map((variable) => {
    const column = withCheckedText(columnOf(variable));
    texts += column.kind === 'categorical' ? column.levels.length : 0;
    checkTableTexts(texts);
    const label = tidy(variable.label).replace(/[\p{Cc}\s]+/gu, ' ');
    return label ? { ...column, label } : column;
  });
  return { rowCount, columns };
}
