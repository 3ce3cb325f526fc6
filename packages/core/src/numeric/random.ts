import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { exp, log } from './elementary.ts';

/** The finaliser of MurmurHash3 (Appleby 2011): every input bit changes every output bit. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** A seed of its own for each path of whole numbers under `seed`, such as a replicate or a fold. */
export function deriveSeed(seed: number, ...path: number[]): number {
  return path.reduce((hash, step) => scramble(hash + 0x9e3779b9 + scramble(step)), scramble(seed)) >>> 0;
}

/** A seeded stream of random numbers, the same on every runtime. Each `path` under a seed is a separate stream. */
export class Random {
  readonly #generator: RandomGenerator;
  #spareNormal = Number.NaN;

  constructor(seed: number, ...path: number[]) {
    this.#generator = xoroshiro128plusFromState([0, 1, 2, 3].map((word) => deriveSeed(seed, word, ...path) | 0));
  }

  /** Strictly between 0 and 1, in steps of 2^-32. */
  uniform(): number {
    return (this.#generator.next() + 2147483648.5) / 4294967296;
  }

  /** A whole number from 0 to `count` - 1. */
  below(count: number): number {
    return Math.floor(this.uniform() * count);
  }

  exponential(): number {
    return -log(this.uniform());
  }

  /** The polar method of Marsaglia and Bray (1964), which makes two at a time. */
  normal(): number {
    const spare = this.#spareNormal;
    this.#spareNormal = Number.NaN;
    if (!Number.isNaN(spare)) return spare;
    for (;;) {
      const x = 2 * this.uniform() - 1;
      const y = 2 * this.uniform() - 1;
      const square = x * x + y * y;
      if (square >= 1) continue;
      const scale = Math.sqrt((-2 * log(square)) / square);
      this.#spareNormal = y * scale;
      return x * scale;
    }
  }

  /** A gamma variate of scale 1 (Marsaglia and Tsang 2000). */
  gamma(shape: number): number {
    if (shape < 1) return this.gamma(shape + 1) * exp(-this.exponential() / shape);
    const mode = shape - 1 / 3;
    for (;;) {
      const normal = this.normal();
      const root = 1 + normal / Math.sqrt(9 * mode);
      const cube = root * root * root;
      if (cube > 0 && -this.exponential() < (normal * normal) / 2 + mode * (1 - cube + log(cube))) return mode * cube;
    }
  }

  fillNormal(out: Float64Array): Float64Array {
    for (let i = 0; i < out.length; i++) out[i] = this.normal();
    return out;
  }
}
