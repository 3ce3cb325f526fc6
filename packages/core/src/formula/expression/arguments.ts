import { limits } from '../../runtime/limits.ts';
import { deparse } from '../syntax/deparse.ts';
import { type Call, errorAt, isCall, type Node, namesIn, withoutParentheses } from '../syntax/syntax.ts';
import { evaluateNumbers, type Scope } from './values.ts';

/**
 * A call's arguments in the order of `parameters`, matched by name and then by position. The first `required` must
 * be there; the others may be undefined.
 */
export function matchArguments(call: Call, parameters: readonly string[], required = 1): Node[] {
  const usage = `${call.callee}(${parameters.join(', ')})`;
  const matched: Node[] = [];
  call.args.forEach((argument, i) => {
    const label = call.labels[i];
    if (label === undefined) return;
    const index = parameters.indexOf(label);
    if (index < 0) throw errorAt(argument, `${usage} has no argument "${label}". To compare values, write ==.`);
    if (matched[index]) throw errorAt(argument, `The argument "${label}" is given twice. Remove one.`);
    matched[index] = argument;
  });
  call.args.forEach((argument, i) => {
    if (call.labels[i] !== undefined) return;
    const index = parameters.findIndex((_, j) => !matched[j]);
    if (index < 0) throw errorAt(argument, `Too many arguments for ${usage}.`);
    matched[index] = argument;
  });
  const absent = parameters.slice(0, required).find((_, j) => !matched[j]);
  if (absent) throw errorAt(call, `${usage} needs its argument "${absent}".`);
  return matched;
}

/** An argument that must be one number, or TRUE or FALSE, for all rows. */
export function fixedNumber(node: Node, scope: Scope): number {
  const value = namesIn(node).length === 0 ? evaluateNumbers(node, scope)[0] : Number.NaN;
  if (Number.isNaN(value))
    throw errorAt(node, `A fixed number, or TRUE or FALSE, is needed here, not ${deparse(node)}.`);
  return value;
}

/** The members of `c(...)` or of a range such as `1:5`, or else the one value. */
export function fixedList(list: Node, scope: Scope): (number | string)[] {
  const node = withoutParentheses(list);
  if (node.type === 'text') return [node.text];
  if (node.type !== 'call' || !isCall(node, 'c', ':')) return [fixedNumber(node, scope)];
  if (node.callee === ':') return range(node, scope);
  const members: (number | string)[] = [];
  for (const member of node.args)
    if (members.push(...fixedList(member, scope)) > limits.formulaList) throw longListError(node);
  return members;
}

function range(call: Call, scope: Scope): number[] {
  const [from, to] = call.args.map((end) => fixedNumber(end, scope));
  const length = Math.floor(Math.abs(to - from)) + 1;
  if (!(length <= limits.formulaList)) throw longListError(call);
  return Array.from({ length }, (_, i) => (from <= to ? from + i : from - i));
}

function longListError(node: Node): Error {
  return errorAt(
    node,
    `A list can hold at most ${limits.formulaList} values. Use a comparison instead.`,
    'limit-exceeded',
  );
}
