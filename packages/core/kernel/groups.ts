// Rows that belong to groups. `indices` gives each row's place in a small table, and counts are multiples of 16.
import { logLanes, sumLanes } from './lanes';
import { blockLogLikelihood } from './likelihood';
import { BLOCK_BYTES, CURVATURE, FACTOR, fillBlock, LINEAR, SLOPE } from './links';
import { multiplyEach } from './vectors';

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

/**
 * The log-likelihood. `values`, `slopes` and `curvatures` get each row's part of it and that part's derivatives. The
 * first and the last may be 0, which saves work.
 */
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
  let total: f64 = 0;
  for (let start: usize = 0; start < count << 3; start += BLOCK_BYTES) {
    const bytes = min(BLOCK_BYTES, (count << 3) - start);
    fillBlock(link, eta + start, signs + start, bytes, !curvatures);
    multiplyEach(weights + start, SLOPE, bytes >> 3, slopes + start);
    if (curvatures) multiplyEach(weights + start, CURVATURE, bytes >> 3, curvatures + start);
    total += values ? keepValues(weights + start, bytes, values + start) : blockLogLikelihood(weights + start, bytes);
  }
  return total;
}

function keepValues(weights: usize, bytes: usize, values: usize): f64 {
  let total = f64x2.splat(0);
  for (let at: usize = 0; at < bytes; at += 32) {
    const low = f64x2.add(v128.load(at, LINEAR), inline.always(logLanes(v128.load(at, FACTOR))));
    const high = f64x2.add(v128.load(at, LINEAR + 16), inline.always(logLanes(v128.load(at, FACTOR + 16))));
    v128.store(values + at, f64x2.mul(v128.load(weights + at), low));
    v128.store(values + at, f64x2.mul(v128.load(weights + at, 16), high), 16);
    total = f64x2.add(total, f64x2.add(v128.load(values + at), v128.load(values + at, 16)));
  }
  return sumLanes(total);
}
