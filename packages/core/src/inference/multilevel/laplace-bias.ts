import { variationCount } from '../../model/groups/variation.ts';
import { normalRule } from '../../numeric/hermite.ts';
import { dot, moved, times, transpose } from '../../numeric/matrix.ts';
import { sum } from '../../numeric/statistics.ts';
import type { Marginal, MarginalTerm } from './marginal.ts';
import type { MarginalMaximum } from './maximum.ts';

const NODES = 9;
/** A bias matters when it is over this many standard errors, and over this share of the standard deviations. */
const IN_STANDARD_ERRORS = 0.5;
const IN_PROPORTION = 0.05;

/**
 * The terms whose groups are too small for Laplace's approximation (Breslow and Lin 1995). Quadrature over a term's
 * effects, a column at a time, shows what the approximation misses, and the slope of that is how far the maximum would
 * move. The modes must be those of the maximum, and are left elsewhere.
 */
export function biasedTerms(marginal: Marginal, { parameters, covarianceRoot }: MarginalMaximum): MarginalTerm[] {
  const rule = normalRule(NODES);
  const gainOf = ({ slot, width }: MarginalTerm): number =>
    sum(Array.from({ length: width }, (_, k) => marginal.quadrature.gain(slot + k, rule)));
  const gains = marginal.terms.map(gainOf);
  return marginal.terms.filter((term, t) => {
    const end = term.parameter + variationCount(term.width);
    const own = parameters.map((value, j) => (j >= term.parameter && j < end ? value : 0));
    // The standard error of the log of the term's size, and the move that raises that by one standard error.
    const whitened = times(transpose(covarianceRoot), own);
    const length = Math.sqrt(dot(whitened, whitened));
    const error = length / dot(own, own);
    // So small a gain cannot have slope enough.
    if (!(Math.abs(gains[t]) > 0.1 && error > 0)) return false;
    const step = Math.min(0.2, IN_PROPORTION / error);
    marginal.laplace(moved(parameters, times(covarianceRoot, whitened), step / length));
    const bias = Math.abs(gainOf(term) - gains[t]) / step;
    return bias > IN_STANDARD_ERRORS && bias * error > IN_PROPORTION;
  });
}
