import type { Column, Table } from '../../data/table.ts';
import type { BoundFormula } from '../bound-formula.ts';
import { FACTOR_CONVERSIONS, NUMERIC_CONVERSIONS } from '../expression/functions.ts';
import { dropUnusedLevels, matchLevels, selectLevels, tryFactor } from '../expression/levels.ts';
import { type Factor, lookUp } from '../expression/values.ts';
import { type Call, isCall, type Node, namesIn } from '../syntax/syntax.ts';
import type { Predictor, VariableEncoding } from './encoding.ts';

/** One place where a formula reads a column. */
interface Use {
  readonly parent: Call | null;
  /** Null in an offset. */
  readonly variable: VariableEncoding | null;
  /** The variable is this column's own levels. */
  readonly isFactor: boolean;
}

function isOwnLevels(variable: Node, name: Node): boolean {
  return variable === name || (isCall(variable, ...FACTOR_CONVERSIONS) && isOwnLevels(variable.args[0], name));
}

function usesByColumn(model: BoundFormula, variables: readonly VariableEncoding[]): Map<string, Use[]> {
  const uses = new Map<string, Use[]>();
  for (const [i, root] of [...model.variables, ...model.offsets].entries()) {
    const variable = variables[i] ?? null;
    for (const { node, parent } of namesIn(root)) {
      if (!uses.has(node.name)) uses.set(node.name, []);
      uses.get(node.name)?.push({ parent, variable, isFactor: !!variable?.levels && isOwnLevels(root, node) });
    }
  }
  return uses;
}

/** The levels in use, with the reference level of the column's own factor first. */
function referenceFirst(factor: Factor, uses: readonly Use[]): Factor {
  const used = dropUnusedLevels(factor);
  const levels = uses.find((use) => use.isFactor)?.variable?.levels;
  const order = levels ? matchLevels({ levels }, used) : [];
  return order.length === used.levels.length && !order.includes(-1) ? selectLevels(used, order) : used;
}

function describe(column: Column, uses: readonly Use[]): [Predictor, Column] {
  const { name } = column;
  const inTerms = uses.filter((use) => use.variable);
  const role = inTerms.length === 0 ? ({ offsetOnly: true } as const) : {};
  if (column.kind === 'logical') return [{ name, kind: 'logical', ...role }, column];
  if (column.kind !== 'categorical') {
    const factor = uses.some((use) => use.isFactor) && tryFactor(column);
    if (factor) return [{ name, kind: 'numeric', factorValues: referenceFirst(factor, uses).levelValues }, column];
    const hasSteps = inTerms.length > 0 && inTerms.every((use) => use.variable?.levels);
    return [{ name, kind: 'numeric', ...role, ...(hasSteps && { stepsOnly: true }) }, column];
  }
  const { codes, levels, levelValues, ...base } = column;
  if (levelValues && uses.every(({ parent }) => parent && NUMERIC_CONVERSIONS.includes(parent.callee))) {
    const [predictor, numbers] = describe({ ...base, kind: 'numeric', values: lookUp(codes, levelValues) }, uses);
    return [{ ...predictor, labels: levels.map((text, level) => ({ text, value: levelValues[level] })) }, numbers];
  }
  const { codes: usedCodes, ...used } = referenceFirst(column, uses);
  return [
    { name, ...used, ...role },
    { ...base, ...used, codes: usedCodes },
  ];
}

/** The columns that the right-hand side reads, and the table with each of them in just the form described. */
export function describePredictors(
  model: BoundFormula,
  variables: readonly VariableEncoding[],
  table: Table,
): { predictors: Predictor[]; table: Table } {
  const columns = new Map(table.columns.map((column) => [column.name, column]));
  const predictors = Array.from(usesByColumn(model, variables), ([name, uses]) => {
    const [predictor, column] = describe(columns.get(name) as Column, uses);
    columns.set(name, column);
    return predictor;
  });
  return { predictors, table: { ...table, columns: [...columns.values()] } };
}
