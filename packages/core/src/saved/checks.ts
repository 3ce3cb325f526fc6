// What every part of a saved file is checked with.
import type * as z from 'zod';
import { ExpitError } from '../runtime/errors.ts';
import { unpack } from './packing.ts';

export function damaged(cause: string): ExpitError {
  return new ExpitError(
    'invalid-model',
    `The saved model is damaged: ${cause}. Use another copy, or fit and save it again.`,
  );
}

export function unpackChecked(text: string, count: number, field: string, bytes: 4 | 8 = 8): Float64Array {
  const values = unpack(text, count, bytes);
  if (!values) throw damaged(`${field} does not hold ${count} finite numbers`);
  return values;
}

export const unpackAll = (texts: readonly string[], count: number, field: string): Float64Array[] =>
  texts.map((text, j) => unpackChecked(text, count, `${field}.${j}`));

export function checkLengths(length: number, lists: Readonly<Record<string, readonly unknown[] | null>>): void {
  for (const [field, list] of Object.entries(lists)) {
    if (list && list.length !== length) throw damaged(`${field} has ${list.length} entries, not ${length}`);
  }
}

/** A field that the library gains and the file lacks fails the build, where it would be lost without a word. */
export type Fields<Type> = Record<keyof Type, z.ZodType>;
