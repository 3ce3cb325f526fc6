import { gather, type Table, takeRows } from '../../data/table.ts';
import type { Model, Training } from '../../fit/types.ts';
import { encodeOutcome } from '../../formula/outcome/outcome.ts';
import { encodeRows } from '../../formula/terms/encode-rows.ts';
import { ExpitError } from '../../runtime/errors.ts';

/** The rows of new data that can be scored, and how many were dropped for missing values. */
export function heldOutRows({ encoding, outcome }: Model, data: Table): { rows: Training; dropped: number } {
  const { yes, no } = encodeOutcome(outcome, data);
  const withTrials = new Int32Array(data.rowCount).map((_, row) => row).filter((row) => yes[row] + no[row] > 0);
  const candidates = withTrials.length === data.rowCount ? data : takeRows(data, withTrials);
  const { frame, complete } = encodeRows(encoding, candidates);
  if (frame.rowCount === 0) {
    throw new ExpitError(
      'no-rows',
      'No held-out row has the outcome and every predictor. Check that it is the right file.',
    );
  }
  const kept = complete ? gather(withTrials, complete) : withTrials;
  return {
    rows: {
      table: complete ? takeRows(candidates, complete) : candidates,
      frame,
      yes: gather(yes, kept),
      no: gather(no, kept),
    },
    dropped: yes.filter(Number.isNaN).length + withTrials.length - kept.length,
  };
}
