import { findColumn } from '../../data/find-column.ts';
import type { Table } from '../../data/table.ts';
import { isCall, type Node, namesIn, placeOf } from '../syntax/syntax.ts';
import { FACTOR_CONVERSIONS } from './functions.ts';

/**
 * The part of a table that some expressions read. A column that is only ever put in `factor()`, or is one of the
 * `groupings`, is read as levels.
 */
export function columnsRead(expressions: readonly Node[], table: Table, groupings: readonly Node[] = []): Table {
  const uses = new Map<string, { first: Node; wantsLevels: boolean }>();
  for (const { node, parent } of [...expressions, ...groupings].flatMap(namesIn)) {
    const use = uses.get(node.name) ?? { first: node, wantsLevels: true };
    use.wantsLevels &&= parent ? isCall(parent, ...FACTOR_CONVERSIONS) : groupings.includes(node);
    uses.set(node.name, use);
  }
  const columns = Array.from(uses, ([name, use]) => findColumn(table, name, placeOf(use.first), use.wantsLevels));
  return { ...table, columns };
}
