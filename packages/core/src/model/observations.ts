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

/** Fills `observationOf`, numbering observations in order of first appearance, and gives their count. */
function numberObservations({ frame, yes, no }: CountedRows, observationOf: Int32Array): number {
  const { firstRows, groupOf } = distinctRows(frame);
  const ofGroup = new Int32Array(2 * firstRows.length).fill(-1);
  let count = 0;
  for (let row = 0; row < frame.rowCount; row++) {
    // Most rows have one outcome. Bounds found by arithmetic spare a branch that could not be predicted.
    for (let outcome = +(no[row] === 0), last = +(yes[row] > 0); outcome <= last; outcome++) {
      const key = 2 * groupOf[row] + outcome;
      if (ofGroup[key] < 0) ofGroup[key] = count++;
      observationOf[2 * row + outcome] = ofGroup[key];
    }
  }
  return count;
}

/** Collapses identical trials, so that rows, counts and weighted rows become the same model. */
export function collapse(counted: CountedRows): CollapsedRows {
  const { frame, yes, no } = counted;
  const observationOf = new Int32Array(2 * frame.rowCount).fill(-1);
  const count = numberObservations(counted, observationOf);
  const rows = new Int32Array(count);
  const outcomes = new Float64Array(count);
  const weights = new Float64Array(count);
  let isRowForRow = count === frame.rowCount;
  for (let row = 0; row < frame.rowCount; row++) {
    for (let outcome = +(no[row] === 0), last = +(yes[row] > 0); outcome <= last; outcome++) {
      const index = observationOf[2 * row + outcome];
      isRowForRow &&= index === row;
      rows[index] = row;
      outcomes[index] = outcome;
      weights[index] += outcome * yes[row] + (1 - outcome) * no[row];
    }
  }
  return { frame: isRowForRow ? frame : takeFrameRows(frame, rows), outcomes, weights, observationOf };
}

/** The same observations with other weights, less those whose weight is zero. */
export function reweigh({ frame, outcomes }: Observations, weights: Float64Array): Observations {
  const kept = Int32Array.from(weights.keys()).filter((index) => weights[index] > 0);
  return { frame: takeFrameRows(frame, kept), outcomes: gather(outcomes, kept), weights: gather(weights, kept) };
}
