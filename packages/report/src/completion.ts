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
  const piece = [...formula.matchAll(PIECE)].find(
    ({ index, 0: text }) => index < cursor && cursor <= index + text.length,
  );
  const [start, whole] = [piece?.index ?? cursor, piece?.[0] ?? ''];
  const isBackticked = whole.startsWith('`');
  // An open backtick would take the rest of the formula with it.
  const end = isBackticked && !/.`$/.test(whole) ? cursor : start + whole.length;
  const typed = formula.slice(start, cursor).replace(/^`|`$/g, '').toLowerCase();
  const isOperatorNext = !piece && /[\p{L}\p{N}.`"')]\s*$/u.test(formula.slice(0, cursor));
  if (isOperatorNext || /^["']|^[\d.]+$/.test(whole)) return { start, end, suggestions: [] };
  const placeIn = (name: string): number => name.toLowerCase().indexOf(typed);
  const named = [...new Set(columns)].filter((name) => name !== '');
  const asColumn = (name: string): Suggestion => ({ kind: 'column', text: quoteName(name) });
  const functions = typed && !isBackticked ? formulaFunctions.filter((name) => placeIn(name) === 0) : [];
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
