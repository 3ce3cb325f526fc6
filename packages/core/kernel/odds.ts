// Under the logit link, a shift of the linear predictor multiplies the odds. One exponential for a row then serves all
// of its shifts. Counts are even.
import { expLanes, multiplyAdd } from './lanes';
import { bounded } from './links';

/** Replaces each linear predictor by the odds against the event, exp(-eta). */
export function oddsAgainst(values: usize, count: usize): void {
  for (let at: usize = 0; at < count << 3; at += 16) {
    v128.store(values + at, inline.always(expLanes(inline.always(bounded(f64x2.neg(v128.load(values + at)))))));
  }
}

/** total += weight times a summand of p = 1 / (1 + odds * ratios): p, its square or p (1 - p), for `kind` from 0 to 2. */
export function addAtOdds(total: usize, kind: i32, odds: usize, ratios: usize, count: usize, weight: f64): void {
  const one = f64x2.splat(1);
  const greatest = f64x2.splat(f64.MAX_VALUE);
  const share = f64x2.splat(weight);
  for (let at: usize = 0; at < count << 3; at += 16) {
    const against = f64x2.pmin(f64x2.mul(v128.load(odds + at), v128.load(ratios + at)), greatest);
    let summand = f64x2.div(one, f64x2.add(against, one));
    if (kind > 0) summand = f64x2.mul(summand, kind === 1 ? summand : f64x2.mul(against, summand));
    v128.store(total + at, multiplyAdd(summand, share, v128.load(total + at)));
  }
}
