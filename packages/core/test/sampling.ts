import { monteCarloErrors } from '../src/inference/diagnostics/convergence.ts';
import { mean } from '../src/numeric/statistics.ts';

/** How many Monte Carlo errors the mean of four chains' values lies from `expected`. */
export function meanError(values, expected) {
  // With no draw at all in a tail there is no error to measure by, and the miss is total.
  return Math.abs(mean(values) - expected) / (monteCarloErrors(values, 4).mcseMean || 0);
}

/** The same for the share of draws under each of the true quantiles. */
export function quantileErrors(draws, quantile, probabilities) {
  return probabilities.map((probability) => {
    const cut = quantile(probability);
    return meanError(
      draws.map((value) => +(value <= cut)),
      probability,
    );
  });
}
