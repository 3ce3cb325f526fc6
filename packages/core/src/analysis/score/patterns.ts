import { takeFrameRows } from '../../formula/terms/design.ts';
import { distinctRows } from '../../model/distinct-rows.ts';
import type { CountedRows } from '../../model/observations.ts';

/** The distinct sets of predictor values, each with the events and other trials of all its rows. */
export interface Patterns extends CountedRows {
  readonly patternOf: Int32Array;
}

export function toPatterns(rows: CountedRows): Patterns {
  const { firstRows, groupOf } = distinctRows(rows.frame);
  if (firstRows.length === rows.frame.rowCount) return { ...rows, patternOf: groupOf };
  const [yes, no] = [rows.yes, rows.no].map((counts) => {
    const totals = new Float64Array(firstRows.length);
    for (let row = 0; row < counts.length; row++) totals[groupOf[row]] += counts[row];
    return totals;
  });
  return { frame: takeFrameRows(rows.frame, firstRows), yes, no, patternOf: groupOf };
}
