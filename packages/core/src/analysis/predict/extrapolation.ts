import { findColumn } from '../../data/find-column.ts';
import { rowPlace, type Table } from '../../data/table.ts';
import type { Model } from '../../fit/types.ts';
import { lookUp, parseLevel } from '../../formula/expression/values.ts';
import type { Warning } from '../../runtime/errors.ts';
import { listed, listedRows } from '../../runtime/lists.ts';
import { type PredictorSummary, predictorSummaries } from './typical.ts';

/** A value is far outside the fitted range once it is past an end by this many of the predictor's sds. */
const MARGIN = 0.5;

const short = (value: number): number => Number(value.toPrecision(Math.abs(value) < 1e4 ? 4 : 15));

/** The fitted range of a number, with how far past it a value may lie. A code such as 0 or 1 has no margin. */
function rangeOf(summary: PredictorSummary): { min: number; max: number; margin: number } | null {
  if (summary.kind === 'range') return { min: summary.min, max: summary.max, margin: MARGIN * summary.sd };
  const [min, max] = summary.values;
  return typeof min === 'number' && typeof max === 'number' ? { min, max, margin: 0 } : null;
}

/** A warning for each numeric predictor that `table` has far outside the range that was fitted. */
export function extrapolationWarnings(model: Model, table: Table, namesRows = table.rowCount > 1): Warning[] {
  const summaries = predictorSummaries(model);
  return model.encoding.predictors.flatMap(({ name, kind, factorValues, offsetOnly, stepsOnly }, i) => {
    const range = kind === 'numeric' && !factorValues && !offsetOnly && !stepsOnly && rangeOf(summaries[i]);
    if (!range || table.rowCount === 0) return [];
    const column = findColumn(table, name);
    const values = column.kind === 'categorical' ? lookUp(column.codes, column.levels.map(parseLevel)) : column.values;
    const [low, high] = [range.min - range.margin, range.max + range.margin];
    const rows: number[] = [];
    for (let row = 0; row < values.length; row++) if (values[row] < low || values[row] > high) rows.push(row);
    if (rows.length === 0) return [];
    const shown = listed([...new Set(rows.map((row) => short(values[row])))]);
    const places = rows.map((row) => rowPlace(table, row).row);
    const where = namesRows ? ` in ${listedRows(places)}` : '';
    const cause = `${name} is ${shown}${where}, far outside the range that was fitted, ${short(range.min)} to ${short(range.max)}.`;
    return [{ code: 'extrapolation', message: `${cause} The data say nothing of such values. Check the units.` }];
  });
}
