import { linkValues } from '../../numeric/kernel/link-values.ts';
import type { Link } from '../../numeric/kernel/links.ts';
import type { Summand } from './types.ts';

/** A summand at each linear predictor, and its derivative there. */
export function summandsAt(link: Link, of: Summand, eta: Float64Array): { values: Float64Array; slopes: Float64Array } {
  // All follow from the event's probability and the first two derivatives of its logarithm.
  const values = linkValues(link, 'probability', eta);
  const slopes = linkValues(link, 'slope', eta);
  const curvatures = of === 'density' ? linkValues(link, 'curvature', eta) : null;
  for (let i = 0; i < eta.length; i++) {
    const probability = values[i];
    const score = slopes[i];
    if (curvatures) {
      values[i] = probability * score;
      slopes[i] = probability * (score * score - curvatures[i]);
    } else if (of === 'square') {
      values[i] = probability * probability;
      slopes[i] = 2 * values[i] * score;
    } else slopes[i] = probability * score;
  }
  return { values, slopes };
}
