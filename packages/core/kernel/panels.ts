// A matrix is stored in panels of 16 rows. A panel lists its columns that are not all zero, in rising order, and
// holds 16 values for each. Eight vector registers then cover a panel's column, memory is read straight through,
// and a dummy that is zero throughout a panel costs nothing. A large factor is kept apart, as `levels.ts` describes.
//
// Node 20's compiler issues all loads up to the next store before any arithmetic, and then runs out of registers.
// The stores of partial sums below are there to stop that, and make the loops about twice as fast.
//
// `matrix` points to three addresses: each panel's first entry, each entry's column (times 8), and the values.
import { multiplyAdd, sumLanes } from './lanes';
import {
  addLevelProducts,
  addLevelSums,
  blockCount,
  levelColumn,
  levelRowProduct,
  levelValue,
  levelValuePair,
} from './levels';

export const PANEL_BYTES: usize = 128;
const ZEROS = memory.data(128, 16);
const WEIGHTED = memory.data(128, 16);
const PRODUCT = memory.data(128, 16);

function firstEntry(matrix: usize, panel: usize): usize {
  return load<usize>(load<usize>(matrix) + (panel << 2));
}

function columnAddress(matrix: usize, entry: usize): usize {
  return load<usize>(matrix, 4) + (entry << 2);
}

function valueAddress(matrix: usize, entry: usize): usize {
  return load<usize>(matrix, 8) + (entry << 7);
}

/** Stores `panels` panels from `first` on. `chunk` holds the `width` columns that `listed` names, `stride` doubles apart. */
export function pack(
  matrix: usize,
  first: usize,
  panels: usize,
  chunk: usize,
  stride: usize,
  listed: usize,
  width: usize,
): void {
  let entry = firstEntry(matrix, first);
  for (let panel: usize = 0; panel < panels; panel++) {
    for (let column: usize = 0; column < width; column++) {
      const from = chunk + ((column * stride) << 3) + panel * PANEL_BYTES;
      const to = valueAddress(matrix, entry);
      let bits = f64x2.splat(0);
      for (let at: usize = 0; at < PANEL_BYTES; at += 32) {
        const low = v128.load(from + at);
        const high = v128.load(from + at, 16);
        v128.store(to + at, low);
        v128.store(to + at, high, 16);
        bits = v128.or(bits, v128.or(low, high));
      }
      store<usize>(columnAddress(matrix, entry), load<usize>(listed + (column << 2)) << 3);
      entry += usize(v128.any_true(f64x2.abs(bits)));
    }
    store<usize>(load<usize>(matrix) + ((first + panel + 1) << 2), entry);
  }
}

/** out = base + the columns of entries `first` to `end`, each times its coefficient. */
function combineEntries(matrix: usize, first: usize, end: usize, coefficients: usize, base: usize, out: usize): void {
  let sum0 = v128.load(base, 0);
  let sum1 = v128.load(base, 16);
  let sum2 = v128.load(base, 32);
  let sum3 = v128.load(base, 48);
  let sum4 = v128.load(base, 64);
  let sum5 = v128.load(base, 80);
  let sum6 = v128.load(base, 96);
  let sum7 = v128.load(base, 112);
  const last = columnAddress(matrix, end);
  let values = valueAddress(matrix, first);
  for (let column = columnAddress(matrix, first); column < last; column += 4, values += PANEL_BYTES) {
    const coefficient = v128.load64_splat(coefficients + load<usize>(column));
    sum0 = multiplyAdd(v128.load(values, 0), coefficient, sum0);
    sum1 = multiplyAdd(v128.load(values, 16), coefficient, sum1);
    sum2 = multiplyAdd(v128.load(values, 32), coefficient, sum2);
    v128.store(out, sum0);
    v128.store(out, sum1, 16);
    v128.store(out, sum2, 32);
    sum3 = multiplyAdd(v128.load(values, 48), coefficient, sum3);
    sum4 = multiplyAdd(v128.load(values, 64), coefficient, sum4);
    sum5 = multiplyAdd(v128.load(values, 80), coefficient, sum5);
    sum6 = multiplyAdd(v128.load(values, 96), coefficient, sum6);
    sum7 = multiplyAdd(v128.load(values, 112), coefficient, sum7);
  }
  v128.store(out, sum0, 0);
  v128.store(out, sum1, 16);
  v128.store(out, sum2, 32);
  v128.store(out, sum3, 48);
  v128.store(out, sum4, 64);
  v128.store(out, sum5, 80);
  v128.store(out, sum6, 96);
  v128.store(out, sum7, 112);
}

