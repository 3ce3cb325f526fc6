import { chargeWork } from '../../runtime/monitor.ts';
import type { Matrix } from '../matrix.ts';
import { Workspace } from './workspace.ts';

const PANEL_ROWS = 16;
/** Rows are packed this many at a time, so that they pass through the cache once. */
const CHUNK_ROWS = 1024;

type Own = 'header' | 'starts' | 'columns' | 'values' | 'chunk' | 'coefficients' | 'sums' | 'square' | 'rowValues';

/** The length of an array that has a value for each row of a panel matrix, padding included. */
export const paddedRows = (rowCount: number): number => Math.ceil(rowCount / PANEL_ROWS) * PANEL_ROWS;

/**
 * A tall matrix in the kernel's layout (see `kernel/panels.ts`), with the products that fitting needs. Arrays with a
 * value per row must be `paddedRows` long and live in this workspace; ask for them through `extras`.
 */
export class PanelMatrix<Extra extends string = never> extends Workspace<Own | Extra> {
  readonly rowCount: number;
  readonly width: number;
  /** The multiply-adds of one product with a vector. */
  work = 0;
  protected readonly panels: number;
  protected readonly address: number;

  constructor(rowCount: number, width: number, extras = {} as Readonly<Record<Extra, number>>) {
    const padded = paddedRows(rowCount);
    const panels = padded / PANEL_ROWS;
    const lengths = {
      ...extras,
      header: 2,
      starts: (panels >> 1) + 1,
      columns: ((panels * width) >> 1) + 1,
      chunk: Math.min(padded, CHUNK_ROWS) * width,
      coefficients: width,
      sums: width * (width + 1),
      square: width * width,
      rowValues: padded,
      values: padded * width,
    };
    super(lengths, ['columns', 'chunk', 'square', 'rowValues', 'values']);
    this.rowCount = rowCount;
    this.width = width;
    this.panels = panels;
    const { header, starts, columns, values } = this.arrays;
    this.address = header.byteOffset;
    new Uint32Array(header.buffer, this.address, 3).set([starts.byteOffset, columns.byteOffset, values.byteOffset]);
  }

  /** Stores the matrix. `fill` writes each column's values, from row `start` on, into the arrays it is given. */
  load(fill: (start: number, columns: readonly Float64Array[]) => void): void {
    const { chunk, starts } = this.arrays;
    const stride = chunk.length / this.width;
    chargeWork(this.rowCount * this.width);
    let columns: Float64Array[] = [];
    for (let start = 0; start < this.rowCount; start += stride) {
      const count = Math.min(stride, this.rowCount - start);
      if (count !== columns[0]?.length) {
        chunk.fill(0);
        columns = Array.from({ length: this.width }, (_, j) => chunk.subarray(j * stride, j * stride + count));
      }
      fill(start, columns);
      const panels = Math.ceil(count / PANEL_ROWS);
      this.kernel.pack(this.address, start / PANEL_ROWS, panels, chunk.byteOffset, stride, this.width);
    }
    this.work = PANEL_ROWS * new Uint32Array(starts.buffer, starts.byteOffset, this.panels + 1)[this.panels];
  }

  /** matrix * coefficients, plus `base` if given. The result is overwritten by the next call. */
  multiply(coefficients: Float64Array, base?: Float64Array): Float64Array {
    const { coefficients: input, rowValues } = this.arrays;
    chargeWork(this.work);
    input.set(coefficients);
    this.kernel.multiply(this.address, 0, this.panels, input.byteOffset, base?.byteOffset ?? 0, rowValues.byteOffset);
    return rowValues;
  }

  /** out = matrix' * (left * right), where `left` and `right` have a value per row. */
  project(left: Float64Array, right: Float64Array, out: Float64Array): Float64Array {
    chargeWork(this.work);
    this.kernel.project(this.address, 0, this.panels, left.byteOffset, right.byteOffset, this.arrays.sums.byteOffset);
    return this.collectSums(out);
  }

  /** matrix' * diag(weights) * matrix, or with a `stride` an estimate of it from that share of the rows. */
  crossProduct(weights: Float64Array, stride = 1): Matrix {
    const { width } = this;
    const { sums, square } = this.arrays;
    chargeWork((this.work * this.work) / (2 * stride * PANEL_ROWS * Math.max(1, this.panels)));
    this.kernel.crossProduct(this.address, this.panels, stride, weights.byteOffset, sums.byteOffset);
    this.kernel.collectSums(sums.byteOffset, (width * (width + 1)) / 2, square.byteOffset);
    const values = new Float64Array(width * width);
    for (let i = 0, at = 0; i < width; i++) {
      for (let j = 0; j <= i; j++, at++) values[i * width + j] = values[j * width + i] = stride * square[at];
    }
    return { size: width, values };
  }

  /** |lower * row|^2 for each row, where `lower` is lower triangular. The result is overwritten by the next call. */
  squaredLengths(lower: Matrix): Float64Array {
    const { square, rowValues } = this.arrays;
    chargeWork((this.work * this.width) / 2);
    square.set(lower.values);
    this.kernel.squaredLengths(this.address, this.panels, square.byteOffset, this.width, rowValues.byteOffset);
    return rowValues;
  }

  /** One row times `coefficients`, which must live in this workspace. */
  rowProduct(row: number, coefficients: Float64Array): number {
    return this.kernel.rowProduct(this.address, row, coefficients.byteOffset);
  }

  /** A copy of one row. */
  row(index: number): Float64Array {
    const { starts, columns, values } = this.arrays;
    const [first, end] = new Uint32Array(starts.buffer, starts.byteOffset + 4 * Math.floor(index / PANEL_ROWS), 2);
    const entries = new Uint32Array(columns.buffer, columns.byteOffset, end);
    const row = new Float64Array(this.width);
    for (let entry = first; entry < end; entry++) {
      row[entries[entry] / 8] = values[entry * PANEL_ROWS + (index % PANEL_ROWS)];
    }
    return row;
  }

  protected collectSums(out: Float64Array): Float64Array {
    const { sums, coefficients } = this.arrays;
    this.kernel.collectSums(sums.byteOffset, this.width, coefficients.byteOffset);
    out.set(coefficients);
    return out;
  }
}
