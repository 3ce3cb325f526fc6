import { exp, log } from '../../numeric/elementary.ts';
import { mean, variance } from '../../numeric/statistics.ts';
import type { State } from './sampler.ts';

/** An axis-aligned Gaussian that resembles the target. */
export interface Geometry {
  readonly centres: Float64Array;
  readonly scales: Float64Array;
}

export function standardGeometry(dimension: number): Geometry {
  return { centres: new Float64Array(dimension), scales: new Float64Array(dimension).fill(1) };
}

/**
 * Fits `geometry`, in place, to `count` states that `next` visits. It minimises the Fisher divergence, as nuts-rs
 * does. That uses the gradients too and so needs far fewer draws than variances
 * alone: it is exact for a Gaussian after two.
 */
export function adaptGeometry({ centres, scales }: Geometry, count: number, next: () => State): void {
  const [positions, gradients] = [0, 0].map(() => Array.from(scales, () => new Float64Array(count)));
  for (let i = 0; i < count; i++) {
    const { position, gradient } = next();
    for (let j = 0; j < scales.length; j++) {
      positions[j][i] = position[j];
      gradients[j][i] = gradient[j];
    }
  }
  for (let j = 0; j < scales.length; j++) {
    const spread = Math.sqrt(variance(positions[j]) / variance(gradients[j]));
    // A chain that never moved teaches nothing.
    if (!(spread > 1e-8 && spread < 1e8) || positions[j][0] === positions[j][count - 1]) continue;
    scales[j] = Math.sqrt(spread);
    centres[j] = mean(positions[j]) + spread * mean(gradients[j]);
  }
}

/** Dual averaging of the step size (Hoffman and Gelman 2014, algorithm 5), with the paper's constants. */
export class StepSizeTuner {
  readonly #targetAcceptance: number;
  readonly #anchor: number;
  #count = 0;
  #meanShortfall = 0;
  #meanLogSize = 0;

  constructor(initialSize: number, targetAcceptance: number) {
    this.#targetAcceptance = targetAcceptance;
    // The paper anchors at ten times the first guess. Ours is already close, since the target is whitened.
    this.#anchor = log(2 * initialSize);
  }

  /** The size to try next. */
  update(acceptance: number): number {
    const count = ++this.#count;
    this.#meanShortfall += (this.#targetAcceptance - acceptance - this.#meanShortfall) / (count + 10);
    const logSize = this.#anchor - (Math.sqrt(count) / 0.05) * this.#meanShortfall;
    this.#meanLogSize += (logSize - this.#meanLogSize) / Math.sqrt(count * Math.sqrt(count));
    return exp(logSize);
  }

  get settledSize(): number {
    return exp(this.#meanLogSize);
  }
}
