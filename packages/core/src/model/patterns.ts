import { takeFrameRows } from '../formula/terms/design.ts';
import { totalsBy } from '../numeric/partitions.ts';
import { distinctRows } from './distinct-rows.ts';
import type { CountedRows } from './observations.ts';

/** The distinct sets of predictor values, each with the events and other trials of all its rows. */
export interface Patterns extends CountedRows {
  readonly patternOf: Int32Array;
}

export function toPatterns(rows: CountedRows): Patterns {
  const { firstRows, groupOf } = distinctRows(rows.frame);
  if (firstRows.length === rows.frame.rowCount) return { ...rows, patternOf: groupOf };
  const [yes, no] = [rows.yes, rows.no].map((counts) => totalsBy(groupOf, counts, firstRows.length));
  return { frame: takeFrameRows(rows.frame, firstRows), yes, no, patternOf: groupOf };
}
