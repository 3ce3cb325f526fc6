import { namesLike } from '../../data/find-column.ts';
import { listTexts } from '../../data/similar-text.ts';
import type { Table } from '../../data/table.ts';
import { combine } from '../expression/arithmetic.ts';
import { parseStored } from '../expression/bind.ts';
import { columnsRead } from '../expression/columns-read.ts';
import { fittedContext } from '../expression/evaluate.ts';
import { Gaps, rowError } from '../expression/gaps.ts';
import { levelKey, matchLevels, toFactor } from '../expression/levels.ts';
import { lookUp, type Value } from '../expression/values.ts';
import { type Call, type Node, namesIn } from '../syntax/syntax.ts';
import type { OutcomeEncoding } from '../terms/encoding.ts';
import { evaluateResponse, type Response } from './counts.ts';
import { chooseCountedEvent, isZeroOrOne } from './event.ts';

/** Each row's events and non-events. */
export interface OutcomeCounts {
  readonly yes: Float64Array;
  readonly no: Float64Array;
}

/** 1 for an event, 0 for a non-event and NaN for a missing value. */
function eventIndicator(value: Value, outcome: OutcomeEncoding, left: Node, table: Table): Float64Array {
  const { event, nonEvent, levelValues } = outcome;
  const isDirect = nonEvent !== null && levelKey(nonEvent) === '0' && levelKey(event) === '1';
  if (isDirect && value.kind !== 'categorical' && isZeroOrOne(value.values)) return value.values;
  const factor = toFactor(value, left);
  const levels = nonEvent === null ? [event] : [nonEvent, event];
  const matches = matchLevels(factor, { levels, levelValues });
  const indicator = lookUp(factor.codes, nonEvent === null ? matches.map((match) => match + 1) : matches);
  const row = indicator.indexOf(-1);
  if (row < 0) return indicator;
  const remedy = `The model was fitted to ${listTexts(levels)}: use those values.`;
  const text = factor.levels[factor.codes[row]];
  throw rowError('invalid-outcome', table, row, left, (where) => `The outcome is "${text}" in ${where}. ${remedy}`);
}

export function countOutcomes(response: Response, outcome: OutcomeEncoding, left: Node, table: Table): OutcomeCounts {
  const { outcome: value, weights } = response;
  let sides: readonly Float64Array[];
  if (value.kind === 'counts') {
    const isSwapped = chooseCountedEvent(left as Call, undefined).event !== outcome.event;
    sides = isSwapped ? value.columns.toReversed() : value.columns;
  } else {
    const indicator = eventIndicator(value, outcome, left, table);
    sides = [indicator, combine('-', Float64Array.of(1), indicator)];
  }
  const [yes, no] = sides.map((side) => (weights ? combine('*', side, weights) : side));
  return { yes, no };
}

/**
 * New rows' events and non-events, with the event of the training data; both are NaN where either is missing. The
 * training weights apply when the table has their columns.
 */
export function encodeOutcome(outcome: OutcomeEncoding, table: Table): OutcomeCounts {
  const left = parseStored(outcome.expression);
  const stored = outcome.weights === null ? null : parseStored(outcome.weights);
  const isWeighted = stored && namesIn(stored).some(({ node }) => namesLike(table, node.name).length > 0);
  const gaps = new Gaps(table.rowCount);
  const read = columnsRead(isWeighted ? [left, stored] : [left], table);
  const context = fittedContext(read, outcome.constants);
  const response = evaluateResponse(left, isWeighted ? stored : null, context, gaps);
  gaps.checkFaults();
  const counts = countOutcomes(response, outcome, left, table);
  if (gaps.missing.size === 0) return counts;
  const [yes, no] = [counts.yes, counts.no].map((side) =>
    side.map((count, row) => (gaps.has(row) ? Number.NaN : count)),
  );
  return { yes, no };
}
