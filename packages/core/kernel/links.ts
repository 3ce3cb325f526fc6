// The three links. Each fills the block below from linear predictors and outcome signs (+1 for an event, else -1).
// A log-likelihood is kept as LINEAR + log(FACTOR), with FACTOR far from zero: the far tails stay exact, and a sum
// of logarithms can be the logarithm of a product.
import { EXP_RANGE, expLanes, expm1Lanes, logisticLanes, logLanes, scaledNormalTail } from './lanes';

export const BLOCK_BYTES: usize = 128 * 8;
export const LINEAR = memory.data(128 * 8, 16);
export const FACTOR = memory.data(128 * 8, 16);
/** The first derivative of the log-likelihood, and minus the second. */
export const SLOPE = memory.data(128 * 8, 16);
export const CURVATURE = memory.data(128 * 8, 16);
/** The probability of the observed outcome. */
const PROBABILITY = memory.data(128 * 8, 16);

function keep(at: usize, linear: v128, factor: v128, probability: v128, slope: v128, curvature: v128): void {
  v128.store(at, linear, LINEAR);
  v128.store(at, factor, FACTOR);
  v128.store(at, probability, PROBABILITY);
  v128.store(at, slope, SLOPE);
  v128.store(at, curvature, CURVATURE);
}

const LOWEST = memory.data<f64>([-EXP_RANGE]);
const HIGHEST = memory.data<f64>([EXP_RANGE]);
const SIGN_BIT = memory.data<f64>([-0.0]);
const ONE = memory.data<f64>([1]);

/** -|x|, but no lower than the exponentials take. */
function minusSize(x: v128): v128 {
  return f64x2.pmax(v128.or(x, v128.load64_splat(SIGN_BIT)), v128.load64_splat(LOWEST));
}

/** The nearest value that the exponentials take. */
export function bounded(x: v128): v128 {
  return f64x2.pmin(f64x2.pmax(x, v128.load64_splat(LOWEST)), v128.load64_splat(HIGHEST));
}

function logit(eta: usize, signs: usize, bytes: usize, isForSampler: bool): void {
  // Two short loops overlap better in the processor than one long one.
  for (let at: usize = 0; at < bytes; at += 16) {
    v128.store(at, inline.always(logisticLanes(inline.always(minusSize(v128.load(eta + at))))), FACTOR);
  }
  for (let at: usize = 0; at < bytes; at += 16) {
    const sign = v128.load(signs + at);
    const margin = f64x2.mul(sign, v128.load(eta + at));
    const smaller = v128.load(at, FACTOR);
    const larger = f64x2.sub(v128.load64_splat(ONE), smaller);
    const isWrong = f64x2.lt(margin, f64x2.splat(0));
    const swap = v128.and(isWrong, v128.xor(larger, smaller));
    v128.store(at, v128.and(margin, isWrong), LINEAR);
    v128.store(at, larger, FACTOR);
    v128.store(at, f64x2.mul(sign, v128.xor(smaller, swap)), SLOPE);
    if (isForSampler) continue;
    v128.store(at, v128.xor(larger, swap), PROBABILITY);
    v128.store(at, f64x2.mul(larger, smaller), CURVATURE);
  }
}

function probit(eta: usize, signs: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    v128.store(at, inline.always(scaledNormalTail(f64x2.abs(v128.load(eta + at)))), FACTOR);
  }
  for (let at: usize = 0; at < bytes; at += 16) {
    const sign = v128.load(signs + at);
    const margin = f64x2.mul(sign, v128.load(eta + at));
    const halfSquare = f64x2.mul(f64x2.mul(margin, margin), f64x2.splat(0.5));
    const bell = inline.always(expLanes(inline.always(minusSize(halfSquare))));
    const scaledTail = v128.load(at, FACTOR);
    const tail = f64x2.mul(bell, scaledTail);
    const body = f64x2.sub(f64x2.splat(1), tail);
    const isWrong = f64x2.lt(margin, f64x2.splat(0));
    const factor = v128.bitselect(scaledTail, body, isWrong);
    const height = f64x2.mul(v128.bitselect(f64x2.splat(1), bell, isWrong), f64x2.splat(1 / Math.sqrt(2 * Math.PI)));
    const hazard = f64x2.div(height, factor);
    const linear = v128.and(f64x2.neg(halfSquare), isWrong);
    const curvature = f64x2.mul(hazard, f64x2.add(hazard, margin));
    inline.always(keep(at, linear, factor, v128.bitselect(tail, body, isWrong), f64x2.mul(sign, hazard), curvature));
  }
}

