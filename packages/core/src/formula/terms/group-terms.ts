import { isConstantWithin } from '../../numeric/partitions.ts';
import { ExpitError, type Warning } from '../../runtime/errors.ts';
import { checkLimit, limits } from '../../runtime/limits.ts';
import type { Factor } from '../expression/values.ts';
import { deparse } from '../syntax/deparse.ts';
import { errorAt, namesIn, placeOf } from '../syntax/syntax.ts';
import { designColumns } from './columns.ts';
import { type DesignColumn, type Frame, fillColumn } from './design.ts';
import type { Grouping, GroupTerm, VariableEncoding } from './encoding.ts';
import type { GroupFormula } from './group-syntax.ts';
import { learnGrouping } from './groupings.ts';

/** With fewer groups than this, the data say little of how much they differ (Gelman and Hill 2007, section 12.9). */
const FEW_GROUPS = 5;

/** A grouping with its rows, and the names of the columns that already vary by it. */
interface Learned {
  readonly grouping: Grouping;
  readonly codes: Int32Array;
  readonly variable: number;
  readonly blocks: string[][];
}

function refusal({ factors: [first] }: GroupFormula, message: string): ExpitError {
  return new ExpitError('invalid-predictor', message, { ...placeOf(first), column: namesIn(first)[0].node.name });
}

function checkCount(formula: GroupFormula, { group, levels }: Grouping, trials: number): void {
  if (levels.length === 1) {
    const cause = `${group} is "${levels[0]}" in every row used, so there is only one group.`;
    throw refusal(formula, `${cause} Remove the group term.`);
  }
  if (levels.length === trials) {
    const cause = `${group} has a level for each of the ${trials} rows, and one yes or no cannot show how a group differs.`;
    throw refusal(formula, `${cause} Group by something that rows share.`);
  }
}

function checkSlopes(formula: GroupFormula, columns: readonly DesignColumn[], learned: Learned, frame: Frame): void {
  const { group, levels } = learned.grouping;
  const values = new Float64Array(frame.rowCount);
  for (const column of columns) {
    if (column.parts.length === 0) continue;
    fillColumn(column, frame, 0, values);
    if (!isConstantWithin(values, learned.codes, levels.length)) continue;
    const cause = `${column.name} is constant within each group of ${group}, so no group has a slope of its own.`;
    throw refusal(formula, `${cause} Keep ${column.term} outside the group term: ${column.term} + (1 | ${group}).`);
  }
}

/** Notes a block of columns. False if it only repeats one; a block that overlaps another is an error. */
function isNewBlock({ bar }: GroupFormula, columns: readonly DesignColumn[], { blocks, grouping }: Learned): boolean {
  const names = columns.map(({ name }) => name);
  if (blocks.some((block) => block.join() === names.join())) return false;
  const repeated = names.find((name) => blocks.flat().includes(name));
  if (repeated !== undefined) {
    const remedy =
      'Write one term, as in (1 + x | g), or leave the intercept out of the second: (1 | g) + (0 + x | g).';
    throw errorAt(bar, `${repeated} varies by ${grouping.group} in two group terms. ${remedy}`);
  }
  blocks.push(names);
  return true;
}

function notices({ group, levels }: Grouping, variables: readonly VariableEncoding[]): Warning[] {
  const warnings: Warning[] = [];
  if (levels.length < FEW_GROUPS) {
    const cause = `${group} has only ${levels.length} groups, so the data say little about how much groups differ.`;
    warnings.push({ code: 'few-groups', message: `${cause} To compare just these, use it as a factor.` });
  }
  if (variables.some(({ expression, levels }) => levels && [group, `factor(${group})`].includes(expression))) {
    const cause = `${group} is both a factor and a grouping, so its coefficients leave little for the groups to explain.`;
    warnings.push({ code: 'grouped-factor', message: `${cause} Keep one of the two.` });
  }
  return warnings;
}

/**
 * Learns the groups of the training rows, whose `labels` are given for each formula's factors. The frame gains one
 * variable of level indices for each grouping.
 */
export function learnGroupTerms(
  formulas: readonly GroupFormula[],
  labels: readonly (readonly Factor[])[],
  variables: readonly VariableEncoding[],
  frame: Frame,
  trials: number,
): { groups: GroupTerm[]; frame: Frame; warnings: Warning[] } {
  const known = new Map<string, Learned>();
  const learn = (formula: GroupFormula, values: readonly Factor[]): Learned => {
    const [grouping, codes] = learnGrouping(formula.factors, values);
    checkCount(formula, grouping, trials);
    for (const other of known.values()) {
      const { length } = other.grouping.levels;
      if (length !== grouping.levels.length || !isConstantWithin(codes, other.codes, length)) continue;
      const cause = `${other.grouping.group} and ${grouping.group} divide the rows into the same groups.`;
      throw refusal(formula, `${cause} Group by just one of them.`);
    }
    return { grouping, codes, variable: frame.variables.length + known.size, blocks: [] };
  };
  const groups = formulas.flatMap((formula, i) => {
    const key = JSON.stringify(formula.factors.map(deparse).sort());
    const learned = known.get(key) ?? learn(formula, labels[i]);
    known.set(key, learned);
    const columns = designColumns(formula, variables);
    checkLimit(columns.length, limits.groupColumns, `coefficients in (${deparse(formula.bar)})`, 'Let fewer vary.');
    checkSlopes(formula, columns, learned, frame);
    return (formula.isCorrelated ? [columns] : columns.map((column) => [column]))
      .filter((block) => isNewBlock(formula, block, learned))
      .map((block) => ({ ...learned.grouping, variable: learned.variable, columns: block }));
  });
  checkLimit(groups.length, limits.groupTerms, 'group terms', 'Use fewer.');
  const learned = [...known.values()];
  return {
    groups,
    frame: { ...frame, variables: [...frame.variables, ...learned.map(({ codes }) => codes)] },
    warnings: learned.flatMap(({ grouping }) => notices(grouping, variables)),
  };
}

/** One term for each distinct grouping, in the order of their variables in a frame. */
export function groupingsOf(groups: readonly GroupTerm[]): GroupTerm[] {
  return groups.filter((term, i) => groups.findIndex(({ variable }) => variable === term.variable) === i);
}

/** Each row's group in a term, and the values of the term's columns, whose names are in `term.columns`. */
export function groupRows(term: GroupTerm, frame: Frame): { indices: Int32Array; values: Float64Array[] } {
  const values = term.columns.map((column) => {
    const out = new Float64Array(frame.rowCount);
    fillColumn(column, frame, 0, out);
    return out;
  });
  return { indices: frame.variables[term.variable] as Int32Array, values };
}
