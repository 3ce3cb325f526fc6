import { joined } from '../words.ts';

/** A sentence, or nothing where it does not apply. */
export type Statement = string | false | null | undefined;

export const paragraph = (...statements: Statement[]): string => statements.filter(Boolean).join(' ');

/** A list that is never cut short, since methods must be whole. */
export const everyOne = (items: readonly string[]): string => joined(items, Number.POSITIVE_INFINITY);
