import type { Table } from '../data/table.ts';
import type { Encoding, OutcomeEncoding } from '../formula/terms/encoding.ts';
import type { Posterior } from '../inference/posterior/sample.ts';
import type { CountedRows } from '../model/observations.ts';
import type { Prior } from '../model/prior.ts';
import type { Warning } from '../runtime/errors.ts';
import type { Design, SampledRows } from './design/types.ts';
import type { MultilevelEstimates, MultilevelPosterior } from './multilevel/types.ts';
import type { FitSettings } from './options.ts';
import type { RowCounts } from './row-counts.ts';

interface ModelBase extends RowCounts {
  readonly formula: string;
  /** The options that it was fitted with, defaults included. */
  readonly options: FitSettings;
  readonly encoding: Encoding;
  readonly outcome: OutcomeEncoding;
  /** As counted, without sampling weights. */
  readonly events: number;
  readonly warnings: readonly Warning[];
}

export interface BayesModel extends ModelBase, Posterior {
  readonly method: 'bayes';
  readonly prior: Prior;
  /** The coefficients, if any, whose posterior has no variance, so that the draws' mean and sd never settle. */
  readonly noVariance?: readonly number[];
  readonly design?: undefined;
  /** If the formula has group terms. `draws` stay those of the population's coefficients. */
  readonly multilevel?: MultilevelPosterior;
}

/** A lower and an upper limit; null where there is none, or none was found. */
export type Limits = readonly [number | null, number | null];

export interface ClassicalModel extends ModelBase {
  readonly method: 'mle' | 'firth';
  /** Null for an aliased column, which predictions take as zero. */
  readonly estimates: readonly (number | null)[];
  /**
   * The rows of a matrix R with R R' the covariance. The standard error of x'b is the length of R'x, which keeps its
   * digits where x'Vx would cancel.
   */
  readonly covarianceRoot: readonly (readonly number[])[];
  /** Without Firth's penalty, and with the binomial coefficients of counts. */
  readonly logLikelihood: number;
  readonly deviance: number;
  /** Profile-likelihood limits at `options.level`, unless Wald intervals were asked for. */
  readonly profileLimits: readonly Limits[] | null;
  /** If the formula has group terms. The coefficients then have only Wald intervals. */
  readonly multilevel?: MultilevelEstimates;
  /** With sampling weights, clusters, strata or robust errors. The likelihood is then weighted, and serves no test. */
  readonly design?: Design;
  /** Beside Firth's profile limits: each coefficient's penalised likelihood-ratio statistic against zero. */
  readonly ratioStatistics?: readonly (number | null)[];
}

/** What a saved model holds: enough to summarise and predict. */
export type Model = BayesModel | ClassicalModel;

/** The rows that a model was fitted to. */
export interface Training extends CountedRows {
  readonly table: Table;
  /** The columns of the whole data that could name groups of rows, for holding such groups out. */
  readonly labels?: Table;
  /** Under a design, whose sampling weights `yes` and `no` already carry. */
  readonly design?: SampledRows;
}

/** A model with its training rows. It is plain data, and survives `structuredClone`. */
export type Fit<Kind extends Model = Model> = Kind & { readonly training: Training };
