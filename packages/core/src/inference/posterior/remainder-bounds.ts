// Taylor's theorem bounds what a row's quadratic leaves out by its third derivative times |shift|^3 / 6, and a shift
// of its linear predictor is at most its posterior sd times the length of the whitened position.

import type { Likelihood } from '../../model/likelihood.ts';
import { exp } from '../../numeric/elementary.ts';
import type { Link } from '../../numeric/kernel/links.ts';
import { type Matrix, transpose } from '../../numeric/matrix.ts';

/** The greatest size of a log-likelihood's third derivative. For cloglog that is for events only. */
export const thirdDerivatives: Readonly<Record<Link, number>> = {
  logit: 1 / (6 * Math.sqrt(3)),
  probit: 0.296,
  cloglog: 0.427,
};

/** A row stays exact if its linear predictor's sd is over this, which keeps the skewness from the rest to about 0.25. */
const EXACT_ABOVE: Readonly<Record<Link, number>> = { logit: 0.25, probit: 0.125, cloglog: 0.25 };

export interface RemainderBounds {
  /** The rows that get no quadratic. */
  readonly exactRows: Int32Array;
  /** At a whitened z, a row's weighted remainder is at most its bound times |z|^3 exp(growth |z|). Exact rows have 0. */
  readonly bounds: Float64Array;
  readonly growth: number;
  /** For any of those rows, one trial's remainder is at most this times |shift|^3 exp(growth |z|). */
  readonly perCubedShift: number;
}

/** `root` takes a whitened position to its displacement from `mode`. */
export function remainderBounds(likelihood: Likelihood, mode: Float64Array, root: Matrix): RemainderBounds {
  const { link, rowCount } = likelihood;
  const { signs, weights } = likelihood.arrays;
  const bounds = new Float64Array(rowCount).fill(thirdDerivatives[link] / 6);
  if (link === 'cloglog') {
    // A non-event's third derivative is exp(eta), which grows by the exponential of the shift.
    const eta = likelihood.linearPredictor(mode);
    for (let i = 0; i < rowCount; i++) if (signs[i] < 0) bounds[i] = exp(eta[i]) / 6;
  }
  const variances = likelihood.squaredLengths(transpose(root));
  const exactAbove = EXACT_ABOVE[link];
  const exactRows: number[] = [];
  let widest = 0;
  let perCubedShift = 0;
  for (let i = 0; i < rowCount; i++) {
    const sd = Math.sqrt(variances[i]);
    if (sd > exactAbove) {
      exactRows.push(i);
      bounds[i] = 0;
    } else {
      if (sd > widest) widest = sd;
      if (bounds[i] > perCubedShift) perCubedShift = bounds[i];
      bounds[i] *= weights[i] * variances[i] * sd;
    }
  }
  return { exactRows: Int32Array.from(exactRows), bounds, growth: link === 'cloglog' ? widest : 0, perCubedShift };
}
