import type { Model } from '../../fit/types.ts';
import type { Observations } from '../../model/observations.ts';
import { RowDraws } from '../../model/row-draws.ts';
import { log } from '../../numeric/elementary.ts';
import type { Link } from '../../numeric/kernel/links.ts';
import { logSumExp } from '../../numeric/statistics.ts';
import { coefficientDraws } from './refit.ts';

/** How likely each observation's outcome is under each draw. */
export class ObservationDraws extends RowDraws {
  readonly #link: Link;
  readonly #outcomes: Float64Array;

  constructor(model: Model, { frame, outcomes }: Observations) {
    super(model.encoding.columns, coefficientDraws(model), frame);
    this.#link = model.options.link;
    this.#outcomes = outcomes;
  }

  /** The result is overwritten by a later call. */
  values(index: number, quantity: 'probability' | 'logLikelihood'): Float64Array {
    const eta = this.at(index);
    return this.through(this.#link, quantity, eta, eta, this.#outcomes[index] === 1);
  }

  /** The log of the mean likelihood. */
  logPredictive(index: number): number {
    const total = this.dot(this.values(index, 'probability'), this.arrays.ones);
    // The link's probabilities stop at about 1e-308; its logarithms do not.
    return (total > 1e-250 ? log(total) : logSumExp(this.values(index, 'logLikelihood'))) - log(this.drawCount);
  }
}
