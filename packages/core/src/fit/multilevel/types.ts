import type { TermPosterior } from '../../inference/multilevel/sample.ts';
import type { Scaling } from '../../model/groups/factors.ts';
import type { SdDistribution } from '../../model/groups/variation.ts';
import type { SparseLower } from '../../numeric/sparse-pattern.ts';

export type { TermPosterior };

/** How the training rows divide into one grouping's groups. Sizes are in trials. */
export interface GroupSizes {
  readonly group: string;
  readonly count: number;
  readonly smallest: number;
  readonly median: number;
  readonly largest: number;
  /** The other groupings that each of these groups lies wholly inside a group of. */
  readonly nestedIn: readonly string[];
}

interface Multilevel<Term> {
  /** One for each of `encoding.groups`. */
  readonly terms: readonly Term[];
  readonly scalings: readonly Scaling[];
  readonly sizes: readonly GroupSizes[];
}

export interface MultilevelPosterior extends Multilevel<TermPosterior> {
  readonly sdPrior: SdDistribution;
}

/**
 * The estimates of one group term, for its columns as written. Their uncertainty has two independent parts. The
 * parameters vary along some directions, one standard error long, of which the last are the columns of the model's
 * `covarianceRoot`. Given the parameters, a group's effects are `root` times its part of a normal vector u.
 */
export interface GroupEstimates {
  /** Row after row, a matrix R whose R R' is the covariance of a group's effects. */
  readonly root: Float64Array;
  /** The conditional modes. That of column j at a level is at level * width + j. */
  readonly effects: Float64Array;
  /** With both parts of the uncertainty. */
  readonly effectErrors: Float64Array;
  /** The derivatives of `root` and of `effects` along each direction. */
  readonly rootChanges: readonly Float64Array[];
  readonly effectChanges: readonly Float64Array[];
  /** Column j at a level is entry first + level * stride + j of u. */
  readonly first: number;
  readonly stride: number;
  /** At `options.level`, in the order of `variationPairs`, unless Wald intervals were asked for. */
  readonly profileLimits: readonly (readonly [number | null, number | null])[] | null;
}

export interface MultilevelEstimates extends Multilevel<GroupEstimates> {
  /** Of quadrature, for each group. Laplace's approximation has 1. */
  readonly nodes: number;
  /** The Cholesky factor of the precision of u. */
  readonly conditional: SparseLower;
}
