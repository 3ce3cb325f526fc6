import erfcinv from '@stdlib/math-base-special-erfcinv';
import gammaln from '@stdlib/math-base-special-gammaln';
import { exp, log } from './elementary.ts';
import { linkValues } from './kernel/link-values.ts';

export function normalCdf(z: number): number {
  return linkValues('probit', 'probability', [z])[0];
}

export function normalQuantile(probability: number): number {
  return -Math.SQRT2 * erfcinv(2 * probability);
}

/** The multiple of a standard error that gives a central interval of this level. */
export function criticalValue(level: number): number {
  return -normalQuantile((1 - level) / 2);
}

export function logChoose(total: number, chosen: number): number {
  if (chosen === 0 || chosen === total) return 0;
  return gammaln(total + 1) - gammaln(chosen + 1) - gammaln(total - chosen + 1);
}

/** P(chi-square > x) for whole degrees of freedom, a finite sum (Abramowitz and Stegun 1964, 26.4.4 and 26.4.5). */
export function chiSquareTail(x: number, degrees: number): number {
  if (x <= 0) return 1;
  const isOdd = degrees % 2 === 1;
  let sum = isOdd ? 2 * normalCdf(-Math.sqrt(x)) : 0;
  for (let power = isOdd ? 0.5 : 0; power < degrees / 2; power++) {
    sum += exp(power * log(x / 2) - x / 2 - gammaln(power + 1));
  }
  return Math.min(1, sum);
}
