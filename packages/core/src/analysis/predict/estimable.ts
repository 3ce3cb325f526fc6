// With an aliased column, a classical fit determines x'b only where x obeys the same linear relations as the training
// rows (Searle 1971, Linear Models). Elsewhere the answer would depend on which column was dropped.
import { reopenModel } from '../../fit/training.ts';
import type { Model } from '../../fit/types.ts';
import { type Frame, fillColumn } from '../../formula/terms/design.ts';
import type { WorkingModel } from '../../model/working-model.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import { entry } from '../../numeric/matrix.ts';
import { sum } from '../../numeric/statistics.ts';

/** A combination of design columns that is zero in every training row. */
export interface Relation {
  readonly columns: readonly number[];
  readonly weights: readonly number[];
  /** The usual size of its terms, against which rounding error is judged. */
  readonly size: number;
}

const TOLERANCE = 1e-9;
const found = new WeakMap<Model, readonly Relation[]>();

function relationOf({ basis, lengths }: WorkingModel, aliased: number, trials: number): Relation {
  const sizes = lengths.map((length, j) => (Math.abs(entry(basis, j, aliased)) * length) / Math.sqrt(trials));
  const size = sum(sizes);
  const columns = [...sizes.keys()].filter((j) => j === aliased || sizes[j] > 1e-13 * size);
  return { columns, weights: columns.map((j) => entry(basis, j, aliased)), size };
}

/** One relation for each aliased column. A posterior has none: its prior gives every row an honest interval. */
export function relationsOf(model: Model & { readonly relations?: readonly Relation[] }): readonly Relation[] {
  if (model.method === 'bayes' || !model.estimates.includes(null)) return [];
  const known = model.relations ?? found.get(model);
  if (known) return known;

  const relations = closing(reopenModel(model, 'a check of aliased columns'), (working) =>
    model.estimates.flatMap((estimate, j) => (estimate === null ? [relationOf(working, j, model.trials)] : [])),
  );
  found.set(model, relations);
  return relations;
}

/** The rows that break a relation. `fill` writes the values of a design column. */
export function breakingRows(
  model: Model,
  rowCount: number,
  fill: (column: number, out: Float64Array) => void,
  sizeUnit = 1,
): Set<number> {
  const rows = new Set<number>();
  for (const { columns, weights, size } of relationsOf(model)) {
    const [values, totals, sizes] = [0, 0, 0].map(() => new Float64Array(rowCount));
    for (const [k, column] of columns.entries()) {
      fill(column, values);
      for (let i = 0; i < rowCount; i++) {
        totals[i] += weights[k] * values[i];
        sizes[i] += Math.abs(weights[k] * values[i]);
      }
    }
    for (let i = 0; i < rowCount; i++) if (Math.abs(totals[i]) > TOLERANCE * (size * sizeUnit + sizes[i])) rows.add(i);
  }
  return rows;
}

export function inestimableRows(model: Model, frame: Frame): Set<number> {
  return breakingRows(model, frame.rowCount, (j, out) => fillColumn(model.encoding.columns[j], frame, 0, out));
}

/** Why something has no estimate, and what to do. */
export const ALIASED_REASON =
  'an aliased column leaves the data silent on such a combination of values. Remove the redundant terms.';