/** Adds to each entry's column of `sums`, two lanes apiece, its inner product with 16 values `left` times `right`. */
function projectEntries(matrix: usize, first: usize, end: usize, left: usize, right: usize, sums: usize): void {
  for (let at: usize = 0; at < PANEL_BYTES; at += 64) {
    v128.store(at, f64x2.mul(v128.load(left + at, 0), v128.load(right + at, 0)), WEIGHTED + 0);
    v128.store(at, f64x2.mul(v128.load(left + at, 16), v128.load(right + at, 16)), WEIGHTED + 16);
    v128.store(at, f64x2.mul(v128.load(left + at, 32), v128.load(right + at, 32)), WEIGHTED + 32);
    v128.store(at, f64x2.mul(v128.load(left + at, 48), v128.load(right + at, 48)), WEIGHTED + 48);
  }
  const row0 = v128.load(WEIGHTED, 0);
  const row1 = v128.load(WEIGHTED, 16);
  const row2 = v128.load(WEIGHTED, 32);
  const row3 = v128.load(WEIGHTED, 48);
  const row4 = v128.load(WEIGHTED, 64);
  const row5 = v128.load(WEIGHTED, 80);
  const row6 = v128.load(WEIGHTED, 96);
  const row7 = v128.load(WEIGHTED, 112);
  const last = columnAddress(matrix, end);
  let values = valueAddress(matrix, first);
  for (let column = columnAddress(matrix, first); column < last; column += 4, values += PANEL_BYTES) {
    const sum = sums + (load<usize>(column) << 1);
    let even = multiplyAdd(v128.load(values, 16), row1, multiplyAdd(v128.load(values), row0, v128.load(sum)));
    let odd = multiplyAdd(v128.load(values, 48), row3, f64x2.mul(v128.load(values, 32), row2));
    const half = f64x2.add(even, odd);
    v128.store(sum, half);
    even = multiplyAdd(v128.load(values, 80), row5, f64x2.mul(v128.load(values, 64), row4));
    odd = multiplyAdd(v128.load(values, 112), row7, f64x2.mul(v128.load(values, 96), row6));
    v128.store(sum, f64x2.add(half, f64x2.add(even, odd)));
  }
}

/** out = base + matrix * coefficients, for panels `first` to `end`. `base` and `out` start at `first`; 0 is no base. */
export function multiply(matrix: usize, first: usize, end: usize, coefficients: usize, base: usize, out: usize): void {
  for (let panel = first, at: usize = 0; panel < end; panel++, at += PANEL_BYTES) {
    const from = base ? base + at : ZEROS;
    inline.always(
      combineEntries(matrix, firstEntry(matrix, panel), firstEntry(matrix, panel + 1), coefficients, from, out + at),
    );
  }
  if (blockCount(matrix)) addLevelProducts(matrix, first << 4, end << 4, coefficients, out);
}

/** sums += matrix' * (left * right), for panels `first` to `end`. `left` and `right` start at `first`. */
export function project(matrix: usize, first: usize, end: usize, left: usize, right: usize, sums: usize): void {
  for (let panel = first, at: usize = 0; panel < end; panel++, at += PANEL_BYTES) {
    inline.always(
      projectEntries(matrix, firstEntry(matrix, panel), firstEntry(matrix, panel + 1), left + at, right + at, sums),
    );
  }
  if (blockCount(matrix)) addLevelSums(matrix, first << 4, end << 4, left, right, sums);
}

