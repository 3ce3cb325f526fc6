import { GroupRows, INDEX_WORK } from '../../numeric/kernel/group-rows.ts';
import { LINK_WORK } from '../../numeric/kernel/workspace.ts';
import type { WorkingModel } from '../working-model.ts';
import type { Factor } from './factors.ts';
import { effectCount, type Layout, type Slot, type SparseLayout } from './layout.ts';

/** An array of rows for each slot of a layout, with null for ones. */
export type SlotColumns = readonly (Float64Array | null)[];

/**
 * The likelihood of coefficients and group effects. With Z the matrix that spreads effects over rows and X the working
 * model's, this has the products with each that estimators need. Z is held as level indices and values.
 */
export class GroupedLikelihood extends GroupRows {
  readonly model: WorkingModel;
  /** The multiply-adds of a linear predictor, its terms and their gradient. */
  readonly passWork: number;
  readonly #factors: ReadonlyMap<Factor, { indices: Int32Array; columns: SlotColumns }>;
  readonly #entries: ReadonlyMap<Int32Array, Int32Array>;
  readonly #scratch: Float64Array;

  /** `arrayCount` is how many arrays of rows the caller will take. */
  constructor(model: WorkingModel, whole: Layout, layouts: readonly SparseLayout[], arrayCount: number) {
    const entries = layouts.flatMap((layout) => layout.entries.flat());
    const ownCount = 1 + whole.slots.length + Math.ceil((whole.factors.length + entries.length) / 2);
    const tableLength = Math.max(effectCount(whole), ...layouts.map(({ pattern }) => pattern.rows.length));
    super(model.observations, model.likelihood.link, ownCount + arrayCount, tableLength + model.columns.length);
    this.model = model;
    this.passWork = model.likelihood.passWork + this.length * (LINK_WORK + 2 * INDEX_WORK * whole.slots.length);
    this.#scratch = this.take();
    this.#factors = new Map(
      whole.factors.map((factor) => {
        const columns = factor.columns.map((values) => values && this.take(values));
        return [factor, { indices: this.takeIndices(factor.indices), columns }];
      }),
    );
    this.#entries = new Map(entries.map((places) => [places, this.takeIndices(places)]));
  }

  indicesOf(factor: Factor): Int32Array {
    return this.#factors.get(factor)?.indices as Int32Array;
  }

  columnOf({ factor, column }: Slot): Float64Array | null {
    return this.#factors.get(factor)?.columns[column] ?? null;
  }

  /** Each row's entry of the layout's pattern for the product of two slots, in either order. */
  entriesOf({ entries }: SparseLayout, k: number, l: number): Int32Array {
    return this.#entries.get(entries[Math.max(k, l)][Math.min(k, l)]) as Int32Array;
  }

  /** out = X position + offset. */
  predictFixed(position: Float64Array, out: Float64Array): void {
    out.set(this.model.likelihood.linearPredictor(position));
  }

  /** out = X' rows. */
  projectFixed(rows: Float64Array, out: Float64Array): Float64Array {
    const { likelihood } = this.model;
    const { slopes, curvatures } = likelihood.arrays;
    slopes.set(rows);
    return likelihood.project(slopes, curvatures.fill(1), out);
  }

  /** out += Z effects, over some slots. `columns` may stand in for theirs. */
  addEffects(slots: readonly Slot[], effects: Float64Array, out: Float64Array, columns?: SlotColumns): void {
    for (let k = 0; k < slots.length; k++) {
      const slot = slots[k];
      this.gather(effects, slot.first, this.indicesOf(slot.factor), columns ? columns[k] : this.columnOf(slot), out);
    }
  }

  /** out += Z' rows, over some slots. */
  projectEffects(slots: readonly Slot[], rows: Float64Array, out: Float64Array, columns?: SlotColumns): Float64Array {
    for (let k = 0; k < slots.length; k++) {
      const slot = slots[k];
      this.scatter(out, slot.first, this.indicesOf(slot.factor), rows, columns ? columns[k] : this.columnOf(slot));
    }
    return out;
  }

  /** Writes the lower triangle of Z' diag(weights) Z on the layout's pattern, and zeros elsewhere. */
  crossEffects(layout: SparseLayout, weights: Float64Array, out: Float64Array, given?: SlotColumns): void {
    const columns = given ?? layout.slots.map((slot) => this.columnOf(slot));
    out.fill(0);
    for (const [k, column] of columns.entries()) {
      const weighted = column ? this.multiplyEach(weights, column, this.#scratch) : weights;
      for (let l = 0; l <= k; l++) this.scatter(out, 0, this.entriesOf(layout, k, l), weighted, columns[l]);
    }
  }

  /** For each coefficient, its column of X' diag(weights) X and of Z' diag(weights) X. */
  crossFixed(
    layout: Layout,
    weights: Float64Array,
    columns?: SlotColumns,
  ): { fixed: Float64Array; effects: Float64Array }[] {
    const { likelihood } = this.model;
    return this.model.columns.map((_, j, all) => {
      const unit = new Float64Array(all.length);
      unit[j] = 1;
      this.#scratch.set(likelihood.multiply(unit));
      const weighted = this.multiplyEach(weights, this.#scratch, this.#scratch);
      return {
        fixed: this.projectFixed(weighted, unit),
        effects: this.projectEffects(layout.slots, weighted, new Float64Array(effectCount(layout)), columns),
      };
    });
  }
}
