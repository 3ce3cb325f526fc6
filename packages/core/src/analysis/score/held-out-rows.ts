import { gather, type Table, takeRows } from '../../data/table.ts';
import type { Design } from '../../fit/design/types.ts';
import { filterOf, type RowCounts } from '../../fit/row-counts.ts';
import type { Model, Training } from '../../fit/types.ts';
import { encodeOutcome } from '../../formula/outcome/outcome.ts';
import { filterRows } from '../../formula/rows.ts';
import { type EncodedRows, encodeRows } from '../../formula/terms/encode-rows.ts';
import { groupingsOf } from '../../formula/terms/group-terms.ts';
import { ExpitError, type Warning } from '../../runtime/errors.ts';
import { listed } from '../../runtime/lists.ts';
import { declareHeldOutDesign, underDesign } from './held-out-design.ts';

/** Rows to score, and how many were dropped for missing values. */
export interface ScoredRows extends Pick<RowCounts, 'dropped' | 'filter'> {
  readonly rows: Training;
  readonly design?: Design;
}

/** The rows that meet the check's condition, or else the one that the model was fitted with. */
function meeting(model: Model, data: Table, given: string | undefined): Table {
  const where = given ?? model.options.where;
  if (where === undefined) return data;
  const remedy = given
    ? ''
    : ` The model was fitted where ${where}. To score other rows, give the check a where of its own, such as TRUE.`;
  try {
    const rows = filterRows(data, where);
    if (rows.rowCount === 0) throw new ExpitError('no-rows', `No held-out row meets the condition ${where}.`);
    return rows;
  } catch (error) {
    if (!(error instanceof ExpitError)) throw error;
    throw ExpitError.from({ ...error.toJSON(), message: error.message + remedy });
  }
}

function newGroupWarnings({ encoding: { groups } }: Model, newGroups: EncodedRows['newGroups']): Warning[] {
  return groupingsOf(groups).flatMap((term) => {
    const labels = newGroups[groups.indexOf(term)];
    if (labels.length === 0) return [];
    const cause = labels.includes(null)
      ? `The rows scored give no ${term.group}`
      : `The model has not seen ${term.group} ${listed(labels as string[])}`;
    return [{ code: 'new-groups', message: `${cause}, so those rows are predicted as in new groups.` }];
  });
}

/** The rows of new data that can be scored. */
export function heldOutRows(
  model: Model,
  table: Table,
  where: string | undefined,
): ScoredRows & { warnings: Warning[] } {
  const { encoding, outcome } = model;
  const whole = declareHeldOutDesign(model, table);
  const data = meeting(model, whole.table, where);
  const { yes, no } = encodeOutcome(outcome, data);
  const withTrials = new Int32Array(data.rowCount)
    .map((_, row) => row)
    .filter((row) => yes[row] + no[row] > 0 && data.design?.weights?.[row] !== 0);
  const candidates = withTrials.length === data.rowCount ? data : takeRows(data, withTrials);
  const { frame, complete, newGroups } = encodeRows(encoding, candidates);
  if (frame.rowCount === 0) {
    throw new ExpitError(
      'no-rows',
      'No held-out row has the outcome and every predictor. Check that it is the right file.',
    );
  }
  const kept = complete ? gather(withTrials, complete) : withTrials;
  const used = complete ? takeRows(candidates, complete) : candidates;
  return {
    ...underDesign(model, { table: used, frame, yes: gather(yes, kept), no: gather(no, kept) }, whole.table),
    dropped: yes.filter(Number.isNaN).length + withTrials.length - kept.length,
    ...filterOf(data),
    warnings: [...whole.warnings, ...newGroupWarnings(model, newGroups)],
  };
}
