import { parseStored } from '../../formula/expression/bind.ts';
import { deparse } from '../../formula/syntax/deparse.ts';
import { isCall, type Node } from '../../formula/syntax/syntax.ts';
import type { DesignColumn } from '../../formula/terms/design.ts';
import type { Encoding } from '../../formula/terms/encoding.ts';
import { listed } from '../../runtime/lists.ts';
import { columnsOf, termsOf, variesByGroup } from '../predict/structure.ts';

/** The variables that a term multiplies. */
function factorsOf(node: Node): string[] {
  return node.type === 'call' && isCall(node, ':') ? node.args.flatMap(factorsOf) : [deparse(node)];
}

/**
 * Null if a coefficient is the whole effect of its column, in every row. Otherwise a phrase that says where its odds
 * ratio applies, or that it is none.
 */
export function whereItApplies(encoding: Encoding, { term, parts }: DesignColumn): string | null {
  if (parts.length === 0) return null;
  const { columns, variables, offsets } = encoding;
  const terms = termsOf(columns);
  const own = factorsOf(parseStored(term));
  const names = columnsOf(term);
  const levelsOf = (expression: string): readonly string[] | undefined =>
    variables.find((variable) => variable.expression === expression)?.levels;
  const atReferences = (expressions: readonly string[]): string =>
    `where ${expressions.map((one) => `${one} is ${levelsOf(one)?.[0] ?? 0}`).join(' and ')}`;
  const siblings = columns.filter((column) => column.term === term);
  if (own.length > 1) {
    // Without its lower-order term, a product of a number and a factor has one slope for each level.
    const [factor] = own.filter(levelsOf);
    const isSlope = own.length === 2 && !own.every(levelsOf) && siblings.length === levelsOf(factor)?.length;
    if (isSlope)
      return `where ${factor} is ${levelsOf(factor)?.[parts.find(({ level }) => level !== null)?.level ?? 0]}`;
    const hasMainEffects = own.every((one) => terms.some((other) => other.term === one));
    if (!hasMainEffects) return 'part of an interaction';
    const higher = terms
      .map((other) => factorsOf(parseStored(other.term)))
      .filter((all) => own.every((one) => all.includes(one)));
    const rest = [...new Set(higher.flat())].filter((expression) => !own.includes(expression));
    return `a ratio of odds ratios${rest.length > 0 ? `, ${atReferences(rest)}` : ''}`;
  }
  if (siblings.length === levelsOf(term)?.length) return 'the odds at this level, not a ratio';
  const related = terms.filter((other) => other.term !== term && other.names.some((name) => names.includes(name)));
  const products = related.map((other) => factorsOf(parseStored(other.term)));
  const sharesNames = (expression: string): boolean => columnsOf(expression).some((name) => names.includes(name));
  const isBasis = siblings.length > 1 && !levelsOf(term);
  const others = [...new Set(products.flat())].filter((expression) => expression !== term);
  const twins = others.filter(sharesNames);
  // A step such as `I(x > 65)` is no part of a curve in x: each has a ratio, with the other held fixed.
  const bendsWith = (twin: string): boolean =>
    !levelsOf(term) && !levelsOf(twin) && columnsOf(twin).every((name) => names.includes(name));
  if (isBasis || twins.some(bendsWith)) return 'part of a curve';
  const tied = [...twins, ...offsets.filter(sharesNames).map((offset) => `offset(${offset})`)];
  // A partner of only a twin, as sex is in `x + log(x):sex`, is no condition on this term.
  const partners = products.filter((factors) => factors.includes(term)).flat();
  const conditions = others.filter((one) => partners.includes(one));
  const held = tied.filter((one) => !conditions.includes(one));
  const phrases = [
    ...(conditions.length > 0 ? [atReferences(conditions)] : []),
    ...(held.length > 0 ? [`with ${listed(held)} held fixed`] : []),
    ...(names.some((name) => variesByGroup(encoding, name)) ? ['in a typical group'] : []),
  ];
  return phrases.join(', ') || null;
}
