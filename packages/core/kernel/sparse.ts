// A sparse lower triangle is stored by column. `starts` has each column's first entry, which is its diagonal, and
// `rows` each entry's row, rising within a column. The pattern must already hold every entry that elimination fills.
import { multiplyAdd } from './lanes';
import { addScaled, dot } from './vectors';

function indexAt(array: usize, index: usize): usize {
  return load<u32>(array + (index << 2));
}

function valueAt(array: usize, index: usize): f64 {
  return load<f64>(array + (index << 3));
}

function addAt(array: usize, index: usize, value: f64): void {
  store<f64>(array + (index << 3), valueAt(array, index) + value);
}

/** Whether entries `from` to `end` lie in consecutive rows, and are enough for a vector loop to pay. */
function isRun(rows: usize, from: usize, end: usize): bool {
  return from + 4 <= end && indexAt(rows, end - 1) - indexAt(rows, from) === end - 1 - from;
}

/** vector += factor * entries `from` to `end` of a column. */
function addColumn(rows: usize, values: usize, from: usize, end: usize, factor: f64, vector: usize): void {
  if (isRun(rows, from, end)) {
    inline.always(addScaled(vector + (indexAt(rows, from) << 3), values + (from << 3), factor, end - from));
  } else for (let at = from; at < end; at++) addAt(vector, indexAt(rows, at), factor * valueAt(values, at));
}

/** Whether four columns from `column` on have entries in just the same last rows, all below the fourth of them. */
function startsBatch(size: usize, starts: usize, rows: usize, column: usize): bool {
  const first = indexAt(starts, column);
  const length = indexAt(starts, column + 1) - first;
  if (length < 2 || column + 3 + length > size) return false;
  for (let k: usize = 0; k < 4; k++) {
    const diagonal = first + k * length;
    if (indexAt(starts, column + k + 1) !== diagonal + length) return false;
    if (indexAt(rows, diagonal + 1) !== size + 1 - length) return false;
  }
  return true;
}

/** Takes a finished batch's outer products from the dense triangle that ends the matrix, reading that only once. */
function subtractBatch(size: usize, starts: usize, values: usize, column: usize): void {
  const first = indexAt(starts, column);
  const stride = (indexAt(starts, column + 1) - first) << 3;
  const end = values + (first << 3) + stride;
  let target = values + (indexAt(starts, size + 1 - (stride >> 3)) << 3);
  for (let top = values + (first << 3) + 8; top < end; top += 8) {
    const a = v128.load64_splat(top);
    const b = v128.load64_splat(top + stride);
    const c = v128.load64_splat(top + 2 * stride);
    const d = v128.load64_splat(top + 3 * stride);
    let at = top;
    for (; at + 8 < end; at += 16, target += 16) {
      const low = multiplyAdd(a, v128.load(at), f64x2.mul(b, v128.load(at + stride)));
      const high = multiplyAdd(c, v128.load(at + 2 * stride), f64x2.mul(d, v128.load(at + 3 * stride)));
      v128.store(target, f64x2.sub(v128.load(target), f64x2.add(low, high)));
    }
    if (at === end) continue;
    let last: f64 = 0;
    for (let shift: usize = 0; shift < stride << 2; shift += stride)
      last += load<f64>(top + shift) * load<f64>(at + shift);
    store<f64>(target, load<f64>(target) - last);
    target += 8;
  }
}

/**
 * Overwrites `values` with their Cholesky factor, or gives false. Left-looking, as in George and Liu (1981, chapter 5):
 * a finished column waits in the list of the next row that it has an entry in. Like columns, such as those of a
 * term's groups, instead update the later ones at once, four at a time. `links` has room for three indices a
 * column, and `work` for one value.
 */
export function factorizeSparse(
  size: usize,
  starts: usize,
  rows: usize,
  values: usize,
  links: usize,
  work: usize,
): bool {
  const heads = links;
  const nexts = links + (size << 2);
  const cursors = links + (size << 3);
  memory.fill(heads, 0xff, size << 2);
  let batchEnd: usize = 0;
  for (let column: usize = 0; column < size; column++) {
    if (column >= batchEnd && startsBatch(size, starts, rows, column)) batchEnd = column + 4;
    const first = indexAt(starts, column);
    const end = indexAt(starts, column + 1);
    for (let at = first; at < end; at++) store<f64>(work + (indexAt(rows, at) << 3), valueAt(values, at));
    for (let earlier = indexAt(heads, column); earlier < size; ) {
      const following = indexAt(nexts, earlier);
      const at = indexAt(cursors, earlier);
      const last = indexAt(starts, earlier + 1);
      inline.always(addColumn(rows, values, at, last, -valueAt(values, at), work));
      if (at + 1 < last) enlist(heads, nexts, cursors, earlier, at + 1, indexAt(rows, at + 1));
      earlier = following;
    }
    const pivot = valueAt(work, column);
    if (!(pivot > 0 && pivot < Infinity)) return false;
    const scale = 1 / Math.sqrt(pivot);
    for (let at = first; at < end; at++) store<f64>(values + (at << 3), scale * valueAt(work, indexAt(rows, at)));
    if (column + 1 === batchEnd) subtractBatch(size, starts, values, column - 3);
    if (column >= batchEnd && first + 1 < end)
      enlist(heads, nexts, cursors, column, first + 1, indexAt(rows, first + 1));
  }
  return true;
}

