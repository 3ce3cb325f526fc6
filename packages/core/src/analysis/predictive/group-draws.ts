// What group terms add to a row's linear predictor under each draw. A row's index in a term is one of the term's
// levels, or a larger number for a new group, or TYPICAL_GROUP.

import type { GroupTerm } from '../../formula/terms/encoding.ts';
import { normalQuantile } from '../../numeric/distributions.ts';
import { deriveSeed, Random } from '../../numeric/random.ts';
import { shuffled } from '../../numeric/variates.ts';

/** The index of a group whose effects are all zero. */
export const TYPICAL_GROUP = -1;

export interface TermDraws {
  readonly term: GroupTerm;
  /** Draw s of column j at a level is at (level * width + j) * count + s. */
  readonly effects: Float32Array | Float64Array;
  /** The draws of each entry, row after row, of a root of the covariance of a group's effects. Null adds nothing. */
  readonly root: readonly Float64Array[] | null;
}

export interface GroupDraws {
  readonly terms: readonly TermDraws[];
  /** How many draws the terms hold, and those of them that are in use. */
  readonly count: number;
  readonly used: Int32Array;
  readonly normals: NormalStreams;
}

/** With fewer quantiles than this, their tails would be too short. */
const FEWEST_QUANTILES = 1000;

/**
 * A standard normal value for any stream and draw, without storing them. A stream visits evenly spaced quantiles in an
 * order of its own, as in Latin hypercube sampling (McKay, Beckman and Conover 1979), so its mean has almost no error.
 */
class NormalStreams {
  readonly #size: number;
  readonly #seed: number;
  #tables: { order: Int32Array; values: Float64Array } | undefined;

  constructor(count: number, seed: number) {
    this.#size = Math.max(count, FEWEST_QUANTILES);
    this.#seed = seed;
  }

  fill(path: readonly number[], draws: Int32Array, out: Float64Array): void {
    const size = this.#size;
    const orderOf = (stream: number): Int32Array => shuffled(size, new Random(this.#seed, 3, stream));
    this.#tables ??= {
      order: orderOf(0),
      values: Float64Array.from(orderOf(1), (rank) => normalQuantile((rank + 0.5) / size)),
    };
    const { order, values } = this.#tables;
    const [first, second] = [0, 1].map((turn) => deriveSeed(this.#seed, turn, ...path) % size);
    for (let s = 0; s < draws.length; s++) out[s] = values[(order[(draws[s] + first) % size] + second) % size];
  }
}

export function groupDraws(terms: readonly TermDraws[], count: number, seed: number): GroupDraws {
  return { terms, count, used: new Int32Array(count).map((_, s) => s), normals: new NormalStreams(count, seed) };
}
