import { cellText } from '../as-levels.ts';
import { tidy } from '../cells/cells.ts';
import { ColumnBuilder } from '../cells/column-builder.ts';
import { isNumber } from '../cells/find-header.ts';
import { finishColumn } from '../cells/finish-column.ts';
import { labelledColumn } from '../cells/labelled-column.ts';
import { namesLike, spellName } from '../find-column.ts';
import { foldText } from '../similar-text.ts';
import type { CategoricalColumn, Column, Data, NumericColumn, Table } from '../table.ts';
import { toTable } from '../to-table.ts';
import { type MissingCodes, missingRules, parseRule } from './option.ts';

/** A code that is a number matches however it is typed, and any other in any letter case. */
const keyOf = (text: string): string | number => (Number.isNaN(Number(text)) ? foldText(text) : Number(text));
type Codes = ReadonlySet<string | number>;

/** The cells of a column, read again without some rows: what is left may be numbers, and its problem may be gone. */
function readAgain(column: Column, isDeclared: (row: number) => boolean, { rowCount, lines }: Table): Column {
  const builder = new ColumnBuilder(rowCount);
  for (let row = 0; row < rowCount; row++) builder.addText(isDeclared(row) ? '' : cellText(column, row));
  const { name, label, isRowNames } = column;
  return { ...finishColumn(name, builder, lines), ...(label && { label }), ...(isRowNames && { isRowNames }) };
}

function withoutLevels(column: CategoricalColumn, codes: Codes, table: Table): [Column, number] {
  const { levels, levelValues } = column;
  const kept = [...levels.keys()].filter((i) => !codes.has(keyOf(levels[i])) && !codes.has(levelValues?.[i] ?? NaN));
  if (kept.length === levels.length) return [column, 0];
  const newCodes = new Int32Array(levels.length).fill(-1);
  for (const [to, from] of kept.entries()) newCodes[from] = to;
  const isDeclared = (row: number): boolean => newCodes[column.codes[row]] === -1;
  const count = column.codes.reduce((sum, _, row) => sum + Number(isDeclared(row)), 0);
  const isRetyped = kept.every((i) => isNumber(levels[i])) || kept.every((i) => /^(?:true|false)$/i.test(levels[i]));
  if (!levelValues && (column.problem || isRetyped)) return [readAgain(column, isDeclared, table), count];
  const rest = {
    codes: column.codes.map((code) => newCodes[code] ?? -1),
    levels: kept.map((i) => levels[i]),
    ...(levelValues && { levelValues: kept.map((i) => levelValues[i]) }),
  };
  return [{ ...column, ...rest }, count];
}

function withoutNumbers(column: NumericColumn, codes: Codes, table: Table): [Column, number] {
  const { written, valueLabels, warnings: _warnings, ...about } = column;
  const labelled = (valueLabels ?? []).filter(([, text]) => codes.has(keyOf(text))).map(([value]) => value);
  const numbers = new Set([...codes, ...labelled]);
  const isStray = written?.levels.map((text) => codes.has(keyOf(text)));
  const hasStray = (row: number): boolean => written !== undefined && isStray?.[written.codes[row]] === true;
  const isDeclared = (row: number): boolean => numbers.has(column.values[row]) || hasStray(row);
  const rows: number[] = [];
  for (let row = 0; row < table.rowCount; row++) if (isDeclared(row)) rows.push(row);
  if (rows.length === 0) return [column, 0];
  if (column.problem && isStray?.includes(true)) return [readAgain(column, isDeclared, table), rows.length];
  const values = column.values.slice();
  for (const row of rows) values[row] = Number.NaN;
  if (valueLabels) {
    const { values: _values, ...rest } = about;
    return [{ ...rest, ...labelledColumn(column.name, values, new Map(valueLabels)) }, rows.length];
  }
  const spellings = written && { ...written, codes: written.codes.map((code, row) => (isDeclared(row) ? -1 : code)) };
  return [{ ...column, values, ...(spellings && { written: spellings }) }, rows.length];
}

function withoutCodes(column: Column, texts: readonly string[], table: Table): Column {
  // False and true are stored as 0 and 1, but are not those codes.
  if (texts.length === 0 || column.kind === 'logical') return column;
  const codes = new Set(texts.map((text) => keyOf(tidy(text))));
  const [result, count] =
    column.kind === 'categorical' ? withoutLevels(column, codes, table) : withoutNumbers(column, codes, table);
  return count === 0 ? result : { ...result, declaredMissing: (column.declaredMissing ?? 0) + count };
}

/** `namesOf` gives the columns that a rule's name means. Rules that the table already follows are passed over. */
function applyRules(table: Table, given: MissingCodes | undefined, namesOf: (name: string) => string[]): Table {
  const fresh = missingRules(given).filter((rule) => !table.missing?.includes(rule));
  if (fresh.length === 0) return table;
  const rules = fresh.map(parseRule).map(({ column, codes }) => ({ names: column && namesOf(column), codes }));
  const columns = table.columns.map((column) => {
    const codes = rules.flatMap(({ names, codes }) => (!names || names.includes(column.name) ? codes : []));
    return withoutCodes(column, codes, table);
  });
  return { ...table, columns, missing: [...(table.missing ?? []), ...fresh] };
}

/**
 * A table in which some codes are missing values, in all columns or in a named one. A model of it remembers them.
 * @example
 * declareMissing({ age: [30, -99], score: [9, 2] }, ['-99', 'score=8,9']).columns[1].declaredMissing; // 1
 */
export function declareMissing(data: Data, missing: MissingCodes | undefined): Table {
  const table = toTable(data);
  return applyRules(table, missing, (name) => [spellName(table, name)]);
}

/** The same for the codes that a model remembers, whose columns new data need not have. */
export function declareRemembered(data: Data, missing: MissingCodes | undefined): Table {
  const table = toTable(data);
  return applyRules(table, missing, (name) => namesLike(table, name));
}
