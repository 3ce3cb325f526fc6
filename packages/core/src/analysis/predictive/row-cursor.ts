import { gather } from '../../data/table.ts';
import type { DesignColumn, Frame } from '../../formula/terms/design.ts';
import { RowDraws } from '../../model/row-draws.ts';
import { log } from '../../numeric/elementary.ts';
import type { Link, LinkQuantity } from '../../numeric/kernel/links.ts';
import { logSumExp } from '../../numeric/statistics.ts';
import { groupAdder, heldLength } from './group-adder.ts';
import type { GroupDraws } from './group-draws.ts';

/** What gives a row its probability under each draw. */
export interface ModelDraws {
  readonly columns: readonly DesignColumn[];
  readonly link: Link;
  /** For each column, its coefficient under each draw. */
  readonly coefficients: readonly Float64Array[];
  readonly groups?: GroupDraws;
}

/** The same with only the draws at `indices`. */
export function someDraws({ coefficients, groups, ...rest }: ModelDraws, indices: Int32Array): ModelDraws {
  return {
    ...rest,
    coefficients: coefficients.map((draws) => gather(draws, indices)),
    groups: groups && { ...groups, used: gather(groups.used, indices) },
  };
}

/** One row's values under each draw. A result is overwritten by a later call, and rows in order are the fastest. */
export class RowCursor<Extra extends string = never> extends RowDraws<Extra | 'held'> {
  readonly #link: Link;
  readonly #addGroups: ((row: number, eta: Float64Array) => void) | undefined;

  constructor(
    { columns, link, coefficients, groups }: ModelDraws,
    frame: Frame,
    extras?: Readonly<Record<Extra, number>>,
  ) {
    super(columns, coefficients, frame, {
      ...(extras as Record<Extra, number>),
      held: groups ? heldLength(groups, frame) : 0,
    });
    this.#link = link;
    this.#addGroups = groups && groupAdder(groups, frame, this);
  }

  override at(row: number): Float64Array {
    const eta = super.at(row);
    this.#addGroups?.(row, eta);
    return eta;
  }

  /** A quantity of the event, or of its absence, at the linear predictors `eta`. By default it replaces them. */
  apply(quantity: LinkQuantity, eta: Float64Array, out: Float64Array = eta, isEvent = true): Float64Array {
    return this.through(this.#link, quantity, eta, out, isEvent);
  }

  /** The probability or the log-likelihood of an outcome of a row. */
  values(row: number, quantity: LinkQuantity, isEvent = true): Float64Array {
    const eta = this.at(row);
    return this.apply(quantity, eta, eta, isEvent);
  }

  /** The log of an outcome's mean likelihood. */
  logPredictive(row: number, isEvent: boolean): number {
    const total = this.dot(this.values(row, 'probability', isEvent), this.arrays.ones);
    // The link's probabilities stop at about 1e-308; its logarithms do not.
    return (total > 1e-250 ? log(total) : logSumExp(this.values(row, 'logLikelihood', isEvent))) - log(this.drawCount);
  }
}
