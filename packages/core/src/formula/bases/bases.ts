import type { BASIS_FUNCTIONS } from '../expression/functions.ts';
import type { Scope } from '../expression/values.ts';
import type { Node } from '../syntax/syntax.ts';
import { bs, ns } from './b-splines.ts';
import type { Basis, BasisReader } from './basis.ts';
import { poly } from './poly.ts';
import { rcs } from './rcs.ts';

const READERS: ReadonlyMap<string, BasisReader> = new Map(
  Object.entries({ poly, ns, bs, rcs } satisfies Record<(typeof BASIS_FUNCTIONS)[number], BasisReader>),
);

/** The basis that an expression calls for, or null if it is an ordinary one. */
export function basisOf(node: Node, scope: Scope): Basis | null {
  return node.type === 'call' ? (READERS.get(node.callee)?.(node, scope) ?? null) : null;
}
