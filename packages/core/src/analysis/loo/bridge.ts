import { exp } from '../../numeric/elementary.ts';
import { extent } from '../../numeric/statistics.ts';

/**
 * An observation's log predictive density, from its log-likelihoods under equally many draws of the posteriors with
 * it and without it. That density is the ratio of the two normalising constants, so the optimal bridge (Meng and Wong
 * 1996) applies. It is far steadier than the mean likelihood without the observation, which for a surprising one
 * rests on a few draws. The bridge's equation is monotone, and is solved by bisection.
 */
export function bridgedLogDensity(withIt: Float64Array, withoutIt: Float64Array): number {
  let [low, high] = extent([...extent(withIt), ...extent(withoutIt)]);
  for (let halvings = 0; halvings < 60 && high - low > 1e-6; halvings++) {
    const middle = (low + high) / 2;
    let balance = 0;
    for (let s = 0; s < withIt.length; s++)
      balance += 1 / (1 + exp(middle - withoutIt[s])) - 1 / (1 + exp(withIt[s] - middle));
    if (balance > 0) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}
