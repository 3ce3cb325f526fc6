import type { Design } from '../../fit/design/types.ts';
import type { Model } from '../../fit/types.ts';
import type { Estimate } from '../../numeric/estimate.ts';
import type { Warning } from '../../runtime/errors.ts';
import type { CrossValidation } from '../loo/loo.ts';

/** A score of the model, and of two forecasts that ignore the predictors. */
export interface Score {
  readonly model: number;
  readonly coinFlip: number;
  /**
   * The model without its predictors, but with any offset: fitted to the training rows, and cross-validated alike.
   * Null for a log score of minus infinity, where that share rules out an outcome that occurs.
   */
  readonly interceptOnly: number | null;
}

/**
 * `bayes` is var(p) / (var(p) + mean(p (1 - p))) under each draw, and `classical` the same at the estimate. `loo` and
 * `held-out` are 1 - Brier / null Brier, with the intercept-only model fitted to the rows scored. Only `bayes` has a spread.
 */
export interface RSquared {
  readonly kind: 'bayes' | 'classical' | 'loo' | 'held-out';
  readonly estimate: number;
  readonly se: number | null;
  readonly lower: number | null;
  readonly upper: number | null;
}

/** Trials with neighbouring forecasts. Equal forecasts always share a bin. */
export interface Bin {
  /** The least, the greatest and the mean forecast. */
  readonly from: number;
  readonly to: number;
  readonly predicted: number;
  readonly trials: number;
  readonly events: number;
  /** The share of events. */
  readonly observed: number;
}

/** `lower` and `upper` are the Wilson interval of `observed`. */
export interface CalibrationBin extends Bin {
  readonly lower: number;
  readonly upper: number;
}

export interface ResidualBin extends Bin {
  /** Observed less predicted. If the model is right, about `level` of the bins lie within plus or minus `bound`. */
  readonly residual: number;
  readonly bound: number;
  readonly isOutside: boolean;
}

/** Residual bins along a predictor. `at` is a bin's level, or its mean value. */
export interface ResidualsAgainst {
  readonly predictor: string;
  readonly bins: readonly (ResidualBin & { readonly at: number | string })[];
}

/** The rates when trials are flagged from `threshold` up. The first point flags none, and has no threshold. */
export interface RocPoint {
  readonly threshold: number | null;
  readonly sensitivity: number;
  readonly specificity: number;
}

/** The smoothed share of events at a forecast, with its limits. */
export type CalibrationPoint = Pick<CalibrationBin, 'predicted' | 'observed' | 'lower' | 'upper'>;

/** What comes of flagging the trials whose forecast is at least `threshold`. A rate is null where it would be 0 / 0. */
export interface ThresholdMeasures {
  readonly threshold: number;
  readonly truePositives: number;
  readonly falsePositives: number;
  readonly falseNegatives: number;
  readonly trueNegatives: number;
  readonly sensitivity: number | null;
  readonly specificity: number | null;
  readonly ppv: number | null;
  readonly npv: number | null;
  /** True positives less false ones times the threshold's odds, per trial. Flagging none has a net benefit of 0. */
  readonly netBenefit: number;
  readonly netBenefitOfAll: number;
}

export interface Validation {
  /** Under folds, the mean of the folds' own. Null under leave-one-out, and when only one outcome occurs. */
  readonly auc: number | null;
  readonly aucInterval: { readonly lower: number; readonly upper: number } | null;
  /** Empty where `auc` is null. */
  readonly roc: readonly RocPoint[];
  /** The slope of a logistic regression on the forecasts' log odds, and its intercept with that slope held at 1. */
  readonly calibrationSlope: Estimate<number> | null;
  readonly calibrationIntercept: Estimate<number> | null;
  /** Empty for fewer than ten different forecasts. */
  readonly calibrationCurve: readonly CalibrationPoint[];
  /** At the thresholds asked for, and at 99 evenly spaced ones. */
  readonly thresholds: readonly ThresholdMeasures[];
  readonly decisionCurve: readonly ThresholdMeasures[];
}

/** A measure on the training rows, by how much that flatters it, and the one less the other. */
export interface Corrected {
  readonly apparent: number;
  readonly optimism: number;
  /** The Monte Carlo error of the optimism. Null from one resample. */
  readonly error: number | null;
  readonly corrected: number;
}

/** A measure is null if it has no apparent value, or if every resample failed. */
export interface Bootstrap
  extends Readonly<Record<'auc' | 'brier' | 'calibrationSlope' | 'calibrationIntercept', Corrected | null>> {
  readonly resamples: number;
  /** The resamples that had no estimate, and why, the commonest cause first. */
  readonly failed: number;
  readonly failures: readonly (Warning & { readonly count: number })[];
  /** The column whose groups were drawn whole, if any. */
  readonly groups: string | null;
  readonly thresholds: readonly ({ readonly threshold: number } & Readonly<
    Record<'sensitivity' | 'specificity' | 'netBenefit', Corrected | null>
  >)[];
}

/** `n`, `dropped`, `trials` and `events` count the rows that were scored. */
export interface Check
  extends Pick<Model, 'formula' | 'method' | 'n' | 'dropped' | 'filter' | 'trials' | 'events'>,
    Validation {
  /** How the rows scored were sampled. The measures, and the counts at a threshold or in a bin, are then weighted. */
  readonly design?: Design;
  readonly on: 'training' | 'loo' | 'held-out';
  /** Null unless `on` is loo. */
  readonly crossValidation: CrossValidation | null;
  /** The rows that the intercept-only model was fitted to. They are held-out ones only for a saved model with an offset. */
  readonly baselineFrom: 'training' | 'held-out';
  /** Whether some rows took the large-data path. */
  readonly approximate: boolean;
  readonly outcome: string;
  readonly event: string;
  readonly level: number;
  /** The sum over trials of the log probability given to what happened. Higher is better. */
  readonly logScore: Score & { readonly se: number };
  readonly logScorePerTrial: Score;
  /** Minus twice the log score. For counts this is the deviance of their single trials. */
  readonly deviance: Score;
  /** The mean squared error of the probabilities. Lower is better. */
  readonly brier: Score;
  /** Null where it would be 0 / 0. */
  readonly r2: RSquared | null;
  readonly bootstrap: Bootstrap | null;
  readonly calibration: readonly CalibrationBin[];
  readonly residuals: readonly ResidualBin[];
  /** How many of `residuals` are outside their bounds, and how many a right model would have. */
  readonly outside: { readonly count: number; readonly expected: number };
  readonly against: ResidualsAgainst | null;
  readonly warnings: readonly Warning[];
}
