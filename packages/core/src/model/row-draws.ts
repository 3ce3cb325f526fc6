import { activeColumns, type DesignColumn, type Frame, fillRow } from '../formula/terms/design.ts';
import { levelBlocks } from '../formula/terms/level-blocks.ts';
import { DrawMatrix, ROWS_AT_ONCE } from '../numeric/kernel/draw-matrix.ts';
import type { LevelBlock } from '../numeric/kernel/panel-matrix.ts';

/**
 * The pass over rows and draws behind LOO, predictions, effects and scores. It gives one row's values at a time, so
 * memory does not grow with rows times draws.
 */
export class RowDraws<Extra extends string = never> extends DrawMatrix<Extra> {
  /** The columns that every row has a value in. Those of large factors follow them, and are looked up by level. */
  readonly #columns: readonly DesignColumn[];
  readonly #levels: readonly LevelBlock[];
  readonly #levelDraws: readonly Float64Array[];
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
    const levels = levelBlocks(
      active.map((j) => columns[j]),
      frame,
    );
    const indexed = new Set(levels.flatMap((block) => block.columns));
    const dense = [...active.keys()].filter((k) => !indexed.has(k));
    const order = [...dense, ...indexed];
    super(
      order.map((k) => draws[active[k]]),
      extras,
    );
    this.#columns = dense.map((k) => columns[active[k]]);
    this.#levels = levels;
    const levelDraws: Float64Array[] = [];
    for (const [place, k] of order.entries()) levelDraws[k] = this.column(place);
    this.#levelDraws = levelDraws;
    this.#frame = frame;
    this.#rows = Array.from(this.#offsets, () => new Float64Array(dense.length));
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
    const eta = this.#ahead[row - this.#first];
    for (const { columnOfRow, values } of this.#levels) {
      if (columnOfRow[row] >= 0) this.addScaled(eta, this.#levelDraws[columnOfRow[row]], values[row]);
    }
    return eta;
  }
}
