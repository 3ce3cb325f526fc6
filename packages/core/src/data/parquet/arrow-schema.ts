// What pandas, R and Polars know about a column that Parquet's own types do not say.
import type { FileMetaData } from 'hyparquet/src/index.js';
import { isRecord } from '../to-table.ts';

export interface ColumnRoles {
  /** Factors, whose dictionary lists their levels in order. */
  readonly categories: Set<string>;
  readonly durations: Set<string>;
}

/** Positions of fields in the tables of Apache Arrow's Message.fbs and Schema.fbs, and the number of one type. */
const [messageHeader, schemaFields, fieldName, fieldType, fieldDictionary] = [2, 1, 0, 2, 4];
const durationType = 18;

const entryOf = (metadata: FileMetaData, name: string): string | undefined =>
  metadata.key_value_metadata?.find(({ key }) => key === name)?.value;

/** Reads the Arrow schema that a writer stored as a FlatBuffer. An offset past its end throws. */
export function columnRoles(metadata: FileMetaData): ColumnRoles {
  const roles: ColumnRoles = { categories: new Set(), durations: new Set() };
  const stored = entryOf(metadata, 'ARROW:schema');
  if (!stored) return roles;
  const bytes = Uint8Array.from(atob(stored), (character) => character.charCodeAt(0));
  const view = new DataView(bytes.buffer);
  const follow = (at: number): number => at + view.getUint32(at, true);
  /** Where a table holds a field, or 0 if it is absent. */
  const fieldAt = (table: number, field: number): number => {
    const offsets = table - view.getInt32(table, true);
    const offset = 4 + 2 * field < view.getUint16(offsets, true) ? view.getUint16(offsets + 4 + 2 * field, true) : 0;
    return offset && table + offset;
  };
  // The message follows its length and, since Arrow 0.15, a marker.
  const message = follow(view.getInt32(0, true) === -1 ? 8 : 4);
  const fields = follow(fieldAt(follow(fieldAt(message, messageHeader)), schemaFields));
  const decoder = new TextDecoder();
  for (let i = 0; i < Math.min(view.getUint32(fields, true), metadata.schema.length); i++) {
    const field = follow(fields + 4 + 4 * i);
    const text = follow(fieldAt(field, fieldName));
    const name = decoder.decode(bytes.subarray(text + 4, text + 4 + view.getUint32(text, true)));
    if (fieldAt(field, fieldDictionary)) roles.categories.add(name);
    else if (bytes[fieldAt(field, fieldType)] === durationType) roles.durations.add(name);
  }
  return roles;
}

/** The columns that were a data frame's index in pandas. */
export function indexColumns(metadata: FileMetaData): unknown[] {
  const pandas: unknown = JSON.parse(entryOf(metadata, 'pandas') ?? '{}');
  return isRecord(pandas) && Array.isArray(pandas.index_columns) ? pandas.index_columns : [];
}
