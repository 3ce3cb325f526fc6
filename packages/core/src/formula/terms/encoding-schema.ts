import { z } from 'zod';
import type { Column } from '../../data/table.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { limits } from '../../runtime/limits.ts';
import { parseStored } from '../expression/bind.ts';
import type { DesignColumn } from './design.ts';
import { encodeRows } from './encode-rows.ts';
import type { Encoding, OutcomeEncoding, Predictor } from './encoding.ts';
import { groupingsOf } from './group-terms.ts';

const isDistinct = (texts: readonly string[]): boolean => new Set(texts).size === texts.length;

const expression = z.string().max(limits.formulaLength);
const index = z.int().nonnegative();
const levels = z.array(z.string()).refine(isDistinct, 'A level is repeated');
const constants = z.array(z.object({ call: z.string(), values: z.array(z.number()) }));

const predictor = z
  .object({
    name: z.string(),
    kind: z.enum(['numeric', 'logical', 'categorical']),
    levels: levels.optional(),
    levelValues: z.array(z.number()).optional(),
    labels: z.array(z.object({ text: z.string(), value: z.number() })).optional(),
    factorValues: z.array(z.number()).min(1).optional(),
    stepsOnly: z.literal(true).optional(),
    offsetOnly: z.literal(true).optional(),
  })
  .refine((it) => (it.kind === 'categorical') === (it.levels !== undefined), 'The levels do not suit the kind')
  .refine((it) => !it.levelValues || it.levelValues.length === it.levels?.length, 'Each level needs one value');

const columns = z
  .array(
    z.object({
      name: z.string(),
      term: z.string(),
      parts: z.array(z.object({ variable: index, level: index.nullable() })).max(limits.formulaTerms),
    }),
  )
  .min(1);

const groupingFactor = z
  .object({ expression, levels, levelValues: z.array(z.number()).optional(), ofGroup: z.array(index) })
  .refine((it) => !it.levelValues || it.levelValues.length === it.levels.length, 'Each level needs one value')
  .refine((it) => it.ofGroup.every((level) => level < it.levels.length), 'A group has no level');

const groupTerm = z
  .object({
    group: z.string(),
    levels: z.array(z.string()).min(2).max(limits.groupLevels),
    factors: z.array(groupingFactor).min(1).max(limits.formulaTerms),
    variable: index,
    columns: columns.max(limits.groupColumns),
  })
  .refine(
    ({ levels, factors }) =>
      factors.every(({ ofGroup }) => ofGroup.length === levels.length) &&
      isDistinct(levels.map((_, group) => factors.map(({ ofGroup }) => ofGroup[group]).join())),
    'Each group needs its own levels',
  );

function emptyColumn({ name, kind, levels = [] }: Predictor): Column {
  return kind === 'categorical'
    ? { name, kind, levels, codes: new Int32Array() }
    : { name, kind, values: new Float64Array() };
}

function columnsFitVariables({ variables, columns, groups }: Encoding): boolean {
  const levelCounts = variables.flatMap(({ levels, width = 1 }) => Array(width).fill(levels?.length ?? null));
  const fits = ({ parts }: DesignColumn, j: number): boolean =>
    (j === 0 || parts.length > 0) &&
    parts.every(({ variable, level }) =>
      level === null ? levelCounts[variable] === null : level < levelCounts[variable],
    );
  const groupings = groupingsOf(groups);
  return (
    columns.every(fits) &&
    groupings.every(({ variable }, i) => variable === levelCounts.length + i) &&
    groups.every(
      ({ columns, variable, levels }) =>
        columns.every(fits) && levels.length === groupings[variable - levelCounts.length].levels.length,
    )
  );
}

/** Reports the error that using a value would raise, once its shape is known to be right. */
function survives<Checked>(use: (value: Checked) => unknown): (payload: z.core.ParsePayload<Checked>) => void {
  return ({ value, issues }) => {
    if (issues.length > 0) return;
    try {
      use(value);
    } catch (error) {
      if (!(error instanceof ExpitError)) throw error;
      issues.push({ code: 'custom', message: error.message, input: value });
    }
  };
}

/** Checks an untrusted encoding: its shape, its indices, and that its expressions can code a table of no rows. */
export const encodingSchema: z.ZodType<Encoding> = z
  .object({
    predictors: z.array(predictor).max(limits.formulaLength),
    variables: z
      .array(
        z.object({
          expression,
          levels: levels.min(2).optional(),
          width: z.int().min(1).max(limits.designColumns).optional(),
        }),
      )
      .max(limits.formulaLength),
    offsets: z.array(expression).max(limits.formulaTerms),
    constants,
    columns: columns.max(limits.designColumns),
    groups: z.array(groupTerm).max(limits.groupTerms),
  })
  .check(
    survives((encoding) => {
      if (!columnsFitVariables(encoding)) throw new ExpitError('invalid-model', 'A column does not fit its variables');
      encodeRows(encoding, { rowCount: 0, columns: encoding.predictors.map(emptyColumn) });
    }),
  );

/** Checks an untrusted outcome encoding. */
export const outcomeSchema: z.ZodType<OutcomeEncoding> = z
  .object({
    expression,
    event: z.string(),
    nonEvent: z.string().nullable(),
    levelValues: z.array(z.number()).length(2).optional(),
    weights: expression.nullable(),
    constants,
  })
  .check(survives((outcome) => [outcome.expression, outcome.weights ?? '1'].map(parseStored)));
