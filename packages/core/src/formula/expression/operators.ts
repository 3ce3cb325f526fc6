import { asTyped } from '../../data/as-levels.ts';
import { listTexts, nearestText } from '../../data/similar-text.ts';
import type { Column } from '../../data/table.ts';
import { deparse } from '../syntax/deparse.ts';
import { isComparison } from '../syntax/parse.ts';
import { type Call, errorAt, isCall, type Node } from '../syntax/syntax.ts';
import { fixedList } from './arguments.ts';
import { combine, combineWith, mapNumbers } from './arithmetic.ts';
import { matchLevels } from './levels.ts';
import {
  convertToNumbers,
  type Factor,
  logical,
  lookUp,
  numeric,
  parseLevel,
  requireNumbers,
  type Scope,
  type Value,
} from './values.ts';

/** A mistyped level would silently match no row. One that is merely absent from this data is allowed. */
function checkSpelling(text: string, { levels }: Factor, node: Node, scope: Scope): void {
  if (!scope.training || levels.includes(text)) return;
  const nearest = nearestText(text, levels);
  if (nearest === undefined || nearest.replace(/\d/g, '') === text.replace(/\d/g, '')) return;
  throw errorAt(node, `No row has the value "${text}". Did you mean "${nearest}"?`);
}

function absentError(subject: Node, { levels }: Factor, wanted: Node): Error {
  return errorAt(wanted, `${deparse(subject)} is never ${deparse(wanted)}. Its values are ${listTexts(levels)}.`);
}

/** A column of numbers as it was typed, where that differs: its codes `250.1` and `250.10`, or its long identifiers. */
const typed = (value: Value): Value => ('written' in value ? asTyped(value as Column) : value);

/** Whether a column of numbers was typed as a text, or null if its spelling tells no more than its numbers. */
function isTypedAs(value: Value, other: Node): Float64Array | null {
  if (value.kind !== 'numeric' || other.type !== 'text' || Number.isNaN(parseLevel(other.text))) return null;
  const factor = typed(value);
  if (factor.kind !== 'categorical') return null;
  const [wanted] = matchLevels({ levels: [other.text] }, factor);
  return lookUp(
    factor.codes,
    factor.levels.map((_, level) => +(level === wanted)),
  );
}

function compare(call: Call, left: Value, right: Value, scope: Scope): Float64Array {
  const { callee, args } = call;
  const isSame = isCall(call, '==', '!=') && (isTypedAs(left, args[1]) ?? isTypedAs(right, args[0]));
  if (isSame) return combineWith(callee, isSame, 1);
  if (left.kind !== 'categorical' || right.kind !== 'categorical') {
    return combine(callee, convertToNumbers(left, args[0]), convertToNumbers(right, args[1]));
  }
  if (callee !== '==' && callee !== '!=') {
    throw errorAt(call, `Categories have no order for ${callee} to use. Write == or != or %in% c("a", "b").`);
  }
  for (const [side, node] of args.entries()) {
    if (node.type !== 'text') continue;
    const other = side === 0 ? right : left;
    checkSpelling(node.text, other, node, scope);
    if (scope.filtering && !other.levels.includes(node.text)) throw absentError(args[1 - side], other, node);
  }
  const indices = new Map(left.levels.map((text, level) => [text, level]));
  const asLeft = right.levels.map((text) => indices.get(text) ?? -1);
  return combine(callee, lookUp(left.codes, [...left.levels.keys()]), lookUp(right.codes, asLeft));
}

/** As in R, a missing value is in no list. */
function isMember({ args: [subject, list] }: Call, scope: Scope): Float64Array {
  const members = fixedList(list, scope);
  const hasTexts = members.some((member) => typeof member === 'string' && !Number.isNaN(parseLevel(member)));
  const value = hasTexts ? typed(scope.evaluate(subject)) : scope.evaluate(subject);
  if (value.kind !== 'categorical') {
    const numbers = new Set(members.map((member) => (typeof member === 'string' ? parseLevel(member) : member)));
    if (numbers.has(Number.NaN)) throw errorAt(list, `${deparse(subject)} holds numbers, so list only numbers.`);
    return mapNumbers(value.values, (x) => +numbers.has(x));
  }
  const matches = matchLevels({ levels: members.map(String) }, value);
  const absent = members.filter((member, i) => matches[i] < 0 && typeof member === 'string').slice(0, 10);
  for (const member of absent) checkSpelling(String(member), value, list, scope);
  if (scope.filtering && matches.every((level) => level < 0)) throw absentError(subject, value, list);
  const listed = new Set(matches);
  const byLevel = value.levels.map((_, level) => +listed.has(level));
  return mapNumbers(lookUp(value.codes, byLevel), (x) => x || 0);
}

export function applyOperator(call: Call, scope: Scope): Value {
  const { callee, args } = call;
  if (callee === '%in%') return logical(isMember(call, scope));
  if (callee === ':') throw errorAt(call, 'Inside a function, multiply with *. A range such as 1:5 can follow %in%.');
  const left = scope.evaluate(args[0]);
  if (callee === '(') return left;
  if (args.length === 1) {
    const values = requireNumbers(left, args[0]);
    if (callee === '!') return logical(combineWith('==', values, 0));
    return numeric(callee === '-' ? combineWith('*', values, -1) : values);
  }
  const right = scope.evaluate(args[1]);
  if (isComparison(call)) {
    const comparesWithNA = args.some((side) => side.type === 'constant' && side.name === 'NA');
    if (comparesWithNA) throw errorAt(call, 'A comparison with NA is always missing. Write is.na(x) or !is.na(x).');
    return logical(compare(call, left, right, scope));
  }
  const values = combine(callee, requireNumbers(left, args[0]), requireNumbers(right, args[1]));
  return callee === '&' || callee === '|' ? logical(values) : numeric(values);
}