function cloglog(eta: usize, signs: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    v128.store(at, inline.always(expLanes(inline.always(bounded(v128.load(eta + at))))), FACTOR);
  }
  for (let at: usize = 0; at < bytes; at += 16) {
    const predictor = v128.load(eta + at);
    const rate = v128.load(at, FACTOR);
    const boundedRate = f64x2.pmin(rate, f64x2.splat(EXP_RANGE));
    const none = inline.always(expLanes(f64x2.neg(boundedRate)));
    const some = f64x2.neg(inline.always(expm1Lanes(f64x2.neg(boundedRate))));
    const isEvent = f64x2.gt(v128.load(signs + at), f64x2.splat(0));
    const isLow = f64x2.lt(predictor, f64x2.splat(0));
    const ratio = f64x2.div(some, boundedRate);
    const hazard = f64x2.div(none, ratio);
    const eventCurvature = f64x2.mul(hazard, f64x2.sub(f64x2.add(hazard, boundedRate), f64x2.splat(1)));
    inline.always(
      keep(
        at,
        v128.bitselect(v128.and(predictor, isLow), f64x2.neg(rate), isEvent),
        v128.bitselect(v128.bitselect(ratio, some, isLow), f64x2.splat(1), isEvent),
        v128.bitselect(some, none, isEvent),
        v128.bitselect(hazard, f64x2.neg(rate), isEvent),
        v128.bitselect(f64x2.pmax(eventCurvature, f64x2.splat(0)), rate, isEvent),
      ),
    );
  }
}

/** `link` indexes `links` in src/numeric/kernel/links.ts. A sampler needs no probability or curvature. */
export function fillBlock(link: i32, eta: usize, signs: usize, bytes: usize, isForSampler: bool): void {
  if (link === 0) logit(eta, signs, bytes, isForSampler);
  else if (link === 1) probit(eta, signs, bytes);
  else cloglog(eta, signs, bytes);
}

/** One value per linear predictor. `quantity` indexes `linkQuantities` in src/numeric/kernel/links.ts. */
export function linkValues(link: i32, quantity: i32, eta: usize, signs: usize, count: usize, out: usize): void {
  const total = ((count + 1) & ~1) << 3;
  if (link === 0 && quantity === 2) {
    // By far the commonest request, and it needs nothing else from the block.
    for (let at: usize = 0; at < total; at += 16) {
      const margin = inline.always(bounded(f64x2.mul(v128.load(signs + at), v128.load(eta + at))));
      v128.store(out + at, inline.always(logisticLanes(margin)));
    }
    return;
  }
  for (let start: usize = 0; start < total; start += BLOCK_BYTES) {
    const bytes = min(BLOCK_BYTES, total - start);
    const to = out + start;
    fillBlock(link, eta + start, signs + start, bytes, false);
    if (quantity === 0) {
      for (let at: usize = 0; at < bytes; at += 16) {
        v128.store(to + at, f64x2.add(v128.load(at, LINEAR), inline.always(logLanes(v128.load(at, FACTOR)))));
      }
    } else if (quantity === 1) {
      for (let at: usize = 0; at < bytes; at += 16) {
        v128.store(to + at, f64x2.abs(f64x2.mul(v128.load(at, PROBABILITY), v128.load(at, SLOPE))));
      }
    } else {
      const source = quantity === 2 ? PROBABILITY : quantity === 3 ? SLOPE : CURVATURE;
      for (let at: usize = 0; at < bytes; at += 16) v128.store(to + at, v128.load(source + at));
    }
  }
}
