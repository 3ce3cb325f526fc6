// Builds a formula from chosen columns. It works on unfinished text, and keeps whatever else was typed.
import { ExpitError } from '@expit/core';
import { columnsNamed, outlineTerms, quoteName, type TermOutline } from '@expit/core/internal';

const TOKEN = /`(?:[^`\\]|\\.)*`|"[^"]*"|'[^']*'|./gsu;

/** The parts of a text, cut before each of the separators that are outside brackets and quotes. */
function cutBefore(separators: string, text: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const [token] of text.matchAll(TOKEN)) {
    depth += Number(token === '(') - Number(token === ')');
    if (depth === 0 && separators.includes(token)) parts.push('');
    parts[parts.length - 1] += token;
  }
  return parts.map((part) => part.trim());
}

/** Text that is not yet a formula has nothing in it. */
function orNothing<Item>(read: () => Item[]): Item[] {
  try {
    return read();
  } catch (error) {
    if (error instanceof ExpitError) return [];
    throw error;
  }
}

export interface FormulaParts {
  readonly outcome: string;
  /** What is added up on the right, as it was typed. What is taken away starts with its minus. */
  readonly terms: readonly string[];
}

/**
 * A formula's left side and its terms.
 * @example
 * formulaParts('y ~ . + I(b + c) - d'); // { outcome: 'y', terms: ['.', 'I(b + c)', '- d'] }
 */
export function formulaParts(formula: string): FormulaParts {
  const [outcome, ...right] = cutBefore('~', formula);
  const terms = cutBefore('+-', right.join(' ').slice(1)).map((term) => term.replace(/^\+\s*/, ''));
  return { outcome, terms: terms.filter((term) => term !== '' && term !== '1') };
}

const isRemoval = (term: string): boolean => term.startsWith('-');
const isGroupTerm = (term: string): boolean => /^\(.*\)$/s.test(term) && cutBefore('|', term.slice(1, -1)).length > 1;
const named = (expression: string): string[] => orNothing(() => columnsNamed(expression));

const rightSide = (terms: readonly string[]): string =>
  terms.map((term, i) => (i === 0 || isRemoval(term) ? term : `+ ${term}`)).join(' ') || '1';

const written = ({ outcome, terms }: FormulaParts): string => `${outcome} ~ ${rightSide(terms)}`.trim();

function expanded({ outcome, terms }: FormulaParts, columns: readonly string[]): TermOutline[] {
  const taken = [...named(outcome), ...groupingsOf(written({ outcome, terms }))];
  const dotNames = columns.filter((name) => !taken.includes(name));
  return orNothing(() => outlineTerms(rightSide(terms.filter((term) => !isGroupTerm(term))), dotNames));
}

/**
 * The columns that a formula uses as predictors, in whatever term. A dot stands for the rest of `columns`.
 * @example
 * predictorsOf('y ~ log(a) * b + (1 | g)', []); // Set { 'a', 'b' }
 */
export const predictorsOf = (formula: string, columns: readonly string[]): Set<string> =>
  new Set(expanded(formulaParts(formula), columns).flatMap((term) => term.columns));

/**
 * Every column that a formula names, on either side.
 * @example
 * columnsIn('y ~ log(a) + (1 | g)'); // ['y', 'a', 'g']
 */
export function columnsIn(formula: string): string[] {
  const { outcome, terms } = formulaParts(formula);
  return [...new Set([outcome, ...terms].flatMap(named))];
}

/** The terms with no mention of a column. A product that has it is spelled out, so that its other terms stay. */
function withoutColumn({ outcome, terms }: FormulaParts, column: string, columns: readonly string[]): string[] {
  const kept = terms.flatMap((term) => {
    if (term === '.' || isGroupTerm(term)) return term;
    const own = expanded({ outcome, terms: [term.replace(/^-/, '')] }, columns);
    const others = own.filter((one) => !one.columns.includes(column));
    if (others.length === own.length) return term;
    return others.map(({ text }) => (isRemoval(term) ? `- ${text}` : text));
  });
  return [...new Set(kept)];
}

/**
 * The formula with a column as its outcome.
 * @example
 * withOutcome('y ~ a + b', 'a'); // 'a ~ b'
 */
export function withOutcome(formula: string, column: string): string {
  return written({ outcome: quoteName(column), terms: withoutColumn(formulaParts(formula), column, []) });
}

/**
 * The formula with a column added as a predictor, or without every term that has it. A dot stands for `columns`.
 * @example
 * toggleTerm('y ~ a * b', 'a'); // 'y ~ b'
 */
export function toggleTerm(formula: string, column: string, columns: readonly string[] = [column]): string {
  const name = quoteName(column);
  const parts = formulaParts(formula);
  const outcome = parts.outcome === name ? '' : parts.outcome;
  const terms = withoutColumn(parts, column, columns);
  const isWanted = !predictorsOf(formula, columns).has(column);
  const isInDot = predictorsOf(written({ outcome, terms }), columns).has(column);
  return written({ outcome, terms: isWanted === isInDot ? terms : [...terms, isWanted ? name : `- ${name}`] });
}

const isCurve = (factor: string): boolean => /^(?:ns|bs|rcs|poly)\s*\(.*\)$/s.test(factor);

/** What a term multiplies together. */
const factorsOf = (term: string): string[] => cutBefore('*:', term).map((part) => part.replace(/^[*:]\s*/, ''));

/**
 * The columns that a formula puts through a spline or a polynomial.
 * @example
 * curvesOf('y ~ rcs(age, 4) * sex + bmi'); // Set { 'age' }
 */
export const curvesOf = (formula: string): Set<string> =>
  new Set(formulaParts(formula).terms.flatMap(factorsOf).filter(isCurve).flatMap(named));

/**
 * The formula with a column as a natural spline, or with its curve made straight again. A dot stands for `columns`.
 * @example
 * toggleCurve('y ~ age + sex + age:sex', 'age'); // 'y ~ ns(age, 3) + sex + ns(age, 3):sex'
 */
export function toggleCurve(formula: string, column: string, columns: readonly string[] = [column]): string {
  const isCurved = curvesOf(formula).has(column);
  const wanted = isCurved ? quoteName(column) : `ns(${quoteName(column)}, 3)`;
  const parts = formulaParts(formula);
  // The terms are spelled out, so that the column changes in each of its interactions.
  const terms = expanded(parts, columns).map(({ text }) =>
    factorsOf(text)
      .map((factor) => (named(factor).join() === column ? wanted : factor))
      .join(':'),
  );
  const apart = parts.terms.filter((term) => isGroupTerm(term) || /^(?:0$|- ?1$|offset\s*\()/.test(term));
  return written({ ...parts, terms: [...new Set([...terms, ...apart])] });
}

/**
 * The columns whose levels have effects of their own.
 * @example
 * groupingsOf('y ~ x + (1 | school/class)'); // ['school', 'class']
 */
export function groupingsOf(formula: string): string[] {
  const groupings = formulaParts(formula).terms.filter(isGroupTerm);
  return [...new Set(groupings.flatMap((term) => named(cutBefore('|', term.slice(1, -1)).at(-1)?.slice(1) ?? '')))];
}

/**
 * The formula with an intercept for each level of a column, or without the group terms that have that column.
 * @example
 * toggleGrouping('y ~ x + site', 'site'); // 'y ~ x + (1 | site)'
 */
export function toggleGrouping(formula: string, column: string, columns: readonly string[] = [column]): string {
  const isGrouped = groupingsOf(formula).includes(column);
  // A column's levels cannot have both effects of their own and coefficients.
  const isPredictor = !isGrouped && predictorsOf(formula, columns).has(column);
  const { outcome, terms } = formulaParts(isPredictor ? toggleTerm(formula, column, columns) : formula);
  const others = terms.filter((term) => !groupingsOf(`~ ${term}`).includes(column));
  return written({ outcome, terms: isGrouped ? others : [...others, `(1 | ${quoteName(column)})`] });
}

/**
 * Whether two formulas explain the same thing, so that an event chosen for one holds for the other.
 * @example
 * haveSameOutcome('y ~ a', 'y~b'); // true
 */
export const haveSameOutcome = (first: string, second: string): boolean =>
  formulaParts(first).outcome === formulaParts(second).outcome;
