import type { Model } from '../../fit/types.ts';
import type { Interval } from '../../runtime/options.ts';
import type { PredictorValue, Scenario } from '../predict/options.ts';
import type { RangeSummary } from '../predict/typical.ts';
import type { About } from '../predict/uncertainty.ts';
import type { Coverage, Estimate, SignedEstimate } from '../predictive/estimate.ts';

/** The change in probability for one unit of a numeric predictor, as a derivative. */
export interface SlopeContrast {
  readonly term: string;
  readonly contrast: 'dY/dX';
  readonly kind: 'slope';
  readonly spread: Pick<RangeSummary, 'mean' | 'sd' | 'min' | 'max'>;
}

/** The probability with a predictor at `to` minus that with it at `from`. */
export interface DifferenceContrast {
  /** The predictor; for one that enters only as categories, such as `cut(age, 3)`, that expression. */
  readonly term: string;
  /** As in `white - black` or `1 - 0`. */
  readonly contrast: string;
  readonly kind: 'difference';
  readonly from: PredictorValue;
  readonly to: PredictorValue;
}

export type Effect = (SlopeContrast | DifferenceContrast) & SignedEstimate;

/** exp() of a coefficient and of its limits. For a posterior, `estimate` is the median. */
export interface OddsRatio extends Omit<Estimate, 'se'> {
  readonly name: string;
}

/** A coefficient times the link's steepest slope, 1/4 for the logit: the most that a unit moves the probability. */
export interface SlopeBound extends Estimate {
  readonly name: string;
}

/** The curve of a model with one numeric predictor. */
export interface CurveShape {
  readonly term: string;
  /** Where the probability is one half. For a posterior `estimate` is the median, since a ratio has no mean. */
  readonly midpoint: Omit<Estimate, 'se'>;
  /** The predictor's coefficient. */
  readonly steepness: Estimate;
}

export interface Effects extends About, Coverage, Pick<Model, 'n' | 'dropped' | 'trials'> {
  /** Averaged over the rows used, or taken at `typical`. */
  readonly at: 'average' | 'mean';
  readonly typical: Scenario;
  readonly effects: readonly Effect[];
  /** The kind of interval of the results below, which come from the coefficients. */
  readonly coefficientInterval: Interval;
  /** For each coefficient but the intercept. Only the logit link has odds ratios. */
  readonly oddsRatios: readonly OddsRatio[];
  readonly divideBy4: readonly SlopeBound[];
  /** Null unless the formula is `y ~ x` with a numeric x. */
  readonly shape: CurveShape | null;
}
