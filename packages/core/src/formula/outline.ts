// What a form can tell from the text of a formula or a filter, before any data is read.
import { deparse } from './syntax/deparse.ts';
import { parseExpression } from './syntax/parse.ts';
import { type Node, namesIn } from './syntax/syntax.ts';
import { expandTerms } from './terms/terms.ts';

export interface TermOutline {
  readonly text: string;
  readonly columns: readonly string[];
}

const columnsOf = (nodes: readonly Node[]): string[] => nodes.flatMap(namesIn).map(({ node }) => node.name);

/**
 * The columns that an expression names.
 * @example
 * columnsNamed('cbind(yes, total - yes)'); // ['yes', 'total']
 */
export const columnsNamed = (expression: string): string[] => [...new Set(columnsOf([parseExpression(expression)]))];

/**
 * An expression in its one standard spacing.
 * @example
 * respaced('age>=18'); // 'age >= 18'
 */
export const respaced = (expression: string): string => deparse(parseExpression(expression));

/**
 * The population's terms that the right side of a formula expands to. A dot stands for `dotNames`.
 * @example
 * outlineTerms('log(a) * b', []).map(({ text }) => text); // ['log(a)', 'b', 'log(a):b']
 */
export function outlineTerms(right: string, dotNames: readonly string[]): TermOutline[] {
  const { variables, terms } = expandTerms(parseExpression(right), () => dotNames);
  return terms.map((term) => {
    const factors = term.map((variable) => variables[variable]);
    return { text: factors.map(deparse).join(':'), columns: columnsOf(factors) };
  });
}