/** Adds up the two lanes of each of `count` sums, and clears them for the next use. */
export function collectSums(sums: usize, count: usize, out: usize): void {
  for (let i: usize = 0; i < count; i++) {
    store<f64>(out + (i << 3), sumLanes(v128.load(sums + (i << 4))));
    v128.store(sums + (i << 4), f64x2.splat(0));
  }
}

/** Adds to the lower triangle's sum for two columns, each given times 8. */
function addToTriangle(sums: usize, one: usize, other: usize, amount: f64): void {
  const later = max(one, other);
  const sum = sums + later * ((later >> 3) + 1) + (min(one, other) << 1);
  store<f64>(sum, load<f64>(sum) + amount);
}

/** The part of one panel's cross-product that its level blocks are in. */
function crossLevels(matrix: usize, panel: usize, weights: usize, sums: usize): void {
  const first = firstEntry(matrix, panel);
  const last = columnAddress(matrix, firstEntry(matrix, panel + 1));
  for (let block: usize = 0; block < blockCount(matrix); block++) {
    for (let row = panel << 4; row < (panel + 1) << 4; row++) {
      const own = levelColumn(matrix, block, row);
      const weighted = levelValue(matrix, block, row) * load<f64>(weights + (row << 3));
      let values = valueAddress(matrix, first) + ((row & 15) << 3);
      for (let column = columnAddress(matrix, first); column < last; column += 4, values += PANEL_BYTES) {
        inline.always(addToTriangle(sums, own, load<usize>(column), weighted * load<f64>(values)));
      }
      for (let other: usize = 0; other <= block; other++) {
        inline.always(
          addToTriangle(sums, own, levelColumn(matrix, other, row), weighted * levelValue(matrix, other, row)),
        );
      }
    }
  }
}

/** sums += the lower triangle of matrix' * diag(weights) * matrix, row after row, over every `stride`-th panel. */
export function crossProduct(matrix: usize, panels: usize, stride: usize, weights: usize, sums: usize): void {
  for (let panel: usize = 0; panel < panels; panel += stride) {
    const first = firstEntry(matrix, panel);
    const end = firstEntry(matrix, panel + 1);
    for (let entry = first; entry < end; entry++) {
      const column = load<usize>(columnAddress(matrix, entry)) >> 3;
      const rowSums = sums + ((column * (column + 1)) << 3);
      inline.always(
        projectEntries(matrix, first, entry + 1, valueAddress(matrix, entry), weights + panel * PANEL_BYTES, rowSums),
      );
    }
    if (blockCount(matrix)) crossLevels(matrix, panel, weights, sums);
  }
}

/**
 * Each row's squared length after multiplying by `lower`, a lower triangular square of `width`, stored by row. It is
 * for a matrix with no level blocks.
 */
export function squaredLengths(matrix: usize, panels: usize, lower: usize, width: usize, out: usize): void {
  for (let panel: usize = 0; panel < panels; panel++, out += PANEL_BYTES) {
    const first = firstEntry(matrix, panel);
    const last = firstEntry(matrix, panel + 1);
    for (let at: usize = 0; at < PANEL_BYTES; at += 16) v128.store(out + at, f64x2.splat(0));
    for (let row: usize = 0, end = first; row < width; row++) {
      if (end < last && load<usize>(columnAddress(matrix, end)) === row << 3) end++;
      inline.always(combineEntries(matrix, first, end, lower + ((row * width) << 3), ZEROS, PRODUCT));
      for (let at: usize = 0; at < PANEL_BYTES; at += 32) {
        const low = v128.load(at, PRODUCT);
        const high = v128.load(at + 16, PRODUCT);
        v128.store(out + at, multiplyAdd(low, low, v128.load(out + at)));
        v128.store(out + at, multiplyAdd(high, high, v128.load(out + at, 16)), 16);
      }
    }
  }
}

