// A term's crude model has the intercept, the term and its lower-order terms. It keeps the whole model's rows, knots,
// offset, design and groups, so that the two odds ratios differ only by what is adjusted for.
import { estimatePlan } from '../../fit/estimate.ts';
import { rowCounts } from '../../fit/row-counts.ts';
import type { Summary } from '../../fit/summary.ts';
import type { Fit } from '../../fit/types.ts';
import type { DesignColumn } from '../../formula/terms/design.ts';
import type { Plan } from '../../runtime/plan.ts';
import { isWithin, type RatioTerm } from '../ratios/ratio-terms.ts';

/** The design columns of a term's crude model, or null if the formula lacks one of its lower-order terms. */
export function crudeColumns(term: RatioTerm, terms: readonly RatioTerm[]): number[] | null {
  const within = terms.filter((other) => isWithin(other, term));
  if (within.length < 2 ** term.variables.length - 1) return null;
  return [0, ...within.flatMap(({ columns }) => columns)].sort((a, b) => a - b);
}

/** A fit of some columns. Its frame has only their variables, so that more of its rows are alike and merge. */
export function fitColumns(fit: Fit, kept: readonly number[], { level, interval }: Summary): Plan<Fit> {
  const { formula, outcome, events, encoding, training } = fit;
  const columns = kept.map((j) => encoding.columns[j]);
  const own = new Set(columns.flatMap(({ parts }) => parts.map(({ variable }) => variable)));
  const groups = encoding.groups
    .map((term) => ({
      ...term,
      columns: term.columns.filter(({ parts }) => parts.every(({ variable }) => own.has(variable))),
    }))
    .filter((term) => term.columns.length > 0);
  const used = [...new Set([...own, ...groups.map(({ variable }) => variable)])];
  const renumbered = (column: DesignColumn): DesignColumn => ({
    ...column,
    parts: column.parts.map((part) => ({ ...part, variable: used.indexOf(part.variable) })),
  });
  const unfitted = {
    formula,
    outcome,
    events,
    ...rowCounts(fit),
    options: { ...fit.options, level, interval },
    encoding: {
      ...encoding,
      columns: columns.map(renumbered),
      groups: groups.map((term) => ({
        ...term,
        variable: used.indexOf(term.variable),
        columns: term.columns.map(renumbered),
      })),
    },
    training: {
      ...training,
      frame: { ...training.frame, variables: used.map((variable) => training.frame.variables[variable]) },
    },
  };
  return estimatePlan(unfitted, null, encoding.columns);
}
