import type { Model } from '../../fit/types.ts';
import type { Warning } from '../../runtime/errors.ts';
import type { HeldOut } from '../loo/held-out.ts';

/** A score of the model, and of two forecasts that ignore the predictors. */
export interface Score {
  readonly model: number;
  readonly coinFlip: number;
  /**
   * Always forecasting the training rows' share of events; under cross-validation, the share among the other trials.
   * Null for a log score of minus infinity, where that share rules out an outcome that occurs.
   */
  readonly interceptOnly: number | null;
}

/**
 * `bayes` is var(p) / (var(p) + mean(p (1 - p))) under each draw, `classical` the same at the estimate, and `loo` is
 * 1 - var(y - p) / var(y) with cross-validated p. Only `bayes` has a spread.
 */
export interface RSquared {
  readonly kind: 'bayes' | 'classical' | 'loo';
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

/** `n`, `dropped`, `trials` and `events` count the rows that were scored. */
export interface Check extends Pick<Model, 'formula' | 'method' | 'n' | 'dropped' | 'trials' | 'events'> {
  readonly on: 'training' | 'loo' | 'held-out';
  /** Null unless `on` is loo. */
  readonly crossValidation: Pick<HeldOut, 'method' | 'folds' | 'refits'> | null;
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
  /** Null under cross-validation, where pooling biases it, and when only one outcome occurs. */
  readonly auc: number | null;
  readonly calibration: readonly CalibrationBin[];
  readonly residuals: readonly ResidualBin[];
  /** How many of `residuals` are outside their bounds, and how many a right model would have. */
  readonly outside: { readonly count: number; readonly expected: number };
  readonly warnings: readonly Warning[];
}
