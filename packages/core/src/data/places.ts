import type { Table } from './table.ts';

/** Where each row of `part` is in `whole`, from which it was taken. */
export function placesIn(whole: Table, part: Table): Int32Array {
  const rows = part.sourceRows ?? new Int32Array(part.rowCount).map((_, i) => i + 1);
  if (!whole.sourceRows) return rows.map((row) => row - 1);
  const places = new Map(Array.from(whole.sourceRows, (row, place) => [row, place]));
  return rows.map((row) => places.get(row) as number);
}
