import { centralLimits } from './statistics.ts';

/** Buckets up to this size are left to one insertion sort at the end. */
const SMALL_BUCKET = 31;
const BUCKETS_PER_VALUE = 3;

/**
 * Sorts draws in about linear time by spreading them over a few buckets for each value (Knuth 1998, section
 * 5.2.5), several times faster than the built-in sort. It reuses its buffers, so a result lasts until the next call.
 */
export class Sorter {
  readonly #order: Int32Array;
  readonly #sorted: Float64Array;
  readonly #ends: Int32Array;

  constructor(capacity: number) {
    this.#order = new Int32Array(capacity);
    this.#sorted = new Float64Array(capacity);
    this.#ends = new Int32Array(BUCKETS_PER_VALUE * capacity + 1);
  }

  /** The values in rising order, and the index that each had. */
  sort(values: Float64Array): { sorted: Float64Array; order: Int32Array } {
    this.#fill(values);
    return { sorted: this.#sorted.subarray(0, values.length), order: this.#order.subarray(0, values.length) };
  }

  /** The quantiles that cut (1 - level) / 2 off each end. */
  centralInterval(values: Float64Array, level: number): [number, number] {
    return centralLimits(this.sort(values).sorted, level);
  }

  #fill(values: Float64Array): void {
    const count = values.length;
    const order = this.#order;
    const sorted = this.#sorted;
    const buckets = BUCKETS_PER_VALUE * count;
    const ends = this.#ends.fill(0, 0, buckets + 1);
    let least = values[0];
    let greatest = least;
    for (let i = 1; i < count; i++) {
      if (values[i] < least) least = values[i];
      if (values[i] > greatest) greatest = values[i];
    }
    // A range of zero or infinity gives NaN or 0 below, which puts everything in the first bucket.
    const scale = (buckets - 1) / (greatest - least);
    for (let i = 0; i < count; i++) ends[(((values[i] - least) * scale) | 0) + 1]++;
    let sizeBits = 0;
    for (let bucket = 1, total = 0; bucket <= buckets; bucket++) {
      sizeBits |= ends[bucket];
      total += ends[bucket];
      ends[bucket] = total;
    }
    for (let i = 0; i < count; i++) order[ends[((values[i] - least) * scale) | 0]++] = i;
    if (sizeBits > SMALL_BUCKET && least < greatest) this.#sortCrowdedBuckets(values, buckets);
    for (let i = 0; i < count; i++) {
      const index = order[i];
      const value = values[index];
      let at = i;
      for (; at > 0 && sorted[at - 1] > value; at--) {
        sorted[at] = sorted[at - 1];
        order[at] = order[at - 1];
      }
      sorted[at] = value;
      order[at] = index;
    }
  }

  /** Heavy tails crowd most values into a few buckets, where insertion would take quadratic time. */
  #sortCrowdedBuckets(values: Float64Array, buckets: number): void {
    for (let bucket = 0, start = 0; bucket < buckets; start = this.#ends[bucket++]) {
      if (this.#ends[bucket] - start <= SMALL_BUCKET) continue;
      this.#order.subarray(start, this.#ends[bucket]).sort((a, b) => values[a] - values[b]);
    }
  }
}
