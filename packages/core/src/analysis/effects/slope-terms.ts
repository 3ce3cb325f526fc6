import type { Table } from '../../data/table.ts';
import type { Model } from '../../fit/types.ts';
import { parseStored } from '../../formula/expression/bind.ts';
import { addUp, type Derivative, Differentiator } from '../../formula/expression/derivative.ts';
import { createScope, fittedContext } from '../../formula/expression/evaluate.ts';
import type { Scope } from '../../formula/expression/values.ts';
import { type Frame, fillColumn } from '../../formula/terms/design.ts';
import { termOf } from '../../formula/terms/term.ts';

/** The derivatives of a frame's variables and offset with respect to one predictor. */
export interface FrameDerivative {
  readonly variables: readonly Derivative[];
  readonly offset: Derivative;
  readonly hasJumps: boolean;
}

/** The derivative of one design column, or of the offset (column -1). A single value stands for every row. */
export interface SlopeTerm {
  readonly column: number;
  readonly values: Float64Array;
}

/** Gives a function that differentiates the frame of `table` by a predictor. */
export function differentiate({ encoding }: Model, table: Table): (name: string) => FrameDerivative {
  const context = fittedContext(table, encoding.constants);
  const variables = encoding.variables.map(({ expression }) => parseStored(expression));
  const offsets = encoding.offsets.map(parseStored);
  const scope = (): Scope => createScope(context);
  return (name) => {
    const by = new Differentiator(name);
    return {
      variables: variables.flatMap((node, i) => termOf(encoding.variables[i]).derivative(node, scope(), by)),
      offset: addUp(offsets.map((node) => by.of(node, scope()))),
      hasJumps: by.hasJumps,
    };
  };
}

/** The design columns' derivatives by the product rule. `frame` holds the rows of `derivative` from `start` on. */
export function slopeTerms({ encoding }: Model, frame: Frame, derivative: FrameDerivative, start: number): SlopeTerm[] {
  const cut = (values: Float64Array): Float64Array =>
    values.length === 1 ? values : values.subarray(start, start + frame.rowCount);
  const terms = encoding.columns.flatMap((design, column) => {
    const products = design.parts.map((part) => {
      const inner = derivative.variables[part.variable];
      if (!inner || design.parts.length === 1) return inner && cut(inner);
      const [others, rates] = [new Float64Array(frame.rowCount), cut(inner)];
      fillColumn({ ...design, parts: design.parts.filter((other) => other !== part) }, frame, 0, others);
      for (let i = 0; i < others.length; i++) others[i] *= rates[rates.length === 1 ? 0 : i];
      return others;
    });
    const values = addUp(products);
    return values ? [{ column, values }] : [];
  });
  return derivative.offset ? [...terms, { column: -1, values: cut(derivative.offset) }] : terms;
}
