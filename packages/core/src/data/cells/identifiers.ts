// Cells that look like numbers but may be names: identifiers and codes.
import type { Entry } from './column-builder.ts';

/** Digits that a number would not give back: with a leading zero, or too many to hold. */
export const isIdentifier = (text: string): boolean => /^(?:0\d+(?:\.\d+)?|-?\d{16,})$/.test(text);

/** A number with a percent sign or a final zero, which tells the diagnosis `250.10` from `250.1`. */
export const isSpelledOut = (text: string): boolean => /^-?\d+\.\d*0$|\d\s?%$/.test(text);

/** Whether two long identifiers round to one number. Such a column can only be text. */
export function wouldMergeIdentifiers(entries: readonly Entry[]): boolean {
  const textOf = new Map<number, string>();
  for (const { text, value } of entries) {
    if (Number.isSafeInteger(value) || !/^-?\d{16,}$/.test(text)) continue;
    if ((textOf.get(value) ?? text) !== text) return true;
    textOf.set(value, text);
  }
  return false;
}
