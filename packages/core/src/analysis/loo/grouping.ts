import { findColumn } from '../../data/find-column.ts';
import { placesIn } from '../../data/places.ts';
import { gather, rowPlace } from '../../data/table.ts';
import type { Fit, Model, Training } from '../../fit/types.ts';
import { dropUnusedLevels, tryFactor } from '../../formula/expression/levels.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { limits } from '../../runtime/limits.ts';

/** Rows that are left out, or drawn, together. */
export interface Grouping {
  /** The column that says which those are. */
  readonly name: string;
  readonly groupOf: Int32Array;
  readonly count: number;
}

/** The groups that a column of the data makes of the rows used. It need not be in the formula. */
export function groupingBy(name: string, { encoding }: Model, { table, labels = table }: Training): Grouping {
  const column = findColumn(labels, name, {}, true);
  const refuse = (cause: string, place = {}): ExpitError =>
    new ExpitError('invalid-data', `${column.name} cannot be held out: ${cause}`, { ...place, column: column.name });
  if (encoding.predictors.some((one) => one.name === column.name && (one.levels ?? one.factorValues))) {
    throw refuse(
      `it is a factor of the model, which has nothing to say of a level that it has not seen. Use (1 | ${column.name}) in its place.`,
    );
  }
  const factor = tryFactor(column, limits.groupLevels);
  if (!factor) throw refuse('it has too many different values.');
  const codes = gather(factor.codes, placesIn(labels, table));
  const missing = codes.indexOf(-1);
  if (missing >= 0) {
    const place = rowPlace(table, missing);
    throw refuse(`it is missing in row ${place.row}. Fill it in, or leave such rows out with where.`, place);
  }
  const used = dropUnusedLevels({ ...factor, codes });
  if (used.levels.length < 2) throw refuse(`it is "${used.levels[0]}" in every row used, so no rows would be left.`);
  return { name: column.name, groupOf: used.codes, count: used.levels.length };
}

/** A multilevel model's grouping with the fewest groups, within which any nested ones lie. */
export function topGrouping({ encoding, training }: Fit): Grouping | null {
  const [top] = encoding.groups.toSorted((a, b) => a.levels.length - b.levels.length);
  return top
    ? { name: top.group, groupOf: training.frame.variables[top.variable] as Int32Array, count: top.levels.length }
    : null;
}
