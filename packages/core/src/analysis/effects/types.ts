import type { Model } from '../../fit/types.ts';
import type { Estimate } from '../../numeric/estimate.ts';
import type { Interval } from '../../runtime/options.ts';
import type { PredictorValue, Scenario } from '../predict/options.ts';
import type { RangeSummary } from '../predict/typical.ts';
import type { About } from '../predict/uncertainty.ts';
import type { Coverage, SignedEstimate } from '../predictive/estimate.ts';
import type { CurveReading } from '../ratios/read-curves.ts';
import type { GroupSpread } from './group-spread.ts';
import type { Measure } from './measures.ts';

/** The change in probability for one unit of a numeric predictor, as a derivative. */
export interface SlopeContrast {
  readonly term: string;
  readonly contrast: 'dY/dX';
  readonly kind: 'slope';
  readonly spread: Pick<RangeSummary, 'mean' | 'sd' | 'min' | 'max'>;
}

/** The probability with a predictor at `to` against that with it at `from`. */
export interface DifferenceContrast {
  /** The predictor; for one that enters only as categories, such as `cut(age, 3)`, that expression. */
  readonly term: string;
  /** As in `white - black` or `1 - 0`. */
  readonly contrast: string;
  readonly kind: 'difference';
  readonly from: PredictorValue;
  readonly to: PredictorValue;
}

/** The rows with a predictor higher by `step`, against the rows as they are. */
export interface StepComparison extends SignedEstimate {
  readonly step: number;
}

/**
 * A slope is always a derivative of the probability. Its `comparison`, and a difference, are in the result's measure;
 * a ratio has no `se`, and its `probabilityPositive` is that of being over 1.
 */
export type Effect = SignedEstimate & {
  /** The subgroup whose rows were averaged, if not all. */
  readonly group?: string;
} & (DifferenceContrast | (SlopeContrast & { readonly comparison: StepComparison | null }));

/** An effect among the rows that have one value, or lie in one third, of a predictor that it interacts with. */
export type ConditionalEffect = Effect & { readonly by: string; readonly group: string };

/** A subgroup's effect minus that of the subgroup `versus`, or for a ratio the one over the other. */
export type GroupDifference = Effect & { readonly group: string; readonly versus: string };

/** How a predictor's effect is not one number. */
export interface Variation {
  readonly term: string;
  /** For a curve, or a number with only two values: neighbouring values compared, by way of any turning points. */
  readonly along: readonly Effect[];
  /** Whether the curve both rises and falls. */
  readonly turns: boolean;
  /** The predictors that it interacts with, and its effects by the first few. Where it turns, they are those `along` it. */
  readonly interactsWith: readonly string[];
  readonly conditional: readonly ConditionalEffect[];
}

/** exp() of a coefficient and of its limits, or of a difference along a curve. For a posterior, `estimate` is the median. */
export interface OddsRatio extends Omit<Estimate, 'se'> {
  /** A curve has its two values in the place of a level, as in `age[30 vs 23]`. */
  readonly name: string;
  /** Its term, in which a curve goes by the name of its predictor. */
  readonly term: string;
  /** Whether it compares two values of a curve. */
  readonly isAlongCurve: boolean;
  /** Null if it holds for every row. Else where it applies, as in `where age is 0`, or why it is no odds ratio. */
  readonly applies: string | null;
}

/** A coefficient times the link's steepest slope, 1/4 for the logit: the most that a unit moves the probability. */
export interface SlopeBound extends Estimate {
  readonly name: string;
}

/** An effect whose interval rules out zero while that of its coefficient does not, or the other way round. */
export interface Dispute {
  readonly term: string;
  readonly coefficient: string;
  /** Whether it is the coefficient's interval that holds zero. */
  readonly holdsZero: boolean;
}

/** The curve of a model with one numeric predictor. */
export interface CurveShape {
  readonly term: string;
  /** Where the probability is one half. For a posterior `estimate` is the median, since a ratio has no mean. */
  readonly midpoint: Omit<Estimate, 'se'>;
  /** The predictor's coefficient. */
  readonly steepness: Estimate;
}

export interface Effects extends About, Coverage, Pick<Model, 'n' | 'dropped' | 'filter' | 'trials'> {
  /** Averaged over the rows used, or taken at `typical`. */
  readonly at: 'average' | 'mean';
  readonly typical: Scenario;
  readonly measure: Measure;
  /** What was asked to be compared, or null if each predictor has its own effects. */
  readonly scenarios: { readonly from: Scenario; readonly to: Scenario } | null;
  /** The column whose subgroups have effects of their own, or null. */
  readonly within: string | null;
  readonly effects: readonly Effect[];
  /** With `within`, each subgroup's effects against the first's. */
  readonly differences: readonly GroupDifference[];
  /** For each predictor that is in a curve or an interaction. */
  readonly variations: readonly Variation[];
  /** For each grouping of a model with group terms: how much its groups differ. */
  readonly groupSpread: readonly GroupSpread[];
  /** Whether the large-data path was used. */
  readonly approximate: boolean;
  /** The kind of interval of the results below, which come from the coefficients. */
  readonly coefficientInterval: Interval;
  /** For each coefficient but the intercept, with a curve's replaced by some points along it. Only the logit link has odds ratios. */
  readonly oddsRatios: readonly OddsRatio[];
  readonly curves: readonly CurveReading[];
  /** Only for coefficients that are the whole effect of their predictor, since no other has such a bound. */
  readonly divideBy4: readonly SlopeBound[];
  /** Empty for a posterior, and for scenarios and subgroups, which are shown without the coefficients. */
  readonly disputes: readonly Dispute[];
  /** Null unless the formula is `y ~ x` with a numeric x. */
  readonly shape: CurveShape | null;
}
