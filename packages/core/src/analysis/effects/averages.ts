import { takeRows } from '../../data/table.ts';
import type { Model } from '../../fit/types.ts';
import { fillRow } from '../../formula/terms/design.ts';
import { moved } from '../../numeric/matrix.ts';
import type { Plan } from '../../runtime/plan.ts';
import { breakingRows } from '../predict/estimable.ts';
import { mergeRows, type Population } from '../predict/population.ts';
import { isAdditive, plainColumn } from '../predict/structure.ts';
import type { Quantity } from '../predictive/quantity.ts';
import type { Predictive } from '../predictive/types.ts';
import { AS_OBSERVED, type Change, changedFrame } from './changes.ts';

/** A model, and how many subgroups like the one at hand are being worked out. */
export interface EffectsJob {
  readonly model: Model;
  readonly predictive: Predictive;
  readonly parts: number;
}

/** Changes that differ from `base` only by a design row that is added to every row, and so share one pass. */
interface Pass {
  readonly base: Change;
  readonly changes: Change[];
  readonly shifts: Float64Array[];
}

/** Past this many rows, looking for equal ones again costs more than it is likely to save. */
const MOST_MERGED = 50_000;

function planPasses(model: Model, { table }: Population, changes: readonly Change[]): Pass[] {
  const { encoding } = model;
  const width = encoding.columns.length;
  const oneRow = takeRows(table, Int32Array.of(0));
  const designRow = (change: Change): Float64Array | null => {
    const [frame, row] = [changedFrame(model, oneRow, change), new Float64Array(width)];
    if (frame) fillRow(encoding.columns, frame, 0, row);
    return frame && row;
  };
  const observed: Pass = { base: AS_OBSERVED, changes: [], shifts: [] };
  const passes = [observed];
  const byPredictor = new Map<string, { pass: Pass; row: Float64Array }>();
  const join = (pass: Pass, change: Change, shift: Float64Array): void => {
    if (breakingRows(model, 1, (j, out) => out.fill(shift[j]), 0).size > 0) return;
    pass.changes.push(change);
    pass.shifts.push(shift);
  };
  const start = (change: Change): Pass =>
    passes[passes.push({ base: change, changes: [change], shifts: [new Float64Array(width)] }) - 1];
  for (const change of changes) {
    const [edit] = change;
    if (change.length === 0) join(observed, change, new Float64Array(width));
    else if (change.length > 1 || !isAdditive(encoding, edit.name)) start(change);
    else if ('step' in edit) {
      const column = plainColumn(encoding, edit.name);
      if (column < 0) start(change);
      else join(observed, change, new Float64Array(width).with(column, edit.step));
    } else {
      const [row, first] = [designRow(change), byPredictor.get(edit.name)];
      if (row && first) join(first.pass, change, moved(row, first.row, -1));
      else if (row) byPredictor.set(edit.name, { pass: start(change), row });
    }
  }
  return passes.filter((pass) => pass.changes.length > 0);
}

/** The average probability of the rows under each change. One for which the model has no prediction is left out. */
export function* averagesUnder(
  { model, predictive, parts }: EffectsJob,
  population: Population,
  changes: readonly Change[],
): Plan<Map<Change, Quantity>> {
  const averages = new Map<Change, Quantity>();
  const distinct = [...new Set(changes)];
  const merged = new Map<string, Population>();
  /** Once a predictor is set, the rows that differ only in it are equal. */
  const rowsFor = ([edit]: Change): Population => {
    if (!edit || 'step' in edit || population.table.rowCount > MOST_MERGED) return population;
    merged.set(edit.name, merged.get(edit.name) ?? mergeRows(population, edit.name));
    return merged.get(edit.name) ?? population;
  };
  for (const pass of planPasses(model, population, distinct)) {
    const { table, shares } = rowsFor(pass.base);
    const frame = changedFrame(model, table, pass.base);
    if (!frame) continue;
    const sums = [{ of: 'probability', weights: shares, shifts: pass.shifts }] as const;
    const [totals] = yield* predictive.totals(frame, sums, (parts * distinct.length) / pass.changes.length);
    for (const [k, change] of pass.changes.entries()) averages.set(change, totals[k]);
  }
  return averages;
}
