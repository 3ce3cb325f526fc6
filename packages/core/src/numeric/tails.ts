import { normalQuantile } from './distributions.ts';
import type { Workspace } from './kernel/workspace.ts';
import { Sorter } from './sorter.ts';

export interface Moments {
  readonly mean: number;
  readonly variance: number;
}

/** The first try aims to keep this many times the values that are wanted. */
const SURPLUS = 1.4;

/**
 * Finds the `wanted` most extreme of `count` draws without sorting the rest. Draws are mostly near normal, so their
 * moments say where a tail begins; if that leaves too few, the net is cast wider.
 */
export class Tails {
  readonly #space: Workspace<'candidates'>;
  readonly #sorter: Sorter;
  readonly #wanted: number;
  readonly #reaches: readonly number[];

  /** `space` holds the draws, and `candidates` with room for one more than them. */
  constructor(space: Workspace<'candidates'>, count: number, wanted: number, sorter = new Sorter(count)) {
    const reach = -normalQuantile(Math.min(0.5, (SURPLUS * wanted) / count));
    this.#space = space;
    this.#sorter = sorter;
    this.#wanted = wanted;
    this.#reaches = [reach, reach / 2, 0];
  }

  /** The largest of `sign` times the values, in rising order. The result lasts until the next call. */
  largest(values: Float64Array, { mean, variance }: Moments, sign: 1 | -1 = 1): Float64Array {
    const { candidates } = this.#space.arrays;
    let kept = 0;
    for (let attempt = 0; kept < this.#wanted && attempt <= this.#reaches.length; attempt++) {
      const isLast = attempt === this.#reaches.length;
      const threshold = isLast ? Number.NEGATIVE_INFINITY : sign * mean + this.#reaches[attempt] * Math.sqrt(variance);
      kept = this.#space.kernel.keepFrom(values.byteOffset, values.length, sign, threshold, candidates.byteOffset);
    }
    return this.#sorter.sort(candidates.subarray(0, kept)).sorted.subarray(kept - this.#wanted);
  }
}
