import { namesLike } from '../data/find-column.ts';
import type { Column, Table } from '../data/table.ts';
import { checkLimit, limits } from '../runtime/limits.ts';
import { bind } from './expression/bind.ts';
import { columnsRead } from './expression/columns-read.ts';
import { deparse } from './syntax/deparse.ts';
import { parseExpression, parseFormula } from './syntax/parse.ts';
import { errorAt, type Node, namesIn, withoutParentheses } from './syntax/syntax.ts';
import { bindRight, expandGroups, type GroupFormula, groupingNames } from './terms/group-syntax.ts';
import { expandTerms, type Terms } from './terms/terms.ts';

export interface FormulaOptions {
  /** The outcome's value that counts as yes. */
  readonly event?: string;
  /** A column, or an expression, of frequencies. */
  readonly weights?: string;
  /** A condition that rows must meet. */
  readonly where?: string;
}

/** A formula whose names are a table's columns. */
export interface BoundFormula extends Terms {
  readonly text: string;
  readonly left: Node;
  readonly groups: readonly GroupFormula[];
  readonly weights: Node | null;
  readonly where: Node | null;
  /** Every column that the formula and the weights read. */
  readonly columns: readonly Column[];
}

/** An option that is a column or an expression. A column's name needs no backticks here. */
export function bindColumn(source: string, table: Table): Node {
  const isName = namesLike(table, source).length > 0;
  return bind(isName ? { type: 'name', name: source, source, position: 0 } : parseExpression(source), table);
}

export function bindFormula(formula: string, table: Table, options: FormulaOptions): BoundFormula {
  const parsed = parseFormula(formula);
  const left = withoutParentheses(bind(parsed.left, table));
  const right = bindRight(parsed.right, table);
  if (namesIn(left).length === 0) {
    throw errorAt(left, 'The outcome must read a column. If its name is unusual, put it in backticks, not quotes.');
  }
  const weights = options.weights === undefined ? null : bindColumn(options.weights, table);
  const response = weights ? [left, weights] : [left];
  const taken = new Set([...response.flatMap(namesIn).map(({ node }) => node.name), ...groupingNames(right)]);
  for (const name of table.design?.columns ?? []) taken.add(name);
  const others = table.columns.filter(({ name, isRowNames }) => !isRowNames && !taken.has(name));
  const terms = expandTerms(right, () => others.map(({ name }) => name));
  const { groups, variables } = expandGroups(terms);
  const factors = groups.flatMap((group) => group.factors);
  const outcome = deparse(left);
  const repeated = [...variables, ...factors].find((variable) => deparse(variable) === outcome);
  if (repeated) throw errorAt(repeated, `${outcome} is the outcome, so it cannot be a predictor too. Remove it.`);
  if (!terms.intercept && terms.terms.length === 0) {
    const cause =
      groups.length > 0 ? 'Group terms need a coefficient beside them' : 'The formula leaves nothing to estimate';
    throw errorAt(right, `${cause}. Add a predictor, or write 1 for an intercept alone.`);
  }
  const { columns } = columnsRead([...response, ...variables, ...terms.offsets], table, factors);
  const text = `${outcome} ~ ${deparse(right)}`;
  // Tidying adds spaces, and a saved model must be able to parse its own text.
  checkLimit(text.length, limits.formulaLength, 'characters in the tidied formula', 'Shorten it.');
  const where = options.where === undefined ? null : bind(parseExpression(options.where), table);
  const filtered = where ? columnsRead([where], table).columns : [];
  const columnWarnings = [...new Set([...columns, ...filtered])].flatMap((column) => column.warnings ?? []);
  const warnings = [...terms.warnings, ...columnWarnings];
  return { ...terms, variables, groups, text, left, weights, where, columns, warnings };
}
