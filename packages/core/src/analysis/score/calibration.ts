// Logistic regressions of the outcomes on the forecasts' log odds (Cox 1958; Van Calster et al. 2016).

import { restrictedCubicBasis } from '../../formula/bases/rcs.ts';
import { type Estimate, waldEstimate } from '../../numeric/estimate.ts';
import { linkValues } from '../../numeric/kernel/link-values.ts';
import { dot, moved, times, transpose } from '../../numeric/matrix.ts';
import { evenlySpaced } from '../../numeric/spacing.ts';
import { sum } from '../../numeric/statistics.ts';
import { multiplied } from '../../numeric/vectors.ts';
import { isSimple, totalOver } from '../loo/trials.ts';
import type { Forecasts } from './forecasts.ts';
import { quantilesOf, type Ranking } from './ranking.ts';
import { type Regression, regress } from './regression.ts';
import type { CalibrationPoint } from './types.ts';

/** The slope is one more than its coefficient, since the log odds are the offset too. */
export const slopeFit = (forecasts: Forecasts): Regression | null =>
  regress(forecasts, { variables: [forecasts.logOdds], offset: forecasts.logOdds });

export const interceptFit = (forecasts: Forecasts): Regression | null =>
  regress(forecasts, { variables: [], offset: forecasts.logOdds });

/** The standard error of a combination of the coefficients: Wald's, or under clusters or sampling weights the sandwich's. */
function errorsOf(
  forecasts: Forecasts,
  variables: readonly Float64Array[],
  { estimates, root }: Regression,
): (contrast: Float64Array) => number {
  const transposed = transpose(root);
  if (isSimple(forecasts)) return (contrast) => Math.hypot(...times(transposed, contrast));
  const combine = (coefficients: Float64Array): Float64Array =>
    variables.reduce(
      (total, values, j) => moved(total, values, coefficients[j + 1], total),
      new Float64Array(forecasts.logOdds.length).fill(coefficients[0]),
    );
  const residuals = linkValues('logit', 'slope', moved(forecasts.logOdds, combine(estimates), 1), forecasts.outcomes);
  return (contrast) =>
    totalOver(forecasts, multiplied(residuals, combine(times(root, times(transposed, contrast))))).se;
}

/** 1 for forecasts that are as extreme as they should be. Null if they are all tied, or separate the outcomes. */
export function calibrationSlope(forecasts: Forecasts, critical: number): Estimate<number> | null {
  const fit = slopeFit(forecasts);
  return (
    fit &&
    waldEstimate(1 + fit.estimates[1], errorsOf(forecasts, [forecasts.logOdds], fit)(Float64Array.of(0, 1)), critical)
  );
}

/** What must be added to the log odds for the forecasts to be right on average. Null if one outcome never occurs. */
export function calibrationIntercept(forecasts: Forecasts, critical: number): Estimate<number> | null {
  const fit = interceptFit(forecasts);
  return fit && waldEstimate(fit.estimates[0], errorsOf(forecasts, [], fit)(Float64Array.of(1)), critical);
}

const CURVE_POINTS = 50;
/** Harrell's (2015) places for the knots: five where the rarer outcome has `MANY_EVENTS` trials, and else three. */
const KNOT_SHARES = { few: [0.1, 0.5, 0.9], many: [0.05, 0.275, 0.5, 0.725, 0.95] };
const MANY_EVENTS = 200;

/**
 * The share of events as a restricted cubic spline in the log odds, over the middle 98% of the forecasts. It has no
 * points where ties leave fewer than three knots, or where the spline has no estimate.
 */
export function calibrationCurve(forecasts: Forecasts, ranking: Ranking, critical: number): CalibrationPoint[] {
  const rarer = Math.min(sum(ranking.yes), sum(ranking.no));
  const knots = [...new Set(quantilesOf(ranking, KNOT_SHARES[rarer < MANY_EVENTS ? 'few' : 'many']))];
  if (knots.length < 3) return [];
  const basis = restrictedCubicBasis(knots);
  const variables = basis.values(forecasts.logOdds);
  const fit = regress(forecasts, { variables, offset: forecasts.logOdds });
  if (!fit) return [];
  const errorOf = errorsOf(forecasts, variables, fit);
  const [low, high] = quantilesOf(ranking, [0.01, 0.99]);
  const grid = Float64Array.from(evenlySpaced(low, high, CURVE_POINTS));
  const columns = basis.values(grid);
  return Array.from(grid, (logOdds, k) => {
    const contrast = Float64Array.of(1, ...columns.map((values) => values[k]));
    const { estimate, lower, upper } = waldEstimate(
      logOdds + dot(contrast, fit.estimates),
      errorOf(contrast),
      critical,
    );
    const shares = linkValues('logit', 'probability', [logOdds, estimate, lower, upper]);
    return { predicted: shares[0], observed: shares[1], lower: shares[2], upper: shares[3] };
  });
}
