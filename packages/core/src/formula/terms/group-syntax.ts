// Group terms in the notation of lme4 (Bates, Mächler, Bolker and Walker 2015, table 2).
import type { Table } from '../../data/table.ts';
import { checkLimit, limits } from '../../runtime/limits.ts';
import { bind } from '../expression/bind.ts';
import { deparse } from '../syntax/deparse.ts';
import { type Call, errorAt, isCall, type Node, namesIn } from '../syntax/syntax.ts';
import { expandTerms, type Terms } from './terms.ts';

/** What varies by one grouping. `(x | a/b)` gives two of these. */
export interface GroupFormula extends Pick<Terms, 'terms' | 'intercept'> {
  /** The bar, for errors to point at. */
  readonly bar: Call;
  /** The expressions whose combinations are the groups. */
  readonly factors: readonly Node[];
  readonly isCorrelated: boolean;
}

/** Binds a right-hand side. A bar that is one of its terms is a group term, and any other is a logical "or". */
export function bindRight(node: Node, table: Table): Node {
  if (node.type !== 'call' || !isCall(node, '+', '-', '(', '|', '||')) return bind(node, table);
  const args: Node[] = [];
  for (let i = 0; i < node.args.length; i++) args.push(bindRight(node.args[i], table));
  return { ...node, args };
}

/** The columns that name groups, which a `.` leaves out. */
export function groupingNames(node: Node): string[] {
  if (node.type !== 'call') return [];
  if (['|', '||'].includes(node.callee)) return namesIn(node.args[1]).map((use) => use.node.name);
  return isCall(node, '+', '-', '(') ? node.args.flatMap(groupingNames) : [];
}

/** Groups are labels already, so `factor(g)` is `g`. */
function withoutFactor(node: Node): Node {
  return isCall(node, 'factor', 'as.factor') && node.args.length === 1 ? node.args[0] : node;
}

function expandSide(side: Node): Terms {
  const expanded = expandTerms(side, (dot) => {
    throw errorAt(dot, 'A . cannot stand inside a group term. Name the columns, as in (1 + x | g).');
  });
  const [stray] = [...expanded.bars, ...expanded.offsets];
  if (stray) throw errorAt(stray, 'A group term cannot hold an offset or another group term. Add that separately.');
  return expanded;
}

function groupingsOf(bar: Call): Node[][] {
  const { terms, variables } = expandSide(bar.args[1]);
  if (terms.length === 0) throw errorAt(bar, 'Name the column that holds the groups after the bar, as in (1 | g).');
  return terms.map((term) => term.map((variable) => withoutFactor(variables[variable])));
}

/** Expands the group terms. The variables of their slopes follow those of the other terms. */
export function expandGroups({ bars, variables: fixed }: Terms): { groups: GroupFormula[]; variables: Node[] } {
  const variables = [...fixed];
  const indices = new Map(variables.map((node, index) => [deparse(node), index]));
  const indexOf = (node: Node): number => {
    const label = deparse(node);
    if (!indices.has(label)) indices.set(label, variables.push(node) - 1);
    return indices.get(label) as number;
  };
  const groups: GroupFormula[] = [];
  for (const bar of bars) {
    const varying = expandSide(bar.args[0]);
    const { intercept } = varying;
    if (!intercept && varying.terms.length === 0) {
      throw errorAt(bar, `Nothing varies in (${deparse(bar)}). Write (1 | g) for a varying intercept.`);
    }
    const renumbered = varying.variables.map(indexOf);
    const terms = varying.terms.map((term) => term.map((variable) => renumbered[variable]));
    const isCorrelated = bar.callee === '|';
    for (const factors of groupingsOf(bar)) groups.push({ bar, factors, terms, intercept, isCorrelated });
    checkLimit(groups.length, limits.groupTerms, 'group terms', 'Use fewer.');
  }
  return { groups, variables };
}
