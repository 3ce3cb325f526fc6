import { namesLike } from '../../data/find-column.ts';
import { foldText, listTexts } from '../../data/similar-text.ts';
import type { Column, Table } from '../../data/table.ts';
import { checkModel } from '../../fit/check-model.ts';
import type { Model } from '../../fit/types.ts';
import { quoteName } from '../../formula/syntax/deparse.ts';
import { tryEncodeRows } from '../../formula/terms/encode-rows.ts';
import { evenlySpaced } from '../../numeric/spacing.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { checkLimit, limits } from '../../runtime/limits.ts';
import { parseOptions } from '../../runtime/options.ts';
import { type GridOptions, type GroupChoice, gridOptions, type PredictorValue, type Scenario } from './options.ts';
import { groupingColumns } from './structure.ts';
import { type PredictorSummary, predictorSummaries } from './typical.ts';

/** Text is left for the model's encoding to read, which knows whether "1" is a number or a level. */
function scenarioColumn(name: string, cells: readonly PredictorValue[]): Column {
  if (cells.every((cell) => typeof cell === 'number'))
    return { name, kind: 'numeric', values: Float64Array.from(cells) };
  const codes = new Map([...new Set(cells.map(String))].map((text, code) => [text, code]));
  const levels = [...codes.keys()];
  return { name, kind: 'categorical', levels, codes: Int32Array.from(cells, (cell) => codes.get(String(cell)) ?? -1) };
}

/** The group of a scenario that names none, beside one that does. */
export const NEW_GROUP = '(new)';

/** The table of some scenarios that give every predictor. They may name their groups too. */
export function scenarioTable({ encoding }: Model, rows: readonly Scenario[]): Table {
  const named = groupingColumns(encoding).filter((name) => rows.some((row) => Object.hasOwn(row, name)));
  const names = new Set([...encoding.predictors.map(({ name }) => name), ...named]);
  const cellsOf = (name: string): PredictorValue[] => rows.map((row) => row[name] ?? NEW_GROUP);
  return { rowCount: rows.length, columns: [...names].map((name) => scenarioColumn(name, cellsOf(name))) };
}

/** A picture of one scenario is of its own group if it names one, and else of a typical group. */
export function groupsAt({ encoding }: Model, scenario: Scenario): GroupChoice {
  return groupingColumns(encoding).some((name) => Object.hasOwn(scenario, name)) ? 'own' : 'typical';
}

/** A name in a scenario, as the model spells it: a predictor's, or a grouping column's. */
export function scenarioName(model: Model, name: string): string {
  const grouping = groupingColumns(model.encoding).find((column) => foldText(column) === foldText(name));
  const isPredictor = model.encoding.predictors.some((predictor) => predictor.name === name);
  return grouping !== undefined && !isPredictor ? grouping : findPredictor(model, name).name;
}

/** A mistyped name is refused, since its predictor would otherwise stay at its typical value unnoticed. */
export function findPredictor(model: Model, name: string): PredictorSummary {
  const summaries = predictorSummaries(model);
  const [spelling, ...others] = namesLike(scenarioTable(model, []), name);
  const found = summaries.find((summary) => summary.name === spelling);
  if (found && others.length === 0) return found;
  const names = summaries.map((summary) => summary.name);
  if (groupingColumns(model.encoding).includes(name)) {
    const message = `${name} names groups, and is no predictor. To compare two of its groups, predict from one to the other.`;
    throw new ExpitError('unknown-column', message, { column: name });
  }
  const remedy = names.length > 0 ? `Its predictors are ${listTexts(names)}.` : 'It has only an intercept.';
  throw new ExpitError('unknown-column', `The model has no predictor "${name}". ${remedy}`, { column: name });
}

/** `given`, with every other predictor at its typical value. */
export function completeScenario(model: Model, given: Scenario = {}): Scenario {
  return Object.fromEntries([
    ...predictorSummaries(model).map(({ name, typical }) => [name, typical]),
    ...Object.entries(given).map(([name, value]) => [scenarioName(model, name), value]),
  ]);
}

/** A predictor's levels, or values across its range, less any in a gap such as an empty interval of `cut()`. */
export function valuesAcross(model: Model, summary: PredictorSummary, points: number): readonly PredictorValue[] {
  if (summary.kind === 'levels') return summary.values;
  const values = [...new Set(evenlySpaced(summary.min, summary.max, points))];
  const typical = completeScenario(model);
  const canCode = (some: readonly number[]): boolean => {
    const rows = some.map((value) => ({ ...typical, [summary.name]: value }));
    return tryEncodeRows(model.encoding, scenarioTable(model, rows)) !== null;
  };
  const usable = canCode(values) ? values : values.filter((value) => canCode([value]));
  // If none is, another predictor is the cause, and a prediction will name it.
  return usable.length > 0 ? usable : values;
}

/**
 * Rows to predict for: every combination of the values asked for, with the other predictors at typical values. The
 * first predictor of `vary` changes fastest.
 * @example
 * predict(both, predictionGrid(both, { vary: ['dist100'], at: { arsenic: [1, 2] } })); // 50 predictions
 */
export function predictionGrid(model: Model, options: GridOptions = {}): Scenario[] {
  checkModel(model);
  const { vary, points } = parseOptions(gridOptions, options);
  const axes = new Map<string, readonly PredictorValue[]>();
  for (const name of vary.map((typed) => scenarioName(model, typed))) {
    const isPredictor = model.encoding.predictors.some((predictor) => predictor.name === name);
    const grouping = !isPredictor && model.encoding.groups.find(({ group }) => group === quoteName(name));
    axes.set(name, grouping ? grouping.levels : valuesAcross(model, findPredictor(model, name), points));
  }
  // Read as given: the parsed copy leaves out a predictor named __proto__.
  for (const [name, values] of Object.entries(options.at ?? {})) axes.set(scenarioName(model, name), [values].flat());
  const cells = [...axes.values()].reduce(
    (count, { length }) => count * length,
    Math.max(1, model.encoding.predictors.length),
  );
  checkLimit(
    cells,
    limits.gridCells,
    'rows times predictors in the grid',
    'Vary fewer predictors, or use fewer points.',
  );
  let rows = [completeScenario(model)];
  for (const [name, values] of axes) rows = values.flatMap((value) => rows.map((row) => ({ ...row, [name]: value })));
  return rows;
}
