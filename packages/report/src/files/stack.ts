import { plainTable, type ReportTable, type TableColumn, textColumn } from '../document.ts';

/** Columns of the same title and kind match. A title that repeats within a table is matched by its turn. */
function keysOf(columns: readonly TableColumn[]): string[] {
  const names = columns.map(({ title, kind }) => `${kind} ${title}`);
  return names.map((name, j) => `${names.slice(0, j).filter((other) => other === name).length} ${name}`);
}

/** Several tables as one, for a format that holds only one. A first column says which each row is from. */
export function stacked(tables: readonly ReportTable[]): ReportTable {
  if (tables.length === 1) return tables[0];
  const all = new Map(tables.flatMap(({ columns }) => keysOf(columns).map((key, j) => [key, columns[j]] as const)));
  const rows = tables.flatMap(({ id, caption = id, columns, rows }) => {
    const keys = keysOf(columns);
    const places = [...all.keys()].map((key) => keys.indexOf(key));
    return rows.map(({ cells }) => [caption, ...places.map((j) => cells[j] ?? '')]);
  });
  return plainTable('stacked', [textColumn('Table'), ...all.values()], rows);
}
