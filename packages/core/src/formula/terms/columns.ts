import { checkLimit, limits } from '../../runtime/limits.ts';
import type { DesignColumn } from './design.ts';
import type { VariableEncoding } from './encoding.ts';
import { frameWidth, termOf } from './term.ts';
import type { Terms } from './terms.ts';

/**
 * The design columns under treatment coding. A factor loses its reference level where the rest of its term is
 * already spanned by an earlier term (Chambers and Hastie 1992, page 38). As in R, a model with no intercept
 * keeps every level of its first factor.
 */
export function designColumns(
  { terms, intercept }: Pick<Terms, 'terms' | 'intercept'>,
  variables: readonly VariableEncoding[],
): DesignColumn[] {
  let frameIndex = 0;
  const pieces = variables.map((variable) => {
    const first = frameIndex;
    frameIndex += frameWidth(variable);
    return termOf(variable).pieces(variable, first);
  });
  const columns: DesignColumn[] = intercept ? [{ name: '(Intercept)', term: '(Intercept)', parts: [] }] : [];
  const earlier: Set<number>[] = [];
  let mayDrop = intercept;
  for (const term of terms) {
    const factors = term.map((variable) => {
      if (!variables[variable].levels) return pieces[variable];
      const isSpanned =
        term.length === 1 || earlier.some((other) => term.every((rest) => rest === variable || other.has(rest)));
      const dropsReference = isSpanned && mayDrop;
      mayDrop = true;
      return dropsReference ? pieces[variable].slice(1) : pieces[variable];
    });
    earlier.push(new Set(term));
    const label = term.map((variable) => variables[variable].expression).join(':');
    const count = columns.length + factors.reduce((product, { length }) => product * length, 1);
    checkLimit(count, limits.designColumns, `coefficients with ${label}`, 'Merge levels or use fewer terms.');
    const products = factors.reduce((left, right) =>
      right.flatMap((b) => left.map((a) => ({ name: `${a.name}:${b.name}`, parts: [...a.parts, ...b.parts] }))),
    );
    for (const { name, parts } of products) columns.push({ name, term: label, parts });
  }
  return columns;
}
