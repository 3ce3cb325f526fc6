// Each option is described once, by a schema that the library, the flags, the OpenAPI document and the web form share.
import * as z from 'zod';
import { ExpitError } from './errors.ts';

export const seedOption = z.int().min(0).max(0xffffffff).default(1).describe('Fixes the random draws');
export const levelOption = z.number().gt(0).lt(1).describe('Coverage of intervals, between 0 and 1');
export const intervalOption = z
  .enum(['central', 'hdi', 'profile', 'wald'])
  .describe('Kind of interval: central (default) or hdi for bayes; profile (default) or wald for mle and firth');

export const summaryOptions = z.strictObject({ level: levelOption.optional(), interval: intervalOption.optional() });

export type SummaryOptions = z.input<typeof summaryOptions>;
export type Interval = z.output<typeof intervalOption>;

const typeNames: Readonly<Record<string, string>> = {
  int: 'a whole number',
  object: 'an object',
  array: 'a list',
  boolean: 'true or false',
};

function describeIssue(issue: z.core.$ZodIssue, known: readonly string[]): string {
  const name = issue.path.join('.');
  const subject = name ? `The option ${name}` : 'The options';
  const verb = 'origin' in issue && ['array', 'string'].includes(issue.origin ?? '') ? 'have a length of' : 'be';
  switch (issue.code) {
    case 'unrecognized_keys':
      return `Unknown option ${issue.keys.join(', ')}. The options are ${known.join(', ')}.`;
    case 'invalid_value':
      return `${subject} must be one of ${issue.values.join(', ')}.`;
    case 'too_small':
      return `${subject} must ${verb} ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}.`;
    case 'too_big':
      return `${subject} must ${verb} ${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}.`;
    case 'invalid_type':
      return `${subject} must be ${typeNames[issue.expected] ?? `a ${issue.expected}`}.`;
    default:
      return `${subject} is not valid: ${issue.message}.`;
  }
}

/**
 * Checks options against a schema and fills in its defaults.
 * @example
 * parseOptions(fitOptions, { chains: 2 }).draws; // 1000
 */
export function parseOptions<Schema extends z.ZodObject>(schema: Schema, options: unknown = {}): z.output<Schema> {
  // Compiling a parser pays only after many calls, and needs `eval`, which edge runtimes and strict pages forbid.
  const result = schema.safeParse(options, { jitless: true });
  if (result.success) return result.data;
  throw new ExpitError('invalid-option', describeIssue(result.error.issues[0], Object.keys(schema.shape)));
}

/** The part of `options` that `schema` describes, for handing one set of options on to several functions. */
export function pickOptions<Schema extends z.ZodObject>(schema: Schema, options: object): z.input<Schema> {
  return Object.fromEntries(
    Object.entries(options).filter(([name]) => Object.hasOwn(schema.shape, name)),
  ) as z.input<Schema>;
}
