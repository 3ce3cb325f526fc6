import { findColumn } from '../../data/find-column.ts';
import type { BayesModel } from '../../fit/types.ts';
import { type Frame, fillRow } from '../../formula/terms/design.ts';
import { DrawMatrix } from '../../numeric/kernel/draw-matrix.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import { moved } from '../../numeric/matrix.ts';
import { extent } from '../../numeric/statistics.ts';
import { columnsOf, type Settings } from './contrasts.ts';
import { frameWith, type Population } from './population.ts';

/** A predictor with levels that interacts with nothing, so that a level moves every row's linear predictor alike. */
export interface AdditiveFactor {
  /** For each level, how far it lies from the reference under each draw. */
  readonly shifts: readonly Float64Array[];
  /** Each row's own level. */
  readonly levels: Int32Array;
  /** Every row, put at the reference level. */
  readonly atReference: () => Frame;
}

/** Within this, odds that have overflowed stay past the reach of any shift. */
export const MAX_SHIFT = 100;

function interacts({ encoding }: BayesModel, name: string): boolean {
  const sources = encoding.variables.flatMap(({ expression, width = 1 }) =>
    Array<string[]>(width).fill(columnsOf(expression)),
  );
  const mixes = (names: string[]): boolean => names.includes(name) && names.some((other) => other !== name);
  return (
    encoding.offsets.flatMap(columnsOf).includes(name) ||
    encoding.columns.some(({ parts }) => mixes(parts.flatMap(({ variable }) => sources[variable])))
  );
}

/** Null unless the predictor is additive and every row is at one of its settings. */
export function asAdditive(
  model: BayesModel,
  { table }: Population,
  { name, values }: Settings,
): AdditiveFactor | null {
  if (interacts(model, name)) return null;
  const column = findColumn(table, name);
  const byValue = new Map(values.map((value, level) => [+value, level]));
  const levels =
    column.kind === 'categorical' ? column.codes : new Int32Array(column.values.map((x) => byValue.get(x) ?? -1));
  if (levels.includes(-1)) return null;
  const frames = values.flatMap((value) => frameWith(model, table, [0, 1], name, value) ?? []);
  if (frames.length < values.length) return null;
  const rows = frames.map((frame) => {
    const row = new Float64Array(model.draws.length);
    fillRow(model.encoding.columns, frame, 0, row);
    return row;
  });
  const shifts = closing(new DrawMatrix(model.draws), (matrix) =>
    rows.map((row) => matrix.linear([moved(row, rows[0], -1)], [0])[0].slice()),
  );
  const atReference = (): Frame => frameWith(model, table, [0, table.rowCount], name, values[0]) as Frame;
  return shifts.flatMap(extent).every((shift) => Math.abs(shift) <= MAX_SHIFT) ? { shifts, levels, atReference } : null;
}
