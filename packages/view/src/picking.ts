// Builds a formula from chosen columns. It works on unfinished text, and keeps whatever else was typed.
import { quoteName } from '@expit/core/internal';

const TOKEN = /`(?:[^`\\]|\\.)*`|"[^"]*"|'[^']*'|./gsu;

/** The parts of a text between the separators that are outside brackets and quotes. */
function splitAt(separator: string, text: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const [token] of text.matchAll(TOKEN)) {
    depth += Number(token === '(') - Number(token === ')');
    if (token === separator && depth === 0) parts.push('');
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => part.trim());
}

export interface FormulaParts {
  readonly outcome: string;
  /** What is added up on the right, as it was typed. */
  readonly terms: readonly string[];
}

/**
 * A formula's left side and its terms.
 * @example
 * formulaParts('y ~ a + I(b + c)'); // { outcome: 'y', terms: ['a', 'I(b + c)'] }
 */
export function formulaParts(formula: string): FormulaParts {
  const [outcome, ...right] = splitAt('~', formula);
  return { outcome, terms: splitAt('+', right.join(' ~ ')).filter((term) => term !== '' && term !== '1') };
}

const written = (outcome: string, terms: readonly string[]): string =>
  `${outcome} ~ ${terms.join(' + ') || '1'}`.trim();

/**
 * The formula with a column as its outcome.
 * @example
 * withOutcome('y ~ a + b', 'a'); // 'a ~ b'
 */
export function withOutcome(formula: string, column: string): string {
  const name = quoteName(column);
  const others = formulaParts(formula).terms.filter((term) => term !== name);
  return written(name, others);
}

/**
 * The formula with a column added as a term, or without it if it was one.
 * @example
 * toggleTerm('y ~ a', 'dose mg'); // 'y ~ a + `dose mg`'
 */
export function toggleTerm(formula: string, column: string): string {
  const name = quoteName(column);
  const { outcome, terms } = formulaParts(formula);
  const toggled = terms.includes(name) ? terms.filter((term) => term !== name) : [...terms, name];
  return written(outcome === name ? '' : outcome, toggled);
}
