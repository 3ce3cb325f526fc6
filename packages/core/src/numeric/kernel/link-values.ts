import type { Link, LinkQuantity } from './links.ts';
import { closing, Workspace } from './workspace.ts';

/**
 * A link's quantity at each linear predictor, accurate in the far tails. `outcome` is 1 for the event and 0 for its
 * absence, for all or for each.
 * @example
 * linkValues('logit', 'probability', [0, 2]); // 0.5, 0.88
 */
export function linkValues(
  link: Link,
  quantity: LinkQuantity,
  eta: ArrayLike<number>,
  outcome: 0 | 1 | ArrayLike<number> = 1,
): Float64Array {
  return closing(new Workspace({ values: eta.length, signs: eta.length }), (space) => {
    const { values, signs } = space.arrays;
    values.set(eta);
    if (typeof outcome === 'number') signs.fill(2 * outcome - 1);
    else for (let i = 0; i < signs.length; i++) signs[i] = 2 * outcome[i] - 1;
    return space.linkValues(link, quantity, values, signs, values).slice();
  });
}
