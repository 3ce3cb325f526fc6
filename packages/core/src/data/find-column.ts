import { type ErrorPlace, ExpitError } from '../runtime/errors.ts';
import { asLevels } from './as-levels.ts';
import { foldText, listTexts, nearestText } from './similar-text.ts';
import type { Column, Table } from './table.ts';

const foldedNames = new WeakMap<readonly Column[], Map<string, Set<string>>>();

/** The column names that `name` could mean: itself, or else those in another letter case or Unicode form. */
export function namesLike({ columns }: Table, name: string): string[] {
  if (columns.some((column) => column.name === name)) return [name];
  let index = foldedNames.get(columns);
  if (!index) {
    index = new Map();
    for (const column of columns) {
      const key = foldText(column.name);
      index.set(key, (index.get(key) ?? new Set<string>()).add(column.name));
    }
    foldedNames.set(columns, index);
  }
  const similar = [...(index.get(foldText(name)) ?? [])];
  const sameCase = similar.filter((other) => other.normalize() === name.normalize());
  return sameCase.length > 0 ? sameCase : similar;
}

/** `name` as the table spells it. `place` says where the name was written, for the error if nothing fits. */
export function spellName(table: Table, name: string, place: ErrorPlace = {}): string {
  const matches = namesLike(table, name);
  if (matches.length === 1) return matches[0];
  if (matches.length > 1) {
    const message = `"${name}" could mean any of the columns ${listTexts(matches)}. Write the name exactly.`;
    throw new ExpitError('ambiguous-column', message, { ...place, column: name });
  }
  const names = table.columns.map((column) => column.name);
  const nearest = nearestText(name, names);
  const longer = names.find((other) => /[^\p{L}\p{N}._]/u.test(other) && foldText(other).startsWith(foldText(name)));
  let remedy = names.length > 0 ? `The columns are ${listTexts(names)}.` : 'The data has no columns.';
  if (nearest !== undefined) remedy = `Did you mean "${nearest}"?`;
  if (longer !== undefined && place.source !== undefined) remedy = `Did you mean \`${longer}\`, in backticks?`;
  throw new ExpitError('unknown-column', `There is no column "${name}". ${remedy}`, { ...place, column: name });
}

/**
 * The column that `name` means, ready for use: a repeated name, or the column's own problem, is thrown here.
 * `wantsLevels` says that its cells will only name groups, so that text among numbers is no problem.
 */
export function findColumn(table: Table, name: string, place: ErrorPlace = {}, wantsLevels = false): Column {
  const spelling = spellName(table, name, place);
  const matches = table.columns.filter((column) => column.name === spelling);
  if (matches.length > 1) {
    const message = `${matches.length} columns are named "${spelling}". Rename or remove all but one.`;
    throw new ExpitError('ambiguous-column', message, { ...place, column: spelling });
  }
  const column = wantsLevels ? asLevels(matches[0]) : matches[0];
  if (column.problem) throw ExpitError.from(column.problem);
  return column;
}
