import type { NumericColumn } from '../table.ts';
import { isInfinity } from './cells.ts';
import type { ColumnBuilder, Entry } from './column-builder.ts';

function writtenCells({ length, ids, entries }: ColumnBuilder, kept: readonly Entry[]): NumericColumn['written'] {
  const codeById = new Int32Array(entries.size + 1).fill(-1);
  for (const [code, { id }] of kept.entries()) codeById[id] = code;
  const codes = new Int32Array(length).fill(-1);
  for (let row = 0; row < Math.min(length, ids.length); row++) codes[row] = codeById[ids[row]];
  return { codes, levels: kept.map(({ text }) => text) };
}

/** `entries` are the tidied texts that are not missing, and `kept` those whose spelling must not be lost. */
export function numericColumn(
  name: string,
  builder: ColumnBuilder,
  entries: readonly Entry[],
  kept: readonly Entry[],
): NumericColumn {
  const { values, length, ids } = builder;
  const infinities = new Map(
    entries.filter(({ text }) => isInfinity(text)).map(({ id, text }) => [id, text[0] === '-' ? -Infinity : Infinity]),
  );
  for (let i = 0; infinities.size > 0 && i < Math.min(length, ids.length); i++)
    values[i] = infinities.get(ids[i]) ?? values[i];
  return {
    name,
    kind: 'numeric',
    // A little spare room costs less than a copy.
    values: length > 0.9 * values.length ? values.subarray(0, length) : values.slice(0, length),
    ...(kept.length > 0 && { written: writtenCells(builder, kept) }),
  };
}
