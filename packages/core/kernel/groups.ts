// Rows that belong to groups. `indices` gives each row's place in a small table, and counts are multiples of 16.
import { logLanes, multiplyAdd, sumLanes } from './lanes';
import { BLOCK_BYTES, CURVATURE, FACTOR, fillBlock, LINEAR, SLOPE } from './links';

function placeOf(table: usize, indices: usize, at: usize): usize {
  return table + (load<u32>(indices + (at >> 1)) << 3);
}

/** out += table[indices] * values. `values` of 0 stands for ones. */
export function gatherRows(table: usize, indices: usize, values: usize, count: usize, out: usize): void {
  for (let at: usize = 0; at < count << 3; at += 16) {
    const low = v128.load64_zero(placeOf(table, indices, at));
    let pair = v128.load64_lane(placeOf(table, indices, at + 8), low, 1);
    if (values) pair = f64x2.mul(pair, v128.load(values + at));
    v128.store(out + at, f64x2.add(v128.load(out + at), pair));
  }
}

function scatterRow(table: usize, indices: usize, left: usize, right: usize, at: usize): void {
  const place = placeOf(table, indices, at);
  store<f64>(place, load<f64>(place) + (right ? load<f64>(left + at) * load<f64>(right + at) : load<f64>(left + at)));
}

/** table[indices] += left * right. Four distant rows go at once, since neighbours often wait on one group's sum. */
export function scatterRows(table: usize, indices: usize, left: usize, right: usize, count: usize): void {
  const quarter = count << 1;
  for (let at: usize = 0; at < quarter; at += 8) {
    inline.always(scatterRow(table, indices, left, right, at));
    inline.always(scatterRow(table, indices, left, right, at + quarter));
    inline.always(scatterRow(table, indices, left, right, at + 2 * quarter));
    inline.always(scatterRow(table, indices, left, right, at + 3 * quarter));
  }
}

/** Copies the rows whose entry of `table` is not zero. */
export function copyMarkedRows(table: usize, indices: usize, from: usize, count: usize, to: usize): void {
  for (let at: usize = 0; at < count << 3; at += 16) {
    const low = v128.load64_zero(placeOf(table, indices, at));
    const isMarked = f64x2.ne(v128.load64_lane(placeOf(table, indices, at + 8), low, 1), f64x2.splat(0));
    v128.store(to + at, v128.bitselect(v128.load(from + at), v128.load(to + at), isMarked));
  }
}

/** Each row's log-likelihood, slope and (unless `curvatures` is 0) curvature, times its weight. Gives the total. */
export function rowTerms(
  link: i32,
  eta: usize,
  signs: usize,
  weights: usize,
  count: usize,
  values: usize,
  slopes: usize,
  curvatures: usize,
): f64 {
  let total = f64x2.splat(0);
  for (let start: usize = 0; start < count << 3; start += BLOCK_BYTES) {
    const bytes = min(BLOCK_BYTES, (count << 3) - start);
    fillBlock(link, eta + start, signs + start, bytes, !curvatures);
    for (let at: usize = 0; at < bytes; at += 16) {
      const weight = v128.load(weights + start + at);
      const value = f64x2.add(v128.load(at, LINEAR), inline.always(logLanes(v128.load(at, FACTOR))));
      total = multiplyAdd(weight, value, total);
      v128.store(values + start + at, f64x2.mul(weight, value));
      v128.store(slopes + start + at, f64x2.mul(weight, v128.load(at, SLOPE)));
      if (curvatures) v128.store(curvatures + start + at, f64x2.mul(weight, v128.load(at, CURVATURE)));
    }
  }
  return sumLanes(total);
}
