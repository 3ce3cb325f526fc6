// Scalable Metropolis-Hastings (Cornish, Vanetti, Bouchard-Côté, Deligiannidis and Doucet 2019). The posterior is a
// surrogate, in which rows are replaced by their quadratics at the mode, times one factor per row for what its
// quadratic leaves out. A move stands only if every factor accepts it. Each remainder has a bound, so Poisson thinning
// finds the few rows that could refuse, and the cost of a move does not grow with the number of rows.
//
// We depart from the paper by keeping rows of high leverage, and the prior, exact inside the surrogate. They are what
// can make a posterior far from Gaussian, where Gaussian proposals would stall; a gradient sampler follows them.

import type { Likelihood } from '../../model/likelihood.ts';
import { exp } from '../../numeric/elementary.ts';
import type { LinkQuantity } from '../../numeric/kernel/links.ts';
import { dot } from '../../numeric/matrix.ts';
import type { Random } from '../../numeric/random.ts';
import { WeightedPicker } from '../../numeric/weighted-picker.ts';
import { chargeWork } from '../../runtime/monitor.ts';
import type { Mode } from '../optimise/posterior-mode.ts';
import type { Correction } from '../samplers/delayed-acceptance.ts';
import { type RemainderBounds, remainderBounds } from './remainder-bounds.ts';
import type { Whitening } from './whitening.ts';

const cube = (value: number): number => Math.abs(value * value * value);

export class Subsampling implements Correction {
  readonly work: number;
  readonly remainders: RemainderBounds;
  readonly #likelihood: Likelihood;
  readonly #whitening: Whitening;
  readonly #rowWork: number;
  readonly #picker: WeightedPicker;

  constructor(likelihood: Likelihood, mode: Mode, whitening: Whitening) {
    const { rowCount, width } = likelihood;
    likelihood.arrays.mode.set(mode.position);
    this.remainders = remainderBounds(likelihood, mode.position, whitening.root);
    this.#likelihood = likelihood;
    this.#whitening = whitening;
    this.#picker = new WeightedPicker(this.remainders.bounds);
    // A row is read without vector instructions, and from a random place in memory.
    this.#rowWork = 400 + (30 * likelihood.work) / rowCount;
    const typicalLength = Math.sqrt(width + 0.5);
    const typicalReach = 2 * cube(typicalLength) * exp(this.remainders.growth * typicalLength);
    this.work = this.#rowWork * Math.min(rowCount, typicalReach * this.#picker.total);
  }

  accepts(from: Float64Array, to: Float64Array, random: Random): boolean {
    const likelihood = this.#likelihood;
    const { before, after, weights } = likelihood.arrays;
    const { bounds, growth, perCubedShift } = this.remainders;
    const lengthBefore = Math.sqrt(dot(from, from));
    const lengthAfter = Math.sqrt(dot(to, to));
    const inflation = growth > 0 ? exp(growth * Math.max(lengthBefore, lengthAfter)) : 1;
    const reach = inflation * (cube(lengthBefore) + cube(lengthAfter));
    const rate = reach * this.#picker.total;
    let time = random.exponential();
    if (time >= rate) return true;
    chargeWork(this.#rowWork * Math.min(rate, likelihood.rowCount));
    before.set(this.#whitening.displacement(from));
    after.set(this.#whitening.displacement(to));
    // Far out, thinning would visit more rows than there are. Reading each once gives the same chance of refusal.
    if (rate > likelihood.rowCount) return this.#totalLoss() < random.exponential();
    for (; time < rate; time += random.exponential()) {
      const row = this.#picker.pick(random);
      const bar = (random.uniform() * reach * bounds[row]) / weights[row];
      const shiftBefore = likelihood.rowProduct(row, before);
      const shiftAfter = likelihood.rowProduct(row, after);
      // The row's own shifts give a much tighter bound, which nearly always settles it.
      if (inflation * perCubedShift * (cube(shiftBefore) + cube(shiftAfter)) <= bar) continue;
      if (this.#loss(row, shiftBefore, shiftAfter) > bar) return false;
    }
    return true;
  }

  #totalLoss(): number {
    const likelihood = this.#likelihood;
    const { before, after, weights } = likelihood.arrays;
    let total = 0;
    for (let row = 0; row < likelihood.rowCount; row++) {
      if (this.remainders.bounds[row] === 0) continue;
      const loss = this.#loss(row, likelihood.rowProduct(row, before), likelihood.rowProduct(row, after));
      total += weights[row] * Math.max(0, loss);
    }
    return total;
  }

  /** How far one trial's remainder falls when its linear predictor moves between two shifts from the mode. */
  #loss(row: number, shiftBefore: number, shiftAfter: number): number {
    const likelihood = this.#likelihood;
    const { mode, offsets, signs, few, fewSigns } = likelihood.arrays;
    const atMode = likelihood.rowProduct(row, mode) + (likelihood.hasOffset ? offsets[row] : 0);
    fewSigns.fill(signs[row]);
    const at = (quantity: LinkQuantity, first: number, second: number): Float64Array => {
      few[0] = atMode + first;
      few[1] = atMode + second;
      return likelihood.linkValues(likelihood.link, quantity, few, fewSigns, few);
    };
    const slope = at('slope', 0, 0)[0];
    const curvature = at('curvature', 0, 0)[0];
    const values = at('logLikelihood', shiftBefore, shiftAfter);
    return values[0] - values[1] - (shiftBefore - shiftAfter) * (slope - (curvature * (shiftBefore + shiftAfter)) / 2);
  }
}
