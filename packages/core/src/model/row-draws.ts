import { activeColumns, type DesignColumn, type Frame, fillRow } from '../formula/terms/design.ts';
import { DrawMatrix, ROWS_AT_ONCE } from '../numeric/kernel/draw-matrix.ts';

/**
 * The pass over rows and draws behind LOO, predictions, effects and scores. It gives one row's values at a time, so
 * memory does not grow with rows times draws.
 */
export class RowDraws<Extra extends string = never> extends DrawMatrix<Extra> {
  readonly #columns: readonly DesignColumn[];
  readonly #frame: Frame;
  readonly #rows: readonly Float64Array[];
  readonly #offsets = new Float64Array(ROWS_AT_ONCE);
  /** The rows worked out ahead: from `#first`, of which those from `#next` are still untouched. */
  #ahead: readonly Float64Array[] = [];
  #first = 0;
  #next = Number.POSITIVE_INFINITY;

  constructor(
    columns: readonly DesignColumn[],
    draws: readonly Float64Array[],
    frame: Frame,
    extras?: Readonly<Record<Extra, number>>,
  ) {
    const active = activeColumns(columns, frame);
    super(
      active.map((j) => draws[j]),
      extras,
    );
    this.#columns = active.map((j) => columns[j]);
    this.#frame = frame;
    this.#rows = Array.from(this.#offsets, () => new Float64Array(active.length));
  }

  /** A row's linear predictor under each draw, which the caller may overwrite. Rows in order are the fastest. */
  at(row: number): Float64Array {
    if (row < this.#next || row >= this.#first + ROWS_AT_ONCE) {
      const frame = this.#frame;
      for (let k = 0; k < ROWS_AT_ONCE; k++) {
        const index = Math.min(row + k, frame.rowCount - 1);
        fillRow(this.#columns, frame, index, this.#rows[k]);
        this.#offsets[k] = frame.offset?.[index] ?? 0;
      }
      this.#ahead = this.linear(this.#rows, this.#offsets);
      this.#first = row;
    }
    this.#next = row + 1;
    return this.#ahead[row - this.#first];
  }
}
