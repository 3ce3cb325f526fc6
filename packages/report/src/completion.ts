import { formulaFunctions, quoteName } from '@expit/core/internal';

export interface Suggestion {
  readonly kind: 'column' | 'function';
  /** What to insert: a name in backticks if it needs them, or a function with its opening bracket. */
  readonly text: string;
}

/** Choosing a suggestion replaces the formula from `start` up to `end`. */
export interface Completion {
  readonly start: number;
  readonly end: number;
  readonly suggestions: readonly Suggestion[];
}

/** A name in backticks, quoted text, or a word. The quotes may be still open. */
const PIECE = /`(?:[^`\\]|\\.)*`?|"[^"]*"?|'[^']*'?|[\p{L}\p{M}\p{N}._]+/gu;

/**
 * The columns, and then the functions, that could finish the name at the cursor of a formula or a filter.
 * @example
 * completeFormula('switch ~ di', 11, ['switch', 'dist100']);
 * // { start: 9, end: 11, suggestions: [{ kind: 'column', text: 'dist100' }] }
 */
export function completeFormula(formula: string, cursor: number, columns: readonly string[]): Completion {
  const pieces = [...formula.matchAll(PIECE)];
  const piece = pieces.find(({ index, 0: text }) => index < cursor && cursor <= index + text.length);
  const whole = piece?.[0] ?? '';
  const isBackticked = whole.startsWith('`');
  const named = [...new Set(columns)].filter((name) => name !== '');
  // A name with spaces, typed without its backticks, began some words ago.
  const opening = pieces.find(({ index }) => {
    const words = formula.slice(index, cursor).toLowerCase();
    return index < cursor && /\s/.test(words) && named.some((name) => name.toLowerCase().startsWith(words));
  });
  const start = (opening ?? piece)?.index ?? cursor;
  // An open backtick would take the rest of the formula with it, or all up to the next name's.
  const isOpen = isBackticked && pieces.some(([text]) => text.startsWith('`') && !/.`$/.test(text));
  const end = isOpen || !piece ? cursor : piece.index + whole.length;
  const typed = formula.slice(start, cursor).replace(/^`|`$/g, '').toLowerCase();
  const isOperatorNext = !piece && /[\p{L}\p{N}.`"')]\s*$/u.test(formula.slice(0, cursor));
  if (!opening && (isOperatorNext || /^["']|^[\d.]+$/.test(whole))) return { start, end, suggestions: [] };
  const placeIn = (name: string): number => name.toLowerCase().indexOf(typed);
  const asColumn = (name: string): Suggestion => ({ kind: 'column', text: quoteName(name) });
  const functions = typed && !isBackticked ? formulaFunctions.filter((name) => placeIn(name) === 0) : [];
  // Only a function can stand before a bracket, and it needs no second one.
  if (piece && /^\s*\(/.test(formula.slice(end))) {
    return { start, end, suggestions: functions.map((text) => ({ kind: 'function', text })) };
  }
  return {
    start,
    end,
    suggestions: [
      ...named.filter((name) => placeIn(name) === 0).map(asColumn),
      ...functions.map((name): Suggestion => ({ kind: 'function', text: `${name}(` })),
      ...named.filter((name) => typed.length > 1 && placeIn(name) > 0).map(asColumn),
    ],
  };
}
