import type { Column } from '../table.ts';
import { quoted, tidy } from './cells.ts';

/** The text of each labelled value. */
export type ValueLabels = ReadonlyMap<number, string>;

/** A factor in code order if every value has a label. Otherwise numbers, with a warning that names the labelled codes. */
export function labelledColumn(name: string, values: Float64Array, labels: ValueLabels): Column {
  // Labelled values are numbered as they are met, so that a row costs one look-up.
  const met = new Map<number, number>();
  const codes = new Int32Array(values.length).fill(-1);
  let hasUnlabelled = false;
  for (let i = 0; i < values.length; i++) {
    const code = met.get(values[i]);
    if (code !== undefined) codes[i] = code;
    else if (labels.get(values[i])) codes[i] = met.set(values[i], met.size).size - 1;
    else hasUnlabelled ||= !Number.isNaN(values[i]);
  }
  const levelValues = [...met.keys()].sort((a, b) => a - b);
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
  const ranks = new Int32Array(met.size);
  for (const [rank, value] of levelValues.entries()) ranks[met.get(value) ?? 0] = rank;
  for (let i = 0; i < codes.length; i++) if (codes[i] >= 0) codes[i] = ranks[codes[i]];
  return { name, kind: 'categorical', codes, levels, levelValues };
}
