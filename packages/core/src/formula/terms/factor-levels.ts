import { listTexts } from '../../data/similar-text.ts';
import type { Table } from '../../data/table.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { checkLimit, limits } from '../../runtime/limits.ts';
import { type Gaps, rowError } from '../expression/gaps.ts';
import { alignLevels, toFactor } from '../expression/levels.ts';
import type { Factor, Value } from '../expression/values.ts';
import { deparse } from '../syntax/deparse.ts';
import { type Node, namesIn, placeOf } from '../syntax/syntax.ts';

/** Refuses a factor whose levels cannot each have a coefficient. */
export function checkLevels(node: Node, levels: readonly string[], trials: number): void {
  const name = deparse(node);
  const place = { ...placeOf(node), column: namesIn(node)[0].node.name };
  const count = levels.length;
  if (count === 1) {
    const message = `${name} is "${levels[0]}" in every row used, so there is nothing to compare. Leave it out.`;
    throw new ExpitError('invalid-predictor', message, place);
  }
  const isMostlyDistinct = node.type === 'name' && count > 20 && count > trials / 2;
  if ((count > 2 && count === trials) || isMostlyDistinct) {
    const cause = `${name} has ${count} different values in ${trials} observations, like an identifier or free text.`;
    throw new ExpitError('invalid-predictor', `${cause} Leave it out; after a dot, write . - ${name}.`, place);
  }
  const remedy = `Let the intercept vary by it, with (1 | ${name}), or merge some levels.`;
  checkLimit(count, limits.designColumns, `levels of ${name} to give each a coefficient`, remedy);
}

function rowsWhere(values: Float64Array | Int32Array, holds: (value: number) => boolean): number[] {
  const rows: number[] = [];
  for (let i = 0; i < values.length; i++) if (holds(values[i])) rows.push(i);
  return rows;
}

/** Puts a value in the stored levels. An unseen level is an error in a row that is otherwise complete. */
export function inKnownLevels(
  value: Value,
  known: Pick<Factor, 'levels' | 'levelValues'>,
  node: Node,
  table: Table,
  gaps: Gaps,
): Factor {
  const factor = alignLevels(toFactor(value, node), known);
  const { length } = known.levels;
  if (factor.levels.length === length) return factor;
  const remedy = `The known levels are ${listTexts(known.levels)}.`;
  gaps.addFault(
    rowsWhere(factor.codes, (code) => code >= length),
    (row) => {
      const found = `${deparse(node)} is "${factor.levels[factor.codes[row]]}"`;
      return rowError(
        'unseen-level',
        table,
        row,
        node,
        (where) => `${found} in ${where}, a level that the model has not seen. ${remedy}`,
      );
    },
  );
  return factor;
}
