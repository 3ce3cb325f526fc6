import type { RowFilter } from '../data/table.ts';

/** Which rows a result rests on. */
export interface RowCounts {
  /** Data rows used, and rows that passed any filter but were dropped for missing values. */
  readonly n: number;
  readonly dropped: number;
  /** With counts or weights there are more trials than rows. */
  readonly trials: number;
  readonly filter?: RowFilter;
}

/** The `filter` field of a table, a model or a result, to spread into another. */
export const filterOf = ({ filter }: Pick<RowCounts, 'filter'>): Pick<RowCounts, 'filter'> =>
  filter ? { filter } : {};

export function rowCounts(counts: RowCounts): RowCounts {
  return { n: counts.n, dropped: counts.dropped, trials: counts.trials, ...filterOf(counts) };
}