function enlist(heads: usize, nexts: usize, cursors: usize, column: usize, entry: usize, row: usize): void {
  store<u32>(cursors + (column << 2), entry);
  store<u32>(nexts + (column << 2), indexAt(heads, row));
  store<u32>(heads + (row << 2), column);
}

/** Solves L x = b in place. */
export function solveSparseLower(size: usize, starts: usize, rows: usize, values: usize, vector: usize): void {
  for (let column: usize = 0; column < size; column++) {
    if (valueAt(vector, column) === 0) continue;
    const first = indexAt(starts, column);
    const solved = valueAt(vector, column) / valueAt(values, first);
    store<f64>(vector + (column << 3), solved);
    inline.always(addColumn(rows, values, first + 1, indexAt(starts, column + 1), -solved, vector));
  }
}

/** Entries `from` to `end` of a column, times a vector. */
function columnProduct(rows: usize, values: usize, from: usize, end: usize, vector: usize): f64 {
  if (from + 8 <= end && isRun(rows, from, end)) {
    return dot(values + (from << 3), vector + (indexAt(rows, from) << 3), end - from);
  }
  let sum: f64 = 0;
  for (let at = from; at < end; at++) sum += valueAt(values, at) * valueAt(vector, indexAt(rows, at));
  return sum;
}

/** Solves L' x = b in place. */
export function solveSparseUpper(size: usize, starts: usize, rows: usize, values: usize, vector: usize): void {
  for (let column = size; column-- > 0; ) {
    const first = indexAt(starts, column);
    const known = inline.always(columnProduct(rows, values, first + 1, indexAt(starts, column + 1), vector));
    store<f64>(vector + (column << 3), (valueAt(vector, column) - known) / valueAt(values, first));
  }
}

/** x = L' x, in place. */
export function multiplySparseUpper(size: usize, starts: usize, rows: usize, values: usize, vector: usize): void {
  for (let column: usize = 0; column < size; column++) {
    const product = columnProduct(rows, values, indexAt(starts, column), indexAt(starts, column + 1), vector);
    store<f64>(vector + (column << 3), product);
  }
}

/** The entries of the inverse of L L' that lie on the pattern of L (Takahashi, Fagan and Chin 1973). */
export function invertSparse(size: usize, starts: usize, rows: usize, values: usize, inverse: usize): void {
  for (let column = size; column-- > 0; ) {
    const first = indexAt(starts, column);
    const end = indexAt(starts, column + 1);
    memory.fill(inverse + (first << 3), 0, (end - first) << 3);
    for (let at = first + 1; at < end; at++) {
      // The later column has an entry in each row that this one has below it.
      const row = indexAt(rows, at);
      const top = indexAt(starts, row);
      const bottom = indexAt(starts, row + 1);
      const factor = valueAt(values, at);
      let sum = factor * valueAt(inverse, top);
      if (bottom - top === end - at) {
        sum += dot(inverse + ((top + 1) << 3), values + ((at + 1) << 3), end - at - 1);
        addScaled(inverse + ((at + 1) << 3), inverse + ((top + 1) << 3), factor, end - at - 1);
      } else {
        const isFull = isRun(rows, top, bottom);
        for (let below = at + 1, match = top; below < end; below++) {
          if (isFull) match = top + indexAt(rows, below) - row;
          else while (indexAt(rows, match) < indexAt(rows, below)) match++;
          sum += valueAt(inverse, match) * valueAt(values, below);
          addAt(inverse, below, valueAt(inverse, match) * factor);
        }
      }
      addAt(inverse, at, sum);
    }
    const reciprocal = 1 / valueAt(values, first);
    let diagonal = reciprocal;
    for (let at = first + 1; at < end; at++) {
      store<f64>(inverse + (at << 3), -reciprocal * valueAt(inverse, at));
      diagonal -= valueAt(values, at) * valueAt(inverse, at);
    }
    store<f64>(inverse + (first << 3), reciprocal * diagonal);
  }
}
