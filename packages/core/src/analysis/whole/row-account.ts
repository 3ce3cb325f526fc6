import type { Table } from '../../data/table.ts';
import type { FitSettings } from '../../fit/options.ts';
import { bindFormula } from '../../formula/bound-formula.ts';
import { evaluateModel, filterRows } from '../../formula/rows.ts';

/** What became of the data's rows. All but `total` and `missingBy` add up to `total`. */
export interface RowAccount {
  readonly total: number;
  /** The rows in which `where` was false, and those in which a missing value left it undecided. */
  readonly excluded: number;
  readonly undecided: number;
  /** Rows whose counts, weight or sampling weight are zero. */
  readonly empty: number;
  /** Rows that miss a value that a formula needs. */
  readonly incomplete: number;
  /** How many rows miss each value, the commonest first. A row may miss several. */
  readonly missingBy: readonly { readonly name: string; readonly rows: number }[];
  readonly used: number;
}

/** Accounts for the rows of a table, of which the formulas were fitted to `used`. */
export function accountForRows(
  formulas: readonly string[],
  table: Table,
  settings: FitSettings,
  used: number,
): RowAccount {
  const { where, weights } = settings;
  const candidates = where ? filterRows(table, where) : table;
  const excluded = where ? (candidates.filter?.excluded ?? 0) : 0;
  const evaluations =
    used < candidates.rowCount
      ? formulas.map((formula) => evaluateModel(bindFormula(formula, candidates, { weights }), candidates))
      : [];
  const [first] = evaluations;
  const empty = first?.kept ? candidates.rowCount - first.kept.length - first.dropped : 0;
  const missing = new Map(evaluations.flatMap(({ gaps }) => [...gaps.missing]));
  return {
    total: table.rowCount,
    excluded,
    undecided: table.rowCount - candidates.rowCount - excluded,
    empty,
    incomplete: candidates.rowCount - empty - used,
    missingBy: [...missing].map(([name, rows]) => ({ name, rows })).sort((a, b) => b.rows - a.rows),
    used,
  };
}
