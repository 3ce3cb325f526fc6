// A spline in piecewise polynomial form (de Boor 2001, A Practical Guide to Splines, chapter 7).
import { chargeWork } from '../../runtime/monitor.ts';
import type { Basis } from './basis.ts';

/** Coefficients of rising powers. */
export type Polynomial = readonly number[];

/**
 * For each piece, a polynomial for each function. Piece 0 lies before the first knot, and piece k starts at knot
 * k - 1. The variable is the distance from the piece's `origin`, which keeps the digits of a column such as a year.
 */
export type Pieces = readonly (readonly Polynomial[])[];

export const origin = (knots: readonly number[], piece: number): number => knots[Math.max(0, piece - 1)];

/** a + factor * b */
export function addScaled(a: Polynomial, b: Polynomial, factor: number): Polynomial {
  return Array.from({ length: Math.max(a.length, b.length) }, (_, k) => (a[k] ?? 0) + factor * (b[k] ?? 0));
}

/** The product with (u + shift) / divisor. */
export function timesLine(polynomial: Polynomial, shift: number, divisor: number): Polynomial {
  return addScaled([0, ...polynomial], polynomial, shift).map((coefficient) => coefficient / divisor);
}

/** Continues every function as a straight line beyond the outer knots. */
export function withLinearTails(pieces: Pieces): Pieces {
  const isTail = (piece: number): boolean => piece === 0 || piece === pieces.length - 1;
  return pieces.map((functions, piece) => (isTail(piece) ? functions.map((each) => each.slice(0, 2)) : functions));
}

function evaluate(knots: readonly number[], pieces: Pieces, x: Float64Array): Float64Array[] {
  const columns = pieces[0].map(() => new Float64Array(x.length));
  chargeWork(x.length * columns.length * 4);
  for (let row = 0; row < x.length; row++) {
    let piece = 0;
    while (piece < knots.length && x[row] >= knots[piece]) piece++;
    const distance = x[row] - origin(knots, piece);
    for (let j = 0; j < columns.length; j++) {
      const polynomial = pieces[piece][j];
      // Zero, unless x is missing or infinite.
      let value = 0 * distance;
      for (let k = polynomial.length - 1; k >= 0; k--) value = value * distance + polynomial[k];
      columns[j][row] = value;
    }
  }
  return columns;
}

export function piecewise(knots: readonly number[], pieces: Pieces): Pick<Basis, 'values' | 'slopes'> {
  const differentiate = (polynomial: Polynomial): Polynomial => polynomial.map((value, k) => k * value).slice(1);
  const derivatives = pieces.map((functions) => functions.map(differentiate));
  return { values: (x) => evaluate(knots, pieces, x), slopes: (x) => evaluate(knots, derivatives, x) };
}
