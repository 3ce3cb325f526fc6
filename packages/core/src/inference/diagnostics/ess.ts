// Vehtari, Gelman, Simpson, Carpenter and Bürkner (2021), "Rank-normalization, folding, and localization".
import FFT from 'fft.js';
import { log10 } from '../../numeric/elementary.ts';
import { Workspace } from '../../numeric/kernel/workspace.ts';
import { sum, variance } from '../../numeric/statistics.ts';

/** Good chains need only a few lags, each one inner product. Past this many, a Fourier transform is cheaper. */
const DIRECT_LAGS = 256;

/** Every lag's sum of products, added up over the series. */
function allLagProducts(series: readonly Float64Array[]): Float64Array {
  const size = 2 << (32 - Math.clz32(series[0].length));
  const fft = new FFT(size);
  const [padded, spectrum, power] = [size, 2 * size, 2 * size].map((length) => new Float64Array(length));
  for (const values of series) {
    padded.set(values);
    fft.realTransform(spectrum, padded);
    fft.completeSpectrum(spectrum);
    for (let k = 0; k < 2 * size; k++) power[k - (k % 2)] += spectrum[k] * spectrum[k];
  }
  fft.inverseTransform(spectrum, power);
  return spectrum.filter((_, k) => k % 2 === 0);
}

/** Chains cut in half, with the middle draw of an odd chain left out. Fill `arrays.halves`, then call `measure`. */
export class SplitChains extends Workspace<'halves' | 'ones'> {
  readonly #halves: readonly Float64Array[];
  readonly #length: number;

  constructor(chains: number, drawsPerChain: number) {
    const length = drawsPerChain >> 1;
    super({ halves: 2 * chains * length, ones: length });
    this.#length = length;
    this.arrays.ones.fill(1);
    this.#halves = Array.from({ length: 2 * chains }, (_, i) =>
      this.arrays.halves.subarray(i * length, (i + 1) * length),
    );
  }

  /** Fills the halves from whole chains that lie one after another. */
  split(draws: Float64Array): Float64Array {
    const drawsPerChain = (2 * draws.length) / this.#halves.length;
    for (const [index, half] of this.#halves.entries()) {
      const start = (index >> 1) * drawsPerChain + (index % 2) * (drawsPerChain - this.#length);
      half.set(draws.subarray(start, start + this.#length));
    }
    return this.arrays.halves;
  }

  /** Split R-hat and, on demand, the effective sample size. Centres the halves. Constant draws give NaN. */
  measure(): { rhat: number; ess: () => number } {
    const { ones, halves } = this.arrays;
    const length = this.#length;
    const means = this.#halves.map((half) => this.dot(half, ones) / length);
    for (const [index, half] of this.#halves.entries()) this.addScaled(half, ones, -means[index]);
    const within = this.dot(halves, halves) / (halves.length - means.length);
    const pooled = (within * (length - 1)) / length + variance(means);
    return { rhat: Math.sqrt(pooled / within), ess: () => this.#ess(within, pooled) };
  }

  /** Geyer's (1992) initial monotone sequence, with the extra last term that helps antithetic chains. */
  #ess(within: number, pooled: number): number {
    const total = this.arrays.halves.length;
    let transformed: Float64Array | undefined;
    const correlation = (lag: number): number => {
      if (lag > DIRECT_LAGS) transformed ??= allLagProducts(this.#halves);
      const products = transformed?.[lag] ?? sum(this.#halves.map((half) => this.dot(half, half, lag)));
      return 1 - (within - products / total) / pooled;
    };
    let even = 1;
    let pair = even + correlation(1);
    let ceiling = Number.POSITIVE_INFINITY;
    let pairSum = 0;
    for (let lag = 2; lag < this.#length - 3 && pair > 0; lag += 2) {
      ceiling = Math.min(ceiling, pair);
      pairSum += ceiling;
      even = correlation(lag);
      pair = even + correlation(lag + 1);
    }
    const time = -1 + 2 * (pairSum || 1) + (pair >= 0 ? even : Math.max(0, even));
    return pooled > 0 ? total / Math.max(time, 1 / log10(total)) : Number.NaN;
  }
}
