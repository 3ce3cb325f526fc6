// The columns of a factor with many levels, of which a row has at most one that is not zero. A block of them holds one
// column (times 8) and one value for each row, so its cost does not grow with the levels.
//
// After the three addresses of `panels.ts`, a matrix has: its number of blocks, its padded rows, the address of the
// blocks' columns, and that of their values.

export function blockCount(matrix: usize): usize {
  return load<usize>(matrix, 12);
}

function columnAddress(matrix: usize, block: usize, row: usize): usize {
  return load<usize>(matrix, 20) + ((block * load<usize>(matrix, 16) + row) << 2);
}

function valueAddress(matrix: usize, block: usize, row: usize): usize {
  return load<usize>(matrix, 24) + ((block * load<usize>(matrix, 16) + row) << 3);
}

export function levelColumn(matrix: usize, block: usize, row: usize): usize {
  return load<usize>(columnAddress(matrix, block, row));
}

export function levelValue(matrix: usize, block: usize, row: usize): f64 {
  return load<f64>(valueAddress(matrix, block, row));
}

/** The values of a row and the next. */
export function levelValuePair(matrix: usize, block: usize, row: usize): v128 {
  return v128.load(valueAddress(matrix, block, row));
}

/** out += the blocks times the coefficients, for rows `first` to `end`. `out` starts at `first`. */
export function addLevelProducts(matrix: usize, first: usize, end: usize, coefficients: usize, out: usize): void {
  for (let block: usize = 0; block < blockCount(matrix); block++) {
    const values = valueAddress(matrix, block, first);
    let column = columnAddress(matrix, block, first);
    for (let at: usize = 0, bytes = (end - first) << 3; at < bytes; at += 16, column += 8) {
      const low = v128.load64_zero(coefficients + load<usize>(column));
      const pair = v128.load64_lane(coefficients + load<usize>(column, 4), low, 1);
      v128.store(out + at, f64x2.add(v128.load(out + at), f64x2.mul(pair, v128.load(values + at))));
    }
  }
}

/** sums += the blocks' transpose times (left * right), for rows `first` to `end`. Each sum has two lanes. */
export function addLevelSums(matrix: usize, first: usize, end: usize, left: usize, right: usize, sums: usize): void {
  for (let block: usize = 0; block < blockCount(matrix); block++) {
    const values = valueAddress(matrix, block, first);
    let column = columnAddress(matrix, block, first);
    for (let at: usize = 0, bytes = (end - first) << 3; at < bytes; at += 16, column += 8) {
      const pair = f64x2.mul(f64x2.mul(v128.load(left + at), v128.load(right + at)), v128.load(values + at));
      const low = sums + (load<usize>(column) << 1);
      const high = sums + (load<usize>(column, 4) << 1);
      store<f64>(low, load<f64>(low) + f64x2.extract_lane(pair, 0));
      store<f64>(high, load<f64>(high, 8) + f64x2.extract_lane(pair, 1), 8);
    }
  }
}

/** One row of the blocks times the coefficients. */
export function levelRowProduct(matrix: usize, row: usize, coefficients: usize): f64 {
  let sum: f64 = 0;
  for (let block: usize = 0; block < blockCount(matrix); block++) {
    sum += levelValue(matrix, block, row) * load<f64>(coefficients + levelColumn(matrix, block, row));
  }
  return sum;
}
