import { chargeWork } from '../../runtime/monitor.ts';
import { entry, type Matrix } from '../matrix.ts';
import { PanelMatrix, paddedRows } from './panel-matrix.ts';

/** Square matrices one above another, for the products that a sampler repeats at every step. */
export class StackedMatrix extends PanelMatrix<'base' | 'forces' | 'ones'> {
  /** For each matrix: its part of the last `apply`, and its part of the vector that `pullBack` takes. */
  readonly results: readonly Float64Array[];
  readonly forces: readonly Float64Array[];

  constructor(matrices: readonly Matrix[]) {
    const { size } = matrices[0];
    const rows = paddedRows(size * matrices.length);
    super(size * matrices.length, size, { base: rows, forces: rows, ones: rows });
    this.load((start, columns) => {
      for (const [j, column] of columns.entries()) {
        for (let i = 0; i < column.length; i++) {
          column[i] = entry(matrices[Math.floor((start + i) / size)], (start + i) % size, j);
        }
      }
    });
    const parts = (whole: Float64Array): Float64Array[] =>
      matrices.map((_, k) => whole.subarray(k * size, (k + 1) * size));
    this.results = parts(this.arrays.rowValues);
    this.forces = parts(this.arrays.forces);
    this.arrays.ones.fill(1);
  }

  /**
   * `multiply`, with `arrays.base` added if `isShifted`. It is apart from that method, which design matrices also use,
   * so that a fit's set-up does not make the engine discard the sampler's compiled loop.
   */
  apply(vector: Float64Array, isShifted: boolean): void {
    const { coefficients, base, rowValues } = this.arrays;
    chargeWork(this.work);
    coefficients.set(vector);
    this.kernel.multiply(
      this.address,
      0,
      this.panels,
      coefficients.byteOffset,
      +isShifted * base.byteOffset,
      rowValues.byteOffset,
    );
  }

  /** out = the sum of each matrix's transpose times its `forces`. */
  pullBack(out: Float64Array): void {
    this.project(this.arrays.forces, this.arrays.ones, out);
  }
}