/** forms += the terms of one panel's x' H x that its level blocks are in, for two rows at a time. */
function addLevelForms(matrix: usize, panel: usize, square: usize, width: usize, forms: usize): void {
  const first = firstEntry(matrix, panel);
  const last = columnAddress(matrix, firstEntry(matrix, panel + 1));
  for (let block: usize = 0; block < blockCount(matrix); block++) {
    for (let at: usize = 0, row = panel << 4; at < PANEL_BYTES; at += 16, row += 2) {
      const low = square + levelColumn(matrix, block, row) * width;
      const high = square + levelColumn(matrix, block, row + 1) * width;
      let sum = f64x2.splat(0);
      let values = valueAddress(matrix, first) + at;
      for (let column = columnAddress(matrix, first); column < last; column += 4, values += PANEL_BYTES) {
        const own = load<usize>(column);
        sum = multiplyAdd(v128.load(values), v128.load64_lane(high + own, v128.load64_zero(low + own), 1), sum);
      }
      for (let other: usize = 0; other <= block; other++) {
        const one = v128.load64_zero(low + levelColumn(matrix, other, row));
        const pair = v128.load64_lane(high + levelColumn(matrix, other, row + 1), one, 1);
        sum = multiplyAdd(levelValuePair(matrix, other, row), pair, sum);
      }
      v128.store(forms + at, multiplyAdd(levelValuePair(matrix, block, row), sum, v128.load(forms + at)));
    }
  }
}

/**
 * Each row's x' S x for a symmetric square S of `width`. It is given H, which is S with its diagonal halved, so that
 * each pair of the row's own columns is visited once.
 */
export function quadraticForms(matrix: usize, panels: usize, square: usize, width: usize, out: usize): void {
  for (let panel: usize = 0; panel < panels; panel++) {
    const first = firstEntry(matrix, panel);
    const end = firstEntry(matrix, panel + 1);
    const forms = out + panel * PANEL_BYTES;
    for (let at: usize = 0; at < PANEL_BYTES; at += 16) v128.store(forms + at, f64x2.splat(0));
    for (let entry = first; entry < end; entry++) {
      const values = valueAddress(matrix, entry);
      const ofColumn = square + load<usize>(columnAddress(matrix, entry)) * width;
      inline.always(combineEntries(matrix, first, entry + 1, ofColumn, ZEROS, PRODUCT));
      for (let at: usize = 0; at < PANEL_BYTES; at += 16) {
        v128.store(forms + at, multiplyAdd(v128.load(values + at), v128.load(at, PRODUCT), v128.load(forms + at)));
      }
    }
    addLevelForms(matrix, panel, square, width, forms);
    for (let at: usize = 0; at < PANEL_BYTES; at += 16) {
      const half = v128.load(forms + at);
      // Rounding must not make a square negative.
      v128.store(forms + at, f64x2.pmax(f64x2.add(half, half), f64x2.splat(0)));
    }
  }
}

/** One row times the coefficients. */
export function rowProduct(matrix: usize, row: usize, coefficients: usize): f64 {
  return (
    inline.always(entryRowProduct(matrix, row, coefficients)) +
    inline.always(levelRowProduct(matrix, row, coefficients))
  );
}

function entryRowProduct(matrix: usize, row: usize, coefficients: usize): f64 {
  const first = firstEntry(matrix, row >> 4);
  const last = columnAddress(matrix, firstEntry(matrix, (row >> 4) + 1));
  let values = valueAddress(matrix, first) + ((row & 15) << 3);
  let sum: f64 = 0;
  for (let column = columnAddress(matrix, first); column < last; column += 4, values += PANEL_BYTES) {
    sum += load<f64>(values) * load<f64>(coefficients + load<usize>(column));
  }
  return sum;
}
