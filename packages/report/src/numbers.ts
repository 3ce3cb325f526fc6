// Numbers are written without Intl, which reads the same everywhere and spares a command the time to load it.
import type { Estimate } from '@expit/core';
import type { NumberCell } from './document.ts';

const MISSING = 'NA';
/** A small number with more decimals than this, or a very large one, is written with an exponent. */
const MOST_DECIMALS = 6;
const LARGEST_PLAIN = 1e10;

/** The power of ten of a value's first digit, once it is rounded to `digits` digits. */
function magnitude(value: number, digits?: number): number {
  const text = value.toExponential(digits && digits - 1);
  return Number(text.slice(text.indexOf('e') + 1));
}

const scientific = (value: number, digits: number): string =>
  value.toExponential(Math.min(Math.max(digits - 1, 0), 14)).replace('e+', 'e');

/**
 * Rounds to `decimals` places.
 * @example
 * fixed(0.5, 2); // '0.50'
 */
export function fixed(value: number | null, decimals: number): string {
  if (value === null || Number.isNaN(value)) return MISSING;
  if (!Number.isFinite(value)) return value > 0 ? 'Inf' : '-Inf';
  const size = Math.abs(value);
  if (size >= LARGEST_PLAIN || (decimals > MOST_DECIMALS && size < 0.001)) {
    return value === 0 ? '0' : scientific(value, magnitude(value) + decimals + 1);
  }
  const text = value.toFixed(Math.min(Math.max(decimals, 0), 12));
  return value < 0 && Number(text) === 0 ? text.slice(1) : text;
}

/** The decimal places that show `digits` digits of a value. */
export function decimalsFor(value: number | null, digits = 2): number {
  return value && Number.isFinite(value) ? digits - 1 - magnitude(value, digits) : digits;
}

/**
 * A number to a few significant digits, without trailing zeros. Whole digits are all kept.
 * @example
 * formatNumber(6.4963); // '6.5'
 * formatNumber(0.000000123456); // '1.23e-7'
 */
export function formatNumber(value: number | null, digits = 3): string {
  return fixed(value, decimalsFor(value, digits)).replace(/(\.\d*?[1-9])0+(?=e|$)|\.0+(?=e|$)/, '$1');
}

export const whole = (value: number): string => fixed(value, 0).replace(/\B(?=(\d{3})+$)/g, ',');

/**
 * A share as a percentage that claims neither 0% nor 100% unless it is so.
 * @example
 * percent(0.999); // 'over 99%'
 */
export function percent(share: number, decimals = 0): string {
  const text = fixed(100 * share, decimals);
  const step = 10 ** -decimals;
  if (share > 0 && Number(text) === 0) return `under ${fixed(step, decimals)}%`;
  return share < 1 && Number(text) === 100 ? `over ${fixed(100 - step, decimals)}%` : `${text}%`;
}

/** An interval's coverage, or one of its tails, as in 97.5%. */
export const coverage = (level: number): string => `${formatNumber(100 * level, 6)}%`;

export const fixedCell = (value: number | null, decimals: number): NumberCell => ({
  value,
  text: fixed(value, decimals),
});
export const wholeCell = (value: number): NumberCell => ({ value, text: whole(value) });
export const shortCell = (value: number | null, digits = 3): NumberCell => ({
  value,
  text: formatNumber(value, digits),
});

export const pValueCell = (p: number | null): NumberCell =>
  p !== null && p < 0.001 ? { value: p, text: '<0.001' } : fixedCell(p, 3);

/** An estimate, its standard error and its limits, all rounded at the second digit of the standard error. */
export function estimateCells({ estimate, se, lower, upper }: Estimate): NumberCell[] {
  const decimals = se ? decimalsFor(se) : decimalsFor(estimate, 3);
  return [estimate, se, lower, upper].map((value) => fixedCell(value, decimals));
}

/** A ratio and its limits to two decimals, as papers print them, or to more where a small one or a narrow interval needs them. */
export function ratioTexts({ estimate, lower, upper }: Omit<Estimate, 'se'> & { readonly estimate: number }): string[] {
  const [from, to] = [lower ?? 0, upper ?? Number.POSITIVE_INFINITY];
  return [estimate, from, to].map((value) => {
    const usual = Math.min(2, decimalsFor(value, 3));
    return fixed(
      value,
      Math.max(usual, decimalsFor(value), to > from && to - from < 1 ? decimalsFor(to - from) : usual),
    );
  });
}
