import type { Workspace } from '../../numeric/kernel/workspace.ts';
import { type Moments, Tails } from '../../numeric/tails.ts';

/** Finds the draws on either side of both central limits, so that only those need pass through the link. */
export class CentralLimits {
  readonly #tails: Tails;
  /** A limit's share of the way from its outer neighbour to its inner one. */
  readonly #fraction: number;

  constructor(space: Workspace<'candidates'>, count: number, level: number) {
    const position = ((count - 1) * (1 - level)) / 2;
    this.#tails = new Tails(space, count, Math.floor(position) + 2);
    this.#fraction = position - Math.floor(position);
  }

  /** Writes the outer and the inner neighbour of the lower limit, and then those of the upper. */
  findNeighbours(values: Float64Array, moments: Moments, out: Float64Array): void {
    for (const sign of [-1, 1] as const) {
      const end = this.#tails.largest(values, moments, sign);
      out[sign + 1] = sign * end[1];
      out[sign + 2] = sign * end[0];
    }
  }

  /** R's default quantile between two neighbours, which may since have passed through a rising function. */
  between(outer: number, inner: number): number {
    return outer + this.#fraction * (inner - outer);
  }
}
