import type { Column } from '../table.ts';
import { quoted, tidy } from './cells.ts';

/** The text of each labelled value. */
export type ValueLabels = ReadonlyMap<number, string>;

/** A factor in code order if every value has a label. Otherwise numbers, with a warning that names the labelled codes. */
export function labelledColumn(name: string, values: Float64Array, labels: ValueLabels): Column {
  const codeOf = new Map<number, number>();
  let hasUnlabelled = false;
  for (let i = 0; i < values.length; i++) {
    if (Number.isNaN(values[i]) || codeOf.has(values[i])) continue;
    if (labels.get(values[i])) codeOf.set(values[i], 0);
    else hasUnlabelled = true;
  }
  const levelValues = [...codeOf.keys()].sort((a, b) => a - b);
  const texts = levelValues.map((value) => tidy(labels.get(value) ?? '') || String(value));
  if (levelValues.length === 0) return { name, kind: 'numeric', values };
  if (hasUnlabelled) {
    const shown = levelValues.slice(0, 10).map((value, i) => `${value} is ${quoted(texts[i])}`);
    const more = levelValues.length > shown.length ? `, and ${levelValues.length - shown.length} more` : '';
    const message = `Column ${quoted(name)} is used as numbers, including codes that have labels: ${shown.join(', ')}${more}. If a code stands for a missing answer, declare it with the "missing" option.`;
    const valueLabels = levelValues.map((value, i) => [value, texts[i]] as const);
    return { name, kind: 'numeric', values, valueLabels, warnings: [{ code: 'labelled-codes', message }] };
  }

  const uses = new Map<string, number>();
  for (const text of texts) uses.set(text, (uses.get(text) ?? 0) + 1);
  const levels = texts.map((text, code) => (uses.get(text) === 1 ? text : `${text} (${levelValues[code]})`));
  for (const [code, value] of levelValues.entries()) codeOf.set(value, code);
  const codes = new Int32Array(values.length);
  for (let i = 0; i < values.length; i++) codes[i] = codeOf.get(values[i]) ?? -1;
  return { name, kind: 'categorical', codes, levels, levelValues };
}
