import type { Problem, Warning } from '../runtime/errors.ts';
import { suspectCodeWarnings } from './missing/suspect-codes.ts';
import type { CategoricalColumn, Column, Data } from './table.ts';
import { toTable } from './to-table.ts';

export interface LevelCount {
  readonly level: string;
  readonly count: number;
  /** The number behind a labelled level. */
  readonly value?: number;
}

export interface ColumnDescription {
  readonly name: string;
  /** The variable label of a Stata, SPSS or SAS file. */
  readonly label?: string;
  readonly type: Column['kind'];
  /** Cells without a value, including those that `problem` is about. */
  readonly missing: number;
  /** How many of those held a code that was declared missing. */
  readonly declaredMissing?: number;
  /** Of the finite values of a numeric column, if it has any. */
  readonly min?: number;
  readonly max?: number;
  readonly mean?: number;
  /** Counts in equal bins from `min` to `max`; one bin for each whole number if there are few. */
  readonly histogram?: readonly number[];
  /** For a logical or categorical column: how many levels it has, and the first 50 of them. */
  readonly levelCount?: number;
  readonly levels?: readonly LevelCount[];
  readonly isRowNames?: boolean;
  readonly problem?: Problem;
  readonly warnings: readonly Warning[];
}

export interface Description {
  readonly rowCount: number;
  readonly columns: readonly ColumnDescription[];
}

type Details = Omit<ColumnDescription, 'name' | 'type' | 'warnings'>;

const mostBins = 12;
const mostLevels = 50;

function describeNumbers(values: Float64Array): Details {
  let [min, max, sum, count, missing, areWhole] = [Infinity, -Infinity, 0, 0, 0, true];
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (Number.isNaN(value)) missing++;
    if (!Number.isFinite(value)) continue;
    if (value < min) min = value;
    if (value > max) max = value;
    areWhole &&= Number.isInteger(value);
    sum += value;
    count++;
  }
  if (count === 0) return { missing };
  const bins = min === max ? 1 : areWhole ? Math.min(max - min + 1, mostBins) : mostBins;
  const histogram = new Array<number>(bins).fill(0);
  const scale = bins / (max - min);
  for (let i = 0; i < values.length; i++) {
    if (Number.isFinite(values[i])) histogram[Math.min(bins - 1, Math.floor((values[i] - min) * scale) || 0)]++;
  }
  return { missing, min, max, mean: sum / count, histogram };
}

function describeLevels({
  codes,
  levels,
  levelValues,
}: Pick<CategoricalColumn, 'codes' | 'levels' | 'levelValues'>): Details {
  const counts = new Int32Array(levels.length + 1);
  for (let i = 0; i < codes.length; i++) counts[codes[i] + 1]++;
  const shown = levels.slice(0, mostLevels);
  return {
    missing: counts[0],
    levelCount: levels.length,
    levels: shown.map((level, code) => ({
      level,
      count: counts[code + 1],
      ...(levelValues && { value: levelValues[code] }),
    })),
  };
}

function detailsOf(column: Column): Details {
  if (column.kind === 'categorical') return describeLevels(column);
  if (column.kind === 'numeric') return describeNumbers(column.values);
  const codes = new Int32Array(column.values.map((value) => (Number.isNaN(value) ? -1 : value)));
  return describeLevels({ codes, levels: ['false', 'true'] });
}

/**
 * Each column's type, missing count, and range or levels, as plain JSON.
 * @example
 * describe({ age: [30, 40, null] }).columns[0]; // { name: 'age', type: 'numeric', missing: 1, min: 30, max: 40, ... }
 */
export function describe(data: Data): Description {
  const { rowCount, columns } = toTable(data);
  return {
    rowCount,
    columns: columns.map((column) => ({
      name: column.name,
      ...(column.label && { label: column.label }),
      type: column.kind,
      ...detailsOf(column),
      ...(column.declaredMissing && { declaredMissing: column.declaredMissing }),
      ...(column.isRowNames && { isRowNames: true }),
      ...(column.problem && { problem: column.problem }),
      warnings: [...suspectCodeWarnings(column), ...(column.warnings ?? [])],
    })),
  };
}
