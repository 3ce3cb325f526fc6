import { type Column, type Data, type Difference, type Predictions, toTable } from '@expit/core';
import { cellText as typedText } from '@expit/core/internal';
import {
  type Block,
  type Fact,
  facts,
  heading,
  numberColumns,
  type Report,
  type ReportTable,
  sentence,
  type TableCell,
  type TableColumn,
  textColumn,
} from '../document.ts';
import { coverage, estimateCells, fixedCell, percent, whole, wholeCell } from '../numbers.ts';
import { cellText } from '../tables.ts';
import { scaleName } from './coefficients.ts';
import {
  estimateColumns,
  eventFact,
  eventName,
  rowInterval,
  scenarioText,
  valueText,
  warningVerdicts,
} from './common.ts';
import { designFacts } from './design.ts';
import { groupChoiceFacts } from './group-choice.ts';
import { largeDataNotes } from './large-data.ts';
import { wordDifference } from './wording.ts';

/** More rows than anyone reads. All of them are in the CSV. */
const MOST_ROWS = 5000;

export function dataCell(column: Column, row: number): TableCell {
  if (column.kind === 'categorical') return column.levels[column.codes[row]] ?? 'NA';
  const value = column.values[row];
  if (column.kind === 'logical') return Number.isNaN(value) ? 'NA' : String(value === 1);
  if (Number.isNaN(value)) return fixedCell(null, 0);
  // A whole number may be an identifier, which must keep every digit.
  const isLabel = Number.isInteger(value) || (column.written?.codes[row] ?? -1) >= 0;
  return { value, text: isLabel ? typedText(column, row) : valueText(value) };
}

export const dataColumn = ({ name, kind }: Column): TableColumn => ({
  title: name,
  kind: kind === 'numeric' ? 'number' : 'text',
});

function predictedName(result: Predictions): string {
  if (result.scale === 'outcome') return `Simulated outcomes, 1 for ${eventName(result)}`;
  const scale = result.scale === 'linear' ? `Linear predictor (${scaleName(result.link)})` : 'Probability';
  return `${scale} of ${eventName(result)}`;
}

/** One prediction for each row up to the 5,000th, beside the row's values in `columns`. */
function predictionsTable(result: Predictions, columns: readonly Column[], isOptional: boolean): ReportTable {
  const { length } = result.predictions;
  const part = `, for the first ${whole(MOST_ROWS)} of ${whole(length)} rows; CSV has them all`;
  const isOutcome = result.scale === 'outcome';
  return {
    kind: 'table',
    id: 'predictions',
    caption: predictedName(result) + (length > MOST_ROWS ? part : ''),
    columns: [
      ...numberColumns('Row'),
      ...columns.map((column): TableColumn => ({ ...dataColumn(column), ...(isOptional && { optional: true }) })),
      ...estimateColumns(result),
      ...(isOutcome ? numberColumns('One draw') : []),
    ],
    rows: result.predictions.slice(0, MOST_ROWS).map((prediction, i) => ({
      cells: [
        fixedCell(i + 1, 0),
        ...columns.map((column) => dataCell(column, i)),
        ...estimateCells(prediction),
        ...(isOutcome ? [fixedCell(prediction.simulated ?? null, 0)] : []),
      ],
      ...(!isOutcome && length > 1 && rowInterval(prediction)),
    })),
    reference: result.scale === 'linear' ? 0 : 0.5,
  };
}

function averagesTable(result: Predictions): ReportTable {
  const { averages = [], weights, within, where } = result;
  return {
    kind: 'table',
    id: 'averages',
    caption: `Average probability of ${eventName(result)}${where ? ` where ${where}` : ''}${weights ? `, weighted by ${weights}` : ''}`,
    columns: [...(within ? [textColumn(within)] : []), ...numberColumns('Rows'), ...estimateColumns(result)],
    rows: averages.map((average) => ({
      cells: [...(within ? [average.group ?? ''] : []), wholeCell(average.n), ...estimateCells(average)],
      ...(within && rowInterval(average)),
    })),
  };
}

/** The design and the groups that the predictions are for, with any `other` facts. */
function aboutBlocks(result: Predictions, ...other: Fact[]): Block[] {
  const all = [...designFacts(result), ...groupChoiceFacts(result), ...other];
  return all.length > 0 ? [facts('about', ...all)] : [];
}

/**
 * A table may drop a file's columns for want of room. Rows given as a list may hold values that were filled in, so all
 * of theirs are shown: those that they share, once.
 */
function predictionBlocks(result: Predictions, shown: Data): Block[] {
  const { columns, rowCount } = toTable(shown);
  if (!Array.isArray(shown)) return [...aboutBlocks(result), predictionsTable(result, columns, true)];
  const isShared = ({ name }: Column): boolean => rowCount > 0 && shown.every((row) => row[name] === shown[0][name]);
  const shared = columns.filter(isShared).map((column) => `${column.name} = ${cellText(dataCell(column, 0))}`);
  const varying = columns.filter((column) => !isShared(column));
  const at = shared.length > 0 ? [{ label: 'At', text: shared.join(', ') }] : [];
  return [...aboutBlocks(result, ...at), predictionsTable(result, varying, false)];
}

/**
 * Predictions, after any warnings about the model that made them.
 * @example
 * predictionsReport(predict(both, rows), rows);
 */
export function predictionsReport(result: Predictions, shown: Data = []): Report {
  const blocks = result.averages ? [...aboutBlocks(result), averagesTable(result)] : predictionBlocks(result, shown);
  return [heading(result.formula), ...warningVerdicts(result.warnings), ...blocks, ...largeDataNotes(result)];
}

/**
 * The difference between two scenarios in words.
 * @example
 * differenceSentence(predictDifference(both, { arsenic: 1 }, { arsenic: 2 }));
 * // 'In the second scenario the probability of switch = 1 is 11.2 percentage points higher (...). ...'
 */
export function differenceSentence(difference: Difference, opening = 'In the second scenario'): string {
  const wording = wordDifference(difference);
  if (!wording) return 'The model has no prediction for one of the scenarios.';
  const { level, method, probabilityPositive } = difference;
  const finding = `${opening} the probability of ${eventName(difference)} is ${wording.finding}`;
  const isChance = method === 'bayes' && probabilityPositive !== null && difference.se !== 0;
  // Draws cannot show that anything is certain.
  const chance = isChance
    ? ` The chance that it is higher is ${percent(Math.min(Math.max(probabilityPositive, 1e-9), 1 - 1e-9))}.`
    : '';
  return `${finding} (${coverage(level)} interval ${wording.range}).${chance}`;
}

/**
 * Two scenarios, their probabilities and the difference.
 * @example
 * differenceReport(predictDifference(both, { arsenic: 1 }, { arsenic: 2 }));
 */
export function differenceReport(difference: Difference): Report {
  const { from, to } = difference;
  const rows = Object.entries({ First: from, Second: to, Difference: difference });
  return [
    heading(difference.formula),
    ...warningVerdicts(difference.warnings),
    facts(
      'about',
      eventFact(difference),
      ...designFacts(difference),
      ...groupChoiceFacts(difference),
      { label: 'First', text: scenarioText(from.values) },
      { label: 'Second', text: scenarioText(to.values) },
    ),
    {
      kind: 'table',
      id: 'scenarios',
      columns: [textColumn('Probability'), ...estimateColumns(difference)],
      rows: rows.map(([name, estimate]) => ({ cells: [name, ...estimateCells(estimate)] })),
    },
    sentence('finding', differenceSentence(difference)),
  ];
}
