import { type Data, type Table, takeRows } from '../data/table.ts';
import { toTable } from '../data/to-table.ts';
import { ExpitError } from '../runtime/errors.ts';
import { checkLimit, limits } from '../runtime/limits.ts';
import { type BoundFormula, bindFormula, type FormulaOptions } from './bound-formula.ts';
import { bind } from './expression/bind.ts';
import { columnsRead } from './expression/columns-read.ts';
import { type ConstantStore, trainingContext } from './expression/evaluate.ts';
import { Gaps } from './expression/gaps.ts';
import type { Factor } from './expression/values.ts';
import { evaluateResponse, type Response } from './outcome/counts.ts';
import { deparse } from './syntax/deparse.ts';
import { parseExpression } from './syntax/parse.ts';
import { errorAt, type Node } from './syntax/syntax.ts';
import { evaluateLabels } from './terms/groupings.ts';
import { evaluateOffset, evaluateRows, evaluateVariable, type Variable } from './terms/variables.ts';

/** A model's expressions evaluated on every row of a table. */
export interface Evaluation {
  readonly response: Response;
  readonly variables: readonly Variable[];
  /** The factors of each group term. */
  readonly labels: readonly (readonly Factor[])[];
  readonly offset: Float64Array | null;
  readonly stores: { readonly response: ConstantStore; readonly predictors: ConstantStore };
  readonly gaps: Gaps;
  /** Rows with a missing value, other than those with no trials or no weight. */
  readonly dropped: number;
  /** The rows that are complete and have trials; null when all do. */
  readonly kept: Int32Array | null;
}

export function evaluateModel(
  model: BoundFormula,
  table: Table,
  stores: Evaluation['stores'] = { response: new Map(), predictors: new Map() },
): Evaluation {
  const gaps = new Gaps(table.rowCount);
  const response = evaluateResponse(model.left, model.weights, trainingContext(table, stores.response), gaps);
  const context = { ...trainingContext(table, stores.predictors), counts: response.trials };
  let cells = 0;
  const variables = model.variables.map((node) => {
    const variable = evaluateVariable(node, context, gaps);
    if (node.type === 'call') cells += table.rowCount * (variable.kind === 'basis' ? variable.columns.length : 1);
    checkLimit(cells, limits.designCells, 'computed values', 'Use fewer rows or fewer transformed predictors.');
    return variable;
  });
  const labels = model.groups.map(({ factors }) => factors.map((node) => evaluateLabels(node, context, gaps)));
  const offset = evaluateOffset(model.offsets, context, gaps);
  let empty = 0;
  for (const weights of [response.trials, table.design?.weights]) {
    for (let row = weights?.indexOf(0) ?? -1; weights && row >= 0; row = weights.indexOf(0, row + 1)) {
      gaps.leaveOut(row);
      if (weights === response.trials || response.trials?.[row] !== 0) empty++;
    }
  }
  const kept = gaps.keptRows();
  return {
    response,
    variables,
    labels,
    offset,
    stores,
    gaps,
    kept,
    dropped: kept ? table.rowCount - kept.length - empty : 0,
  };
}

export function noRowsError({ missing }: Gaps, rowCount: number): ExpitError {
  const worst = [...missing].sort((a, b) => b[1] - a[1]).slice(0, 5);
  const causes = worst.map(([name, count]) => `${name} is missing in ${count} of ${rowCount} rows`).join('; ');
  const reason = causes ? `${causes}. Leave out what is mostly missing.` : 'every count or weight is zero.';
  return new ExpitError('no-rows', `No rows are left to fit: ${reason}`);
}

/** The rows of `part`, which is some of a table's columns, for which a condition holds. They remember the filter. */
function passingRows(table: Table, part: Table, condition: Node): Table {
  const gaps = new Gaps(table.rowCount);
  const value = evaluateRows(condition, { ...trainingContext(columnsRead([condition], table)), filtering: true }, gaps);
  if (value.kind === 'categorical' || value.values.some((x) => Math.abs(x * (1 - x)) > 0)) {
    throw errorAt(condition, 'A filter must be true or false for each row, as in age >= 18 & sex == "f".');
  }
  gaps.checkFaults();
  let excluded = 0;
  for (let row = 0; row < table.rowCount; row++) {
    if (value.values[row] !== 0) continue;
    gaps.leaveOut(row);
    excluded++;
  }
  const kept = gaps.keptRows();
  const passing = kept ? takeRows(part, kept) : part;
  const undecided = table.rowCount - passing.rowCount - excluded;
  return { ...passing, filter: { where: deparse(condition), excluded, undecided } };
}

/**
 * The rows for which a condition in the formula language holds. A row where it is missing is left out, as in R.
 * @example
 * filterRows(wells, 'arsenic > 1 & educ %in% c(0, 5)').rowCount;
 */
export function filterRows(data: Data, where: string): Table {
  const table = toTable(data);
  return passingRows(table, table, bind(parseExpression(where), table));
}

/** The rows of `part`, which is some of a table's columns, that pass `where`. There must be one at least. */
export function candidateRows(table: Table, part: Table, where: Node | null): Table {
  if (table.rowCount === 0) throw new ExpitError('no-rows', 'The data has no rows. Check that it is the right file.');
  if (!where) return part;
  const rows = passingRows(table, part, where);
  if (rows.rowCount === 0) throw errorAt(where, `No rows meet the condition ${where.source}. Loosen it.`, 'no-rows');
  return rows;
}

/** The rows that pass `where` and that every formula can use, so that their fits can be compared. */
export function commonRows(formulas: readonly string[], table: Table, options: FormulaOptions = {}): Table {
  const models = formulas.map((formula) => bindFormula(formula, table, options));
  const candidates = candidateRows(table, table, models[0]?.where ?? null);
  const common = new Gaps(candidates.rowCount);
  for (const model of models) {
    const { gaps, kept } = evaluateModel(
      model,
      candidateRows(table, { ...table, columns: model.columns }, model.where),
    );
    if (!kept) continue;
    for (let row = 0; row < candidates.rowCount; row++) if (gaps.has(row)) common.leaveOut(row);
    for (const [name, count] of gaps.missing) common.missing.set(name, count);
  }
  const kept = common.keptRows();
  if (kept?.length === 0) throw noRowsError(common, candidates.rowCount);
  return kept ? takeRows(candidates, kept) : candidates;
}
