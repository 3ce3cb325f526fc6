// Taylor's theorem bounds what a row's quadratic leaves out by its third derivative times |shift|^3 / 6, where the
// shift is that of its linear predictor from the mode.

import type { Likelihood } from '../../model/likelihood.ts';
import { exp } from '../../numeric/elementary.ts';
import type { Link } from '../../numeric/kernel/links.ts';
import { dot, type Matrix, transpose } from '../../numeric/matrix.ts';
import type { Random } from '../../numeric/random.ts';
import { WeightedPicker } from '../../numeric/weighted-picker.ts';

/** The greatest size of a log-likelihood's third derivative. For cloglog that is for events only. */
export const thirdDerivatives: Readonly<Record<Link, number>> = {
  logit: 1 / (6 * Math.sqrt(3)),
  probit: 0.296,
  cloglog: 0.427,
};

/** A row stays exact if its linear predictor's sd is over this, which keeps the skewness from the rest to about 0.25. */
const EXACT_ABOVE: Readonly<Record<Link, number>> = { logit: 0.25, probit: 0.125, cloglog: 0.25 };

export const cube = (value: number): number => Math.abs(value * value * value);

export interface RemainderBounds {
  /** The rows that get no quadratic. */
  readonly exactRows: Int32Array;
  /** A row's weighted remainder is at most its rate times |shift|^3. Exact rows have 0. */
  readonly rates: Float64Array;
  /** Whether that must also be multiplied by exp(|shift|). */
  readonly growsWithShift: boolean;
  /** The posterior sd of each row's linear predictor. */
  readonly sds: Float64Array;
}

/** `root` takes a whitened position to its displacement from `mode`. */
export function remainderBounds(likelihood: Likelihood, mode: Float64Array, root: Matrix): RemainderBounds {
  const { link, rowCount } = likelihood;
  const { signs, weights } = likelihood.arrays;
  const rates = new Float64Array(rowCount).fill(thirdDerivatives[link] / 6);
  if (link === 'cloglog') {
    // A non-event's third derivative is exp(eta), which grows by the exponential of the shift.
    const eta = likelihood.linearPredictor(mode);
    for (let i = 0; i < rowCount; i++) if (signs[i] < 0) rates[i] = exp(eta[i]) / 6;
  }
  const sds = likelihood.squaredLengths(transpose(root)).slice(0, rowCount);
  const exactAbove = EXACT_ABOVE[link];
  const exactRows: number[] = [];
  for (let i = 0; i < rowCount; i++) {
    sds[i] = Math.sqrt(sds[i]);
    rates[i] *= weights[i];
    if (sds[i] <= exactAbove) continue;
    exactRows.push(i);
    rates[i] = 0;
  }
  return { exactRows: Int32Array.from(exactRows), rates, growsWithShift: link === 'cloglog', sds };
}

/** One end of a move. */
export interface End {
  readonly whitened: Float64Array;
  /** Its position less the mode, which is worked out when first asked for. */
  displacement(): Float64Array;
}

/** A row, with the most that its weighted remainder can lose in a move. */
export interface PickedRow {
  readonly row: number;
  readonly ceiling: number;
  /** At least exp(|shift|), where remainders grow so. */
  readonly inflation: number;
  /** The part of that loss which the surrogate has already counted, through `addSkew`. */
  readonly counted: number;
}

/** Ceilings on what each row's remainder can lose in a move, whose total is known without reading the rows. */
export interface Envelope {
  /** What `cover` gives for a usual move, and the multiply-adds that it takes. */
  readonly typicalRate: number;
  readonly work: number;
  /** Takes up a move, and gives the total of the ceilings. */
  cover(from: End, to: End): number;
  /** A row, picked in proportion to its ceiling. */
  pick(random: Random): PickedRow;
  /** What `pick` gives as `counted`, for any row. */
  counted(row: number): number;
  /** A cheap likeness of the remainders' total for the surrogate to include, with its gradient added to `gradient`. */
  addSkew(displacement: Float64Array, gradient: Float64Array): number;
}

/** A row's shift is at most its posterior sd times the length of the whitened position. */
export class LengthEnvelope implements Envelope {
  readonly typicalRate: number;
  readonly work = 0;
  readonly #bounds: Float64Array;
  readonly #picker: WeightedPicker;
  readonly #growth: number;
  #inflation = 1;
  #reach = 0;

  constructor({ rates, sds, growsWithShift }: RemainderBounds, width: number) {
    this.#bounds = new Float64Array(rates.length);
    let widest = 0;
    for (let i = 0; i < rates.length; i++) {
      if (rates[i] === 0) continue;
      this.#bounds[i] = rates[i] * cube(sds[i]);
      if (sds[i] > widest) widest = sds[i];
    }
    this.#picker = new WeightedPicker(this.#bounds);
    this.#growth = growsWithShift ? widest : 0;
    const typicalLength = Math.sqrt(width + 0.5);
    this.typicalRate = 2 * cube(typicalLength) * exp(this.#growth * typicalLength) * this.#picker.total;
  }

  cover({ whitened: from }: End, { whitened: to }: End): number {
    const lengthBefore = Math.sqrt(dot(from, from));
    const lengthAfter = Math.sqrt(dot(to, to));
    this.#inflation = this.#growth > 0 ? exp(this.#growth * Math.max(lengthBefore, lengthAfter)) : 1;
    this.#reach = this.#inflation * (cube(lengthBefore) + cube(lengthAfter));
    return this.#reach * this.#picker.total;
  }

  pick(random: Random): PickedRow {
    const row = this.#picker.pick(random);
    return { row, ceiling: this.#reach * this.#bounds[row], inflation: this.#inflation, counted: 0 };
  }

  counted(): number {
    return 0;
  }

  addSkew(): number {
    return 0;
  }
}
