import type { Summary } from '../../fit/summary.ts';
import type { Estimate } from '../../numeric/estimate.ts';
import type { Problem } from '../../runtime/errors.ts';
import type { OddsRatio } from '../effects/types.ts';

/** A group's fit, just as `fit` gives for its rows alone, or the reason why it has none. */
export type GroupFit = {
  readonly group: string;
  /** Its data rows, including those with missing values. */
  readonly rows: number;
} & ({ readonly summary: Summary; readonly problem: null } | { readonly summary: null; readonly problem: Problem });

/** All null where the group has no fit, lacks the coefficient, or has one of that name with another meaning. */
export type GroupEstimate = { readonly group: string } & Estimate;

/** exp() of a group's coefficient and of its limits. For a posterior, `estimate` is the median. */
export type GroupOddsRatio = Omit<GroupEstimate, 'se'>;

/**
 * `n` counts the rows of the fitted groups, and `dropped` all rows with a missing value, in `by` too. `warnings` holds
 * those of every group, each saying where it applies.
 */
export interface GroupedFits
  extends Pick<
    Summary,
    'formula' | 'method' | 'link' | 'outcome' | 'event' | 'n' | 'dropped' | 'filter' | 'level' | 'interval' | 'warnings'
  > {
  readonly by: string;
  /** The complete rows of the groups that have no fit. */
  readonly unfitted: number;
  /** Each coefficient of the whole data's model, with one entry for every group, in the order of `groups`. */
  readonly coefficients: readonly { readonly name: string; readonly groups: readonly GroupEstimate[] }[];
  /** The same for the slopes as odds ratios. Empty unless the link is the logit. */
  readonly oddsRatios: readonly (Pick<OddsRatio, 'name' | 'applies'> & {
    readonly groups: readonly GroupOddsRatio[];
  })[];
  /** The same for the sds and correlations of any group terms, named as in "sd((Intercept) | clinic)". */
  readonly variation: readonly { readonly name: string; readonly groups: readonly GroupEstimate[] }[];
  readonly groups: readonly GroupFit[];
}
