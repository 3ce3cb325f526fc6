import { declareRemembered } from '../../data/missing/declare-missing.ts';
import { type Data, rowPlace } from '../../data/table.ts';
import type { Model } from '../../fit/types.ts';
import { type Frame, takeFrameRows } from '../../formula/terms/design.ts';
import { encodeRows } from '../../formula/terms/encode-rows.ts';
import { distinctRows } from '../../model/distinct-rows.ts';
import type { Warning } from '../../runtime/errors.ts';
import { listedRows } from '../../runtime/lists.ts';
import { ALIASED_REASON, inestimableRows } from './estimable.ts';
import { extrapolationWarnings } from './extrapolation.ts';
import { chooseGroups } from './groups.ts';
import type { GroupChoice } from './options.ts';

/** Rows to predict for, coded as the training rows were. */
export interface NewRows {
  /** The distinct complete rows. */
  readonly frame: Frame;
  /** For each input row, its row of `frame`, or -1 if it can have no prediction. */
  readonly frameRows: Int32Array;
  readonly warnings: Warning[];
}

export function codeNewRows(model: Model, data: Data, groups: GroupChoice): NewRows {
  const table = declareRemembered(data, model.options.missing);
  // An empty list of rows has no columns to look for.
  if (table.rowCount === 0)
    return { frame: { rowCount: 0, variables: [], offset: null }, frameRows: new Int32Array(), warnings: [] };
  const encoded = encodeRows(model.encoding, table, groups !== 'typical');
  const { complete } = encoded;
  const { frame: all, warnings: ofGroups } = chooseGroups(model, encoded, groups);
  const { firstRows, groupOf } = distinctRows(all);
  const frame = firstRows.length === all.rowCount ? all : takeFrameRows(all, firstRows);
  const inestimable = frame.rowCount > 0 ? inestimableRows(model, frame) : new Set();
  const frameRows = new Int32Array(table.rowCount).fill(-1);
  for (let i = 0; i < groupOf.length; i++) frameRows[complete?.[i] ?? i] = groupOf[i];
  const [missing, aliased]: number[][] = [[], []];
  for (let row = 0; row < frameRows.length; row++) {
    if (frameRows[row] >= 0 && !inestimable.has(frameRows[row])) continue;
    (frameRows[row] < 0 ? missing : aliased).push(rowPlace(table, row).row);
    frameRows[row] = -1;
  }
  const warnings = [
    ...ofGroups,
    ...extrapolationWarnings(model, table),
    ...noPrediction(
      'missing-values',
      missing,
      `a predictor ${model.encoding.groups.length > 0 ? 'or a group ' : ''}is missing. Fill it in to get one.`,
    ),
    ...noPrediction('not-estimable', aliased, ALIASED_REASON),
  ];
  return { frame, frameRows, warnings };
}

export function noPrediction(code: string, rows: readonly number[], reason: string): Warning[] {
  if (rows.length === 0) return [];
  return [{ code, message: `There is no prediction for ${listedRows(rows)}: ${reason}` }];
}
