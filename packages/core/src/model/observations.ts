import { gather } from '../data/table.ts';
import { type Frame, takeFrameRows } from '../formula/terms/design.ts';
import { distinctRows } from './distinct-rows.ts';

/** Data rows with their counts of events and of other trials. */
export interface CountedRows {
  readonly frame: Frame;
  readonly yes: Float64Array;
  readonly no: Float64Array;
}

/** Distinct pairs of predictor values and outcome, each with the number of trials that share it. */
export interface Observations {
  readonly frame: Frame;
  /** 1 for the event, else 0. */
  readonly outcomes: Float64Array;
  readonly weights: Float64Array;
}

export interface CollapsedRows extends Observations {
  /** At 2 * row + outcome: the observation that holds those trials of that data row, or -1 if it has none. */
  readonly observationOf: Int32Array;
}

/** Collapses identical trials, so that rows, counts and weighted rows become the same model. */
export function collapse({ frame, yes, no }: CountedRows): CollapsedRows {
  const { firstRows, groupOf } = distinctRows(frame);
  const observationOf = new Int32Array(2 * frame.rowCount).fill(-1);
  // Observations are numbered in order of first appearance, and found again at 2 * group + outcome.
  const numbers = new Int32Array(2 * firstRows.length).fill(-1);
  const rows = new Int32Array(numbers.length);
  const [outcomes, weights] = [new Float64Array(numbers.length), new Float64Array(numbers.length)];
  let count = 0;
  const add = (row: number, outcome: number, trials: number): void => {
    const key = 2 * groupOf[row] + outcome;
    if (numbers[key] < 0) numbers[key] = count++;
    const index = numbers[key];
    observationOf[2 * row + outcome] = index;
    rows[index] = row;
    outcomes[index] = outcome;
    weights[index] += trials;
  };
  for (let row = 0; row < frame.rowCount; row++) {
    if (no[row] > 0) add(row, 0, no[row]);
    if (yes[row] > 0) add(row, 1, yes[row]);
  }
  const kept = rows.subarray(0, count);
  return {
    frame: isEveryRow(kept, frame.rowCount) ? frame : takeFrameRows(frame, kept),
    outcomes: outcomes.subarray(0, count),
    weights: weights.subarray(0, count),
    observationOf,
  };
}

function isEveryRow(rows: Int32Array, rowCount: number): boolean {
  for (let i = 0; i < rows.length; i++) if (rows[i] !== i) return false;
  return rows.length === rowCount;
}

/** The same observations with other weights, less those whose weight is zero. */
export function reweigh({ frame, outcomes }: Observations, weights: Float64Array): Observations {
  const kept = Int32Array.from(weights.keys()).filter((index) => weights[index] > 0);
  return { frame: takeFrameRows(frame, kept), outcomes: gather(outcomes, kept), weights: gather(weights, kept) };
}
