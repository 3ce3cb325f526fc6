// An observation's predictive density is the ratio of the normalising constants of the posteriors with it and without
// it. Where those two barely overlap, a path of posteriors in which it has a fractional weight joins them (Gelman and
// Meng 1998), and the ratios between neighbours multiply.
import { exp } from '../../numeric/elementary.ts';
import { concatenate, extent, mean } from '../../numeric/statistics.ts';

/** An observation's log-likelihood under the draws of one posterior, and how many independent draws they are worth. */
export interface LikelihoodDraws {
  readonly values: Float64Array;
  readonly ess: number;
}

export interface BridgedDensity {
  readonly logDensity: number;
  /** The variance of its Monte Carlo error. */
  readonly variance: number;
}

/** Posteriors that overlap less than this are not bridged directly. Normals 2.4 standard deviations apart have 0.3. */
const MIN_OVERLAP = 0.3;
/** A step goes as far as leaves this share of effective draws, were the last posterior's reweighted to reach it. */
const STEP_EFFICIENCY = 0.15;
const MAX_STEPS = 60;
/** Keeps the sums finite where a likelihood underflows even as a logarithm. */
const LEAST_LOG_LIKELIHOOD = -1e300;

/** The point between `low` and `high` at which a falling function crosses zero. */
function bisect(falling: (at: number) => number, low: number, high: number, tolerance: number): number {
  let [below, above] = [low, high];
  while (above - below > tolerance * Math.max(1, -above)) {
    const middle = (below + above) / 2;
    if (falling(middle) > 0) below = middle;
    else above = middle;
  }
  return (below + above) / 2;
}

/**
 * The optimal bridge (Meng and Wong 1996) between two posteriors in which the observation's weight differs by `step`,
 * with the error of Bennett (1976). The overlap is 1 for equal posteriors and 0 for those with nothing in common.
 */
function bridge(from: LikelihoodDraws, to: LikelihoodDraws, step: number): BridgedDensity & { overlap: number } {
  const pooled = concatenate([from.values, to.values]);
  const logRatios = pooled.map((value) => step * Math.max(value, LEAST_LOG_LIKELIHOOD));
  // Each draw's chance of having come from `to`, given the ratio of the constants. Half of them did.
  const chances = (logRatio: number): Float64Array => logRatios.map((value) => 1 / (1 + exp(logRatio - value)));
  const [least] = extent(logRatios.subarray(from.values.length));
  const logDensity = bisect((at) => mean(chances(at)) - 0.5, least - 40, 0, 1e-6);
  const overlap = Math.max(1e-12, 4 * mean(chances(logDensity).map((chance) => chance * (1 - chance))));
  return { logDensity, overlap, variance: Math.max(0, 1 / overlap - 1) * (1 / from.ess + 1 / to.ess) };
}

/** The gain in weight, up to `most`, that leaves `STEP_EFFICIENCY` of the draws effective (Jasra et al. 2011). */
function nextStep({ values }: LikelihoodDraws, most: number): number {
  const [, greatest] = extent(values);
  const surplus = (logShare: number): number => {
    const step = most * exp(logShare);
    const weights = values.map((value) => exp(step * (Math.max(value, LEAST_LOG_LIKELIHOOD) - greatest)));
    return mean(weights) ** 2 / mean(weights.map((weight) => weight * weight)) - STEP_EFFICIENCY;
  };
  return most * exp(bisect(surplus, -700, 0, 1e-4));
}

/**
 * An observation's log predictive density. `whole` comes from the posterior that has it, and `sampleAt` samples the
 * posterior in which it has a weight from 0 to 1.
 */
export function bridgedDensity(
  whole: LikelihoodDraws,
  sampleAt: (weight: number, step: number) => LikelihoodDraws,
): BridgedDensity {
  let [weight, logDensity, variance] = [0, 0, 0];
  let from = sampleAt(0, 0);
  for (let step = 1; ; step++) {
    const rest = bridge(from, whole, 1 - weight);
    if (rest.overlap >= MIN_OVERLAP || step > MAX_STEPS) {
      return { logDensity: logDensity + rest.logDensity, variance: variance + rest.variance };
    }
    const gain = nextStep(from, (1 - weight) / 2);
    weight += gain;
    const to = sampleAt(weight, step);
    const part = bridge(from, to, gain);
    logDensity += part.logDensity;
    // Neighbouring bridges share a sample, which at worst doubles the variance.
    variance += 2 * part.variance;
    from = to;
  }
}
