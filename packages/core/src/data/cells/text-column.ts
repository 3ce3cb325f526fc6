import type { Warning } from '../../runtime/errors.ts';
import { levelOrder } from '../levels.ts';
import type { Column } from '../table.ts';
import type { ColumnBuilder, Entry } from './column-builder.ts';
import { mergeSpellings } from './merge-spellings.ts';

/** A factor, or a logical column if it has only true and false. `entries` are the tidied texts that are not missing. */
export function textColumn(name: string, builder: ColumnBuilder, entries: readonly Entry[]): Column {
  const { length, values, ids } = builder;
  const idAt = (index: number): number => (index < ids.length ? ids[index] : 0);
  const firstFreeId = builder.entries.size + 1;

  if (builder.numberCount === 0 && entries.every(({ text }) => /^(?:true|false)$/i.test(text))) {
    const byId = new Int32Array(firstFreeId).fill(-1);
    for (const { id, text } of entries) byId[id] = Number(/^t/i.test(text));
    for (let i = 0; i < length; i++) if (byId[idAt(i)] >= 0) values[i] = byId[idAt(i)];
    return { name, kind: 'logical', values: values.slice(0, length) };
  }

  const spelled = [...entries];
  const numberIds = new Map<number, number>();
  for (let i = 0; builder.numberCount > 0 && i < length; i++) {
    if (idAt(i) > 0 || Number.isNaN(values[i]) || numberIds.has(values[i])) continue;
    const id = firstFreeId + numberIds.size;
    numberIds.set(values[i], id);
    spelled.push({ id, text: String(values[i]), index: i, value: values[i], count: 1 });
  }
  const { levels, codeById, warnings } = findLevels(name, spelled, firstFreeId + numberIds.size);
  const codes = new Int32Array(length);
  for (let i = 0; i < length; i++) codes[i] = codeById[idAt(i) || (numberIds.get(values[i]) ?? 0)];
  return { name, kind: 'categorical', codes, levels, ...(warnings.length > 0 && { warnings }) };
}

/** Sorting brings the spellings of a level together, so a column of a million identifiers needs no further look-ups. */
function findLevels(
  name: string,
  entries: readonly Entry[],
  idCount: number,
): { levels: string[]; codeById: Int32Array; warnings: Warning[] } {
  const { order, keys } = levelOrder(entries.map(({ text }) => text));
  const similar = new Map<string, number>();
  for (let i = 0, followsSame = false; i < order.length; i++) {
    const precedesSame = i + 1 < order.length && keys[order[i]] === keys[order[i + 1]];
    if (followsSame || precedesSame) {
      const { text, count } = entries[order[i]];
      similar.set(text, (similar.get(text) ?? 0) + count);
    }
    followsSame = precedesSame;
  }
  const { spellings, warnings } = mergeSpellings(name, similar);

  const levels: string[] = [];
  const sharedCodes = new Map<string, number>();
  const codeById = new Int32Array(idCount).fill(-1);
  for (const index of order) {
    const { id, text } = entries[index];
    const isSimilar = similar.size > 0 && similar.has(text);
    const level = isSimilar ? (spellings.get(text) ?? text) : text;
    codeById[id] = (isSimilar ? sharedCodes.get(level) : undefined) ?? levels.push(level) - 1;
    if (isSimilar) sharedCodes.set(level, codeById[id]);
  }
  return { levels, codeById, warnings };
}
