import { namesLike, spellName } from '../../data/find-column.ts';
import { nearestText } from '../../data/similar-text.ts';
import type { Table } from '../../data/table.ts';
import { parseExpression } from '../syntax/parse.ts';
import { type Call, type Constant, errorAt, isCall, type Name, type Node, placeOf } from '../syntax/syntax.ts';
import { formulaFunctions } from './functions.ts';
import { LONG_IDENTIFIER } from './levels.ts';

/** Words that are constants unless a column has the name. */
const SOFT_CONSTANTS = new Map<string, Constant>([
  ['T', 'TRUE'],
  ['F', 'FALSE'],
  ['true', 'TRUE'],
  ['false', 'FALSE'],
]);

const MISSING_FEATURES: readonly (readonly [RegExp, string])[] = [
  [/^(s|te|ti|t2|lo|pspline)$/, 'Penalised smooths are not supported. For a curve, use ns(x, 3).'],
  [/^quantile$/, 'ns(x, df = 4) puts its knots at quantiles. Elsewhere, write the numbers.'],
  [/^(strata|cluster|Error|frailty)$/, 'Write (1 | g) to let the intercept vary by group.'],
  [/^(ordered|as\.ordered|C|mo)$/, 'Only treatment contrasts are supported. Use factor(x, ref = "level").'],
  [/^interaction$/, 'Write an interaction as a:b, or as a * b with its main effects.'],
  [/^trials$/, 'Write counts as cbind(successes, trials - successes).'],
  [/^Surv$/, 'Survival outcomes are not supported. The outcome must be yes or no.'],
  [/^ln$/, 'The natural logarithm is log().'],
];

function checkFunction(call: Call): void {
  const { callee } = call;
  if (!/^[\p{L}._]/u.test(callee) || formulaFunctions.includes(callee)) return;
  const feature = MISSING_FEATURES.find(([pattern]) => pattern.test(callee));
  if (feature) throw errorAt(call, `${callee}() is not available. ${feature[1]}`, 'unsupported');
  const nearest = nearestText(callee, formulaFunctions);
  const remedy = nearest
    ? `Did you mean ${nearest}()?`
    : `If it begins a column's name, put that name in backticks. The functions are ${formulaFunctions.join(', ')}.`;
  throw errorAt(call, `There is no function ${callee}(). ${remedy}`);
}

function bindName(node: Name, table: Table, parent: Call | null, label: string | undefined): Node {
  const constant = node.source[node.position] === '`' ? undefined : SOFT_CONSTANTS.get(node.name);
  const matches = namesLike(table, node.name);
  const isSwitch = ['raw', 'na.rm', 'center', 'scale', 'right', 'include.lowest', 'intercept'].includes(label ?? '');
  if (constant && (isSwitch || matches.length === 0)) return { ...node, type: 'constant', name: constant };
  // Written out, so that a stored expression cannot later be read as a column's name.
  if (node.name === 'pi' && matches.length === 0) return { ...node, type: 'number', value: Math.PI };
  const isCompared = parent?.callee === '==' || parent?.callee === '!=';
  if (constant && isCompared && matches[0] !== node.name) {
    const message = `${node.name} could mean ${constant} or the column "${matches[0]}". Write one of those.`;
    throw errorAt(node, message, 'ambiguous-column');
  }
  if (matches.length === 0 && (label === 'ref' || (isCompared && parent.args[1] === node))) {
    const isLevel = table.columns.some((column) => column.kind === 'categorical' && column.levels.includes(node.name));
    const message = `There is no column "${node.name}". To mean the value, put it in quotes: "${node.name}".`;
    if (isLevel) throw errorAt(node, message, 'unknown-column');
  }
  return { ...node, name: matches.length === 1 ? matches[0] : spellName(table, node.name, placeOf(node)) };
}

/** A long identifier that names a level is kept as text, since as a number it would also name its neighbours. */
function bindNumber(node: Node, parent: Call | null, label: string | undefined): Node {
  const [digits] = /^[\d.eE]*/.exec(node.source.slice(node.position)) as RegExpExecArray;
  const namesLevel = label === 'ref' || (parent !== null && isCall(parent, '==', '!=', '%in%', 'c', 'relevel'));
  return namesLevel && LONG_IDENTIFIER.test(digits)
    ? { type: 'text', text: digits, source: node.source, position: node.position }
    : node;
}

/** Checks that an expression's functions and columns exist, and spells each column as the table does. */
export function bind(node: Node, table: Table, parent: Call | null = null, label?: string): Node {
  if (node.type === 'name') return bindName(node, table, parent, label);
  if (node.type === 'number') return bindNumber(node, parent, label);
  if (node.type !== 'call') return node;
  const callee = node.callee === '||' ? '|' : node.callee;
  if (callee === '|' && node.args[0].type === 'number') throw misplacedBarError(node);
  checkFunction(node);
  const args: Node[] = [];
  for (let i = 0; i < node.args.length; i++) args.push(bind(node.args[i], table, node, node.labels[i]));
  return { ...node, callee, args };
}

export function misplacedBarError(node: Node): Error {
  const cause = 'A group term must be in parentheses and added to the formula, as in y ~ x + (1 | g).';
  return errorAt(node, `${cause} For a logical "or", write I(a | b).`);
}

/** Parses an expression that was bound before it was stored. Its columns are looked up as it is evaluated. */
export function parseStored(source: string): Node {
  const root = parseExpression(source);
  for (const pending = [root]; pending.length > 0; ) {
    const node = pending.pop();
    if (node?.type !== 'call') continue;
    checkFunction(node);
    pending.push(...node.args);
  }
  return root;
}
