import { asTyped } from '../../data/as-levels.ts';
import { findColumn } from '../../data/find-column.ts';
import type { Column, Table } from '../../data/table.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { checkLimit, limits } from '../../runtime/limits.ts';
import { parseStored } from '../expression/bind.ts';
import { fittedContext } from '../expression/evaluate.ts';
import { Gaps, rowError } from '../expression/gaps.ts';
import { lookUp, parseLevel } from '../expression/values.ts';
import { deparse, quoteName } from '../syntax/deparse.ts';
import type { Node } from '../syntax/syntax.ts';
import { type Frame, takeFrameRows } from './design.ts';
import type { Encoding, Predictor } from './encoding.ts';
import { inKnownLevels } from './factor-levels.ts';
import { groupingsOf } from './group-terms.ts';
import { matchGroups, readLabels } from './groupings.ts';
import { frameWidth, termOf } from './term.ts';
import { evaluateOffset, evaluateVariable } from './variables.ts';

const parsedEncodings = new WeakMap<Encoding, { variables: Node[]; offsets: Node[]; groupings: Node[][] }>();

function inNumbers(column: Column, { kind, labels }: Predictor, node: Node, table: Table): Float64Array {
  const refuse = (row: number, text: string): ExpitError => {
    const remedy = `The model needs ${kind === 'logical' ? 'true or false' : 'a number'} there.`;
    return rowError(
      'invalid-cell',
      table,
      row,
      node,
      (where) => `${deparse(node)} is "${text}" in ${where}. ${remedy}`,
    );
  };
  let values: Float64Array;
  if (column.kind === 'categorical') {
    const labelled = new Map(labels?.map(({ text, value }) => [text, value]));
    const numbers = column.levels.map(
      (text, level) => labelled.get(text) ?? column.levelValues?.[level] ?? parseLevel(text),
    );
    const row = column.codes.findIndex((code) => Number.isNaN(numbers[code]));
    if (row >= 0) throw refuse(row, column.levels[column.codes[row]]);
    values = lookUp(column.codes, numbers);
  } else values = column.values;
  const row = kind === 'logical' && column.kind !== 'logical' ? values.findIndex((x) => Math.abs(x * (1 - x)) > 0) : -1;
  if (row >= 0) throw refuse(row, String(values[row]));
  return values;
}

/** A new column in the form that its predictor had in training. */
function conform(predictor: Predictor, table: Table, gaps: Gaps): Column {
  const { name, kind, levels = [], levelValues } = predictor;
  const column = findColumn(table, name, {}, kind === 'categorical');
  const node: Node = { type: 'name', name, source: quoteName(name), position: 0 };
  if (kind === 'categorical')
    return { ...inKnownLevels(asTyped(column), { levels, levelValues }, node, table, gaps), name };
  return { name, kind, values: inNumbers(column, predictor, node, table) };
}

/** What `encodeRows` gives, or null if a value is at fault or falls in a level that the model has not seen. */
export function tryEncodeRows(encoding: Encoding, data: Table): EncodedRows | null {
  try {
    return encodeRows(encoding, data);
  } catch (error) {
    if (error instanceof ExpitError && ['invalid-cell', 'unseen-level'].includes(error.code)) return null;
    throw error;
  }
}

export interface EncodedRows {
  /** The complete rows. */
  readonly frame: Frame;
  /** Their indices in the table, or null when all are complete. */
  readonly complete: Int32Array | null;
  /** For each group term, the labels of the groups after its own levels; null where the data has no such column. */
  readonly newGroups: readonly (readonly (string | null)[])[];
}

/** Codes new rows as the training rows were. With `readsGroups` off, the grouping columns are taken to be absent. */
export function encodeRows(encoding: Encoding, data: Table, readsGroups = true): EncodedRows {
  const computed = encoding.variables.reduce((count, state) => count + frameWidth(state), 0);
  const cells = data.rowCount * Math.max(computed, encoding.predictors.length);
  checkLimit(cells, limits.designCells, 'rows times variables', 'Take fewer rows at a time.');
  const groupings = groupingsOf(encoding.groups);
  const parsed = parsedEncodings.get(encoding) ?? {
    variables: encoding.variables.map(({ expression }) => parseStored(expression)),
    offsets: encoding.offsets.map(parseStored),
    groupings: groupings.map(({ factors }) => factors.map(({ expression }) => parseStored(expression))),
  };
  parsedEncodings.set(encoding, parsed);
  const gaps = new Gaps(data.rowCount);
  const table = { ...data, columns: encoding.predictors.map((predictor) => conform(predictor, data, gaps)) };
  const context = fittedContext(table, encoding.constants);
  const variables = parsed.variables.flatMap((node, i) => {
    const state = encoding.variables[i];
    return termOf(state).block(state, { node, value: evaluateVariable(node, context, gaps) }, table, gaps);
  });
  const frame = { rowCount: data.rowCount, variables, offset: evaluateOffset(parsed.offsets, context, gaps) };
  const labels = parsed.groupings.map((nodes) =>
    nodes.map((node) => (readsGroups ? readLabels(node, data, context, gaps) : null)),
  );
  gaps.checkFaults();
  const complete = gaps.keptRows();
  const kept = complete ? takeFrameRows(frame, complete) : frame;
  if (groupings.length === 0) return { frame: kept, complete, newGroups: [] };
  const rows = complete ?? new Int32Array(data.rowCount).map((_, row) => row);
  const matched = groupings.map((grouping, i) => matchGroups(grouping, labels[i], rows));
  return {
    frame: { ...kept, variables: [...kept.variables, ...matched.map(({ codes }) => codes)] },
    complete,
    newGroups: encoding.groups.map(({ variable }) => matched[variable - variables.length].labels),
  };
}
