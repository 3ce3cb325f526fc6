import type { Training } from '../../fit/types.ts';
import type { Warning } from '../../runtime/errors.ts';

/**
 * Cross-validated log predictive densities. A cell is the trials of one data row that share an outcome, at index
 * 2 * row + outcome, and its values are per trial.
 */
export interface HeldOut {
  readonly method: 'psis' | 'exact' | 'kfold';
  readonly folds: number | null;
  readonly elpd: Float64Array;
  /** Folds may split a cell. Its `elpd` is then the mean of these. */
  readonly parts?: CellParts;
  /** The same without holding anything out. */
  readonly lpd: Float64Array;
  /** Null unless the method is psis. */
  readonly paretoK: Float64Array | null;
  readonly isRefitted: Uint8Array;
  readonly refits: number;
  /** The Monte Carlo error that rows refitted one at a time leave in the elpd. */
  readonly refitError: number;
  readonly warnings: readonly Warning[];
}

/** The cells of each data row in each fold that holds some of its trials, at index 2 * part + outcome. */
export interface CellParts {
  /** Each part's data row. */
  readonly rowOf: Int32Array;
  readonly logDensities: Float64Array;
  readonly trials: Float64Array;
}

/** Groups of trials that share a held-out density. With `layout`, whole cells are split as it is. */
export function partsOf({ elpd, parts }: HeldOut, training: Training, layout?: CellParts): CellParts {
  if (parts) return parts;
  if (!layout) return { rowOf: Int32Array.from(training.yes.keys()), logDensities: elpd, trials: cellTrials(training) };
  return { ...layout, logDensities: layout.trials.map((_, at) => elpd[cellOf(layout.rowOf, at)]) };
}

export const cellOf = (rowOf: Int32Array, at: number): number => 2 * rowOf[at >> 1] + (at & 1);

/** The number of trials in each cell. */
export function cellTrials({ yes, no }: Pick<Training, 'yes' | 'no'>): Float64Array {
  const trials = new Float64Array(2 * yes.length);
  for (let row = 0; row < yes.length; row++) {
    trials[2 * row] = no[row];
    trials[2 * row + 1] = yes[row];
  }
  return trials;
}

/** Spreads one value per observation over the cells. Empty cells get 0. */
export function toCells(values: ArrayLike<number>, observationOf: Int32Array): Float64Array {
  const cells = new Float64Array(observationOf.length);
  for (let cell = 0; cell < cells.length; cell++)
    if (observationOf[cell] >= 0) cells[cell] = values[observationOf[cell]];
  return cells;
}

/** The total over trials, and its standard error with the n - 1 divisor. */
export function totalOverTrials(values: Float64Array, trials: Float64Array): { total: number; se: number } {
  let count = 0;
  let total = 0;
  for (let cell = 0; cell < values.length; cell++) {
    count += trials[cell];
    total += trials[cell] * values[cell];
  }
  let squares = 0;
  for (let cell = 0; cell < values.length; cell++) {
    const deviation = values[cell] - total / count;
    squares += trials[cell] * deviation * deviation;
  }
  return { total, se: Math.sqrt((count * squares) / Math.max(1, count - 1)) };
}

export function unsoundRefitWarnings(refits: readonly { isSound: boolean }[]): Warning[] {
  const count = refits.filter(({ isSound }) => !isSound).length;
  const message = `${count} of ${refits.length} refits failed the sampler's diagnostics, so the elpd is rough. Use narrower priors.`;
  return count > 0 ? [{ code: 'unsound-refits', message }] : [];
}
