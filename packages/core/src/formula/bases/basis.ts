import type { Warning } from '../../runtime/errors.ts';
import type { Scope } from '../expression/values.ts';
import type { Call, Node } from '../syntax/syntax.ts';

/** Some functions of one number, whose sum with coefficients is a curve. */
export interface Basis {
  /** The expression that they are functions of. */
  readonly x: Node;
  /** One column for each function. */
  values(x: Float64Array): Float64Array[];
  slopes(x: Float64Array): Float64Array[];
  readonly warnings?: readonly Warning[];
}

/** Reads a call such as `ns(x, 3)`. What it learns from the training rows goes into the scope's constants. */
export type BasisReader = (call: Call, scope: Scope) => Basis;
