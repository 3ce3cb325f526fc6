import { ExpitError } from '../../runtime/errors.ts';
import { quoted } from '../cells/cells.ts';

/** Codes that stand for missing values: `'-99,9999'` in all columns, `'age=98,99'` in one, or a list of such rules. */
export type MissingCodes = string | number | readonly (string | number)[];

const usage = "Write codes as '-99,9999' for all columns, or as 'age=98,99' for one.";

export function parseRule(rule: string): { column?: string; codes: string[] } {
  const at = rule.lastIndexOf('=');
  const column =
    at < 0
      ? undefined
      : rule
          .slice(0, at)
          .trim()
          .replace(/^`(.*)`$/s, '$1');
  const codes = rule
    .slice(at + 1)
    .split(',')
    .map((code) => code.trim());
  if (column === '' || codes.includes('')) {
    throw new ExpitError('invalid-option', `The "missing" option ${quoted(rule)} has an empty part. ${usage}`);
  }
  return { column, codes };
}

/** The rules of the `missing` option, each once. */
export function missingRules(given: MissingCodes | undefined): string[] {
  const rules = [given ?? []].flat();
  if (!rules.every((rule) => typeof rule === 'string' || typeof rule === 'number')) {
    throw new ExpitError('invalid-option', `The "missing" option must be text or a list of texts. ${usage}`);
  }
  return [...new Set(rules.map(String))];
}
