import { quoted } from './cells/cells.ts';
import { ColumnBuilder } from './cells/column-builder.ts';
import { isIdentifier } from './cells/identifiers.ts';
import { textColumn } from './cells/text-column.ts';
import type { CategoricalColumn, Column, NumericColumn } from './table.ts';

/** A cell as it was typed, or an empty text if it is missing. */
export function cellText(column: Column, row: number): string {
  if (column.kind === 'categorical') return column.levels[column.codes[row]] ?? '';
  const { kind, values, written } = column;
  if (written && written.codes[row] >= 0) return written.levels[written.codes[row]];
  return Number.isNaN(values[row]) ? '' : String(kind === 'logical' ? values[row] === 1 : values[row]);
}

/** One level for each way in which a number was typed, in the order of the numbers. */
function typedLevels(column: NumericColumn): CategoricalColumn {
  const { values, written, valueLabels: _valueLabels, ...about } = column;
  const found = new Map<string | number, { text: string; value: number; code: number }>();
  const cells = Array.from(values, (value, row) => {
    if (Number.isNaN(value)) return undefined;
    const key = written?.levels[written.codes[row]] ?? value;
    if (!found.has(key)) found.set(key, { text: String(key), value, code: 0 });
    return found.get(key);
  });
  // A long identifier that is kept as text may still equal the text of its number.
  const levels: string[] = [];
  const levelValues: number[] = [];
  for (const level of [...found.values()].sort((a, b) => a.value - b.value || (a.text < b.text ? -1 : 1))) {
    if (level.text !== levels.at(-1)) levelValues[levels.push(level.text) - 1] = level.value;
    level.code = levels.length - 1;
  }
  return {
    ...about,
    kind: 'categorical',
    codes: Int32Array.from(cells, (cell) => cell?.code ?? -1),
    levels,
    levelValues,
  };
}

/** Whether a column has spellings beyond the `.0` that some programs put after every whole number. */
const hasSpellings = ({ written, values }: NumericColumn): boolean =>
  written !== undefined &&
  (written.levels.some((text) => !/^-?(?:0|[1-9]\d{0,14})\.0+$/.test(text)) ||
    values.some((value) => Math.abs(value % 1) > 0));

/** Numbers as levels if their spelling may name something, as with `007`, `5%`, or `250.1` beside `250.10`. */
function codeLevels(column: NumericColumn): Column {
  if (!hasSpellings(column)) return column;
  const factor = typedLevels(column);
  const { levels, levelValues = [] } = factor;
  const twin = levelValues.findIndex((value, level) => value === levelValues[level + 1]);
  if (twin < 0) return levels.some((text) => isIdentifier(text) || text.endsWith('%')) ? factor : column;
  const message = `In column ${quoted(column.name)}, codes that are equal as numbers were kept as separate levels, such as ${quoted(levels[twin])} and ${quoted(levels[twin + 1])}. If they mean the same, spell them alike.`;
  return { ...factor, warnings: [...(column.warnings ?? []), { code: 'similar-levels', message }] };
}

/**
 * A column with its cells as levels if numbers cannot stand for them: `0, 1, 2, 3+`, dates, identifiers and codes.
 * Any other column is returned as it is.
 */
export function asLevels(column: Column): Column {
  if (!column.problem) return column.kind === 'numeric' ? codeLevels(column) : column;
  if (!column.canBeLevels) return column;
  const { problem: _problem, canBeLevels: _canBeLevels, ...rest } = column;
  if (rest.kind === 'categorical') return rest;
  const { name, label, values, written } = rest;
  const builder = new ColumnBuilder(values.length);
  for (let row = 0; row < values.length; row++) builder.add(written?.levels[written.codes[row]] ?? values[row]);
  return { ...textColumn(name, builder, [...builder.entries.values()]), ...(label && { label }) };
}

/** New data to match with a model's levels, in which `250.10` keeps its spelling even with no `250.1` beside it. */
export const asTyped = (column: Column): Column =>
  column.kind === 'numeric' && column.written && !column.problem ? typedLevels(column) : column;
