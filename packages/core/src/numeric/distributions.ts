import erfcinv from '@stdlib/math-base-special-erfcinv';
import gammaln from '@stdlib/math-base-special-gammaln';
import { exp, log, log1p } from './elementary.ts';
import { linkValues } from './kernel/link-values.ts';

export function normalCdf(z: number): number {
  return linkValues('probit', 'probability', [z])[0];
}

export function normalQuantile(probability: number): number {
  return -Math.SQRT2 * erfcinv(2 * probability);
}

const logBeta = (a: number, b: number): number => gammaln(a) + gammaln(b) - gammaln(a + b);

/**
 * The regularised incomplete beta function at x = odds / (1 + odds), by its continued fraction (DLMF 8.17.22) and
 * Lentz's method. The odds keep the digits of both x and 1 - x.
 */
function incompleteBeta(odds: number, a: number, b: number): number {
  if (odds > (a + 1) / (b + 1)) return 1 - incompleteBeta(1 / odds, b, a);
  const x = odds / (1 + odds);
  let [fraction, above, below] = [1, 1, 0];
  for (let k = 1, change = 0; Math.abs(change - 1) > 1e-15; k++) {
    const m = k >> 1;
    const term = ((k % 2 ? -(a + m) * (a + b + m) : m * (b - m)) * x) / ((a + k - 1) * (a + k));
    below = 1 / (1 + term * below);
    above = 1 + term / above;
    change = above * below;
    fraction *= change;
  }
  return exp(-a * log1p(1 / odds) - b * log1p(odds) - logBeta(a, b)) / (a * fraction);
}

/** P(F > x). */
export function fisherTail(x: number, degrees: number, denominatorDegrees: number): number {
  return incompleteBeta(denominatorDegrees / (degrees * x), denominatorDegrees / 2, degrees / 2);
}

/** Student's t distribution, which with no `degrees` given is the normal. */
export function studentCdf(t: number, degrees?: number): number {
  if (degrees === undefined) return normalCdf(t);
  const tail = fisherTail(t * t, 1, degrees) / 2;
  return t < 0 ? tail : 1 - tail;
}

/** The multiple of a standard error that gives a central interval of this level: Student's, if it has `degrees`. */
export function criticalValue(level: number, degrees?: number): number {
  const tail = (1 - level) / 2;
  let t = -normalQuantile(tail);
  if (degrees === undefined) return t;
  // The tail is convex and heavier than the normal's, so Newton's steps rise to the root and never pass it.
  for (let step = t; step > 1e-10 * t; t += step) {
    const logDensity = (-(degrees + 1) * log1p((t * t) / degrees) - log(degrees)) / 2 - logBeta(degrees / 2, 0.5);
    step = (studentCdf(-t, degrees) - tail) / exp(logDensity);
  }
  return t;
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
