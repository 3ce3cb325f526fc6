// Version 1 of the saved file, which must never change: every later release opens it. It spells out each field and
// list of values, has no defaults, and borrows nothing from the library's own schemas, which are free to change.
import * as z from 'zod';

export const FORMAT = 'expit-model';

export const count = z.int().nonnegative();
export const positive = z.number().positive();
export const texts = z.array(z.string());
export const numbers = z.array(z.number());
const value = z.union([z.number(), z.string(), z.boolean()]);
export const anyNumber = z.union([z.number(), z.literal(['NaN', 'Infinity', '-Infinity'])]);
export const packed = z.string().describe('Little-endian 64-bit floats in base64');
const constants = z.array(z.object({ call: z.string(), values: numbers }));

export const predictor = z.object({
  name: z.string(),
  kind: z.enum(['numeric', 'logical', 'categorical']),
  levels: texts.optional(),
  levelValues: numbers.optional(),
  labels: z.array(z.object({ text: z.string(), value: z.number() })).optional(),
  factorValues: numbers.optional(),
  stepsOnly: z.literal(true).optional(),
  offsetOnly: z.literal(true).optional(),
});

export const variable = z.object({
  expression: z.string(),
  levels: texts.optional(),
  degree: count.optional(),
});

export const encoding = z.object({
  predictors: z.array(predictor),
  variables: z.array(variable),
  offsets: texts,
  constants,
  columns: z.array(
    z.object({
      name: z.string(),
      term: z.string(),
      parts: z.array(z.object({ variable: count, level: count.nullable() })),
    }),
  ),
});

export const outcome = z.object({
  expression: z.string(),
  event: z.string(),
  nonEvent: z.string().nullable(),
  levelValues: numbers.optional(),
  weights: z.string().nullable(),
  constants,
});

export const samplers = ['nuts', 'split-hmc', 'subsampling', 'laplace'] as const;

export const options = z.object({
  link: z.enum(['logit', 'probit', 'cloglog']),
  prior: z.union([z.string(), texts]).optional(),
  priorIntercept: z.string().optional(),
  center: z.boolean(),
  sampler: z.enum(['auto', ...samplers]),
  chains: z.int().min(1),
  draws: z.int().min(20),
  seed: count,
  level: z.number().gt(0).lt(1),
  interval: z.enum(['central', 'hdi', 'profile', 'wald']).optional(),
  event: value.optional(),
  weights: z.string().optional(),
  where: z.string().optional(),
});

const range = { typical: z.number(), mean: z.number(), sd: z.number(), min: z.number(), max: z.number() };
const summary = z.discriminatedUnion('kind', [
  z.object({ name: z.string(), kind: z.literal('range'), ...range }),
  z.object({ name: z.string(), kind: z.literal('levels'), typical: value, values: z.array(value).min(1) }),
]);

const distribution = z.discriminatedUnion('family', [
  z.object({ family: z.literal('flat') }),
  z.object({ family: z.literal('normal'), location: z.number(), scale: positive }),
  z.object({ family: z.literal('student_t'), df: positive, location: z.number(), scale: positive }),
]);

const common = {
  format: z.literal(FORMAT),
  version: z.literal(1),
  checksum: z.string().describe('Of all the other fields, so that a changed digit is noticed'),
  formula: z.string(),
  n: count,
  dropped: count,
  trials: positive,
  events: z.number().nonnegative(),
  options,
  outcome,
  encoding,
  summaries: z.array(summary).describe('Typical value and range or levels of each predictor'),
  warnings: z.array(z.object({ code: z.string(), message: z.string() })),
};

export const bayes = z.object({
  ...common,
  method: z.literal('bayes'),
  prior: z.object({ distributions: z.array(distribution), centres: numbers.nullable() }),
  sampling: z.object({ sampler: z.enum(samplers), divergences: count, attempts: count }),
  convergence: z.array(z.object({ rhat: anyNumber, essBulk: anyNumber, essTail: anyNumber })),
  draws: z.array(packed).describe('For each coefficient, its chains one after another'),
});

export const classical = z.object({
  ...common,
  method: z.enum(['mle', 'firth']),
  estimates: z.array(z.number().nullable()),
  logLikelihood: z.number(),
  deviance: z.number(),
  profileLimits: z.array(z.array(z.number().nullable()).length(2)).nullable(),
  relations: z
    .array(z.object({ columns: z.array(count), weights: numbers, size: z.number().nonnegative() }))
    .describe('For each aliased column, a combination of columns that was zero in every training row'),
  covarianceRoot: z.array(packed).describe("The rows of a matrix R with R R' the covariance"),
});

export const schema = z.discriminatedUnion('method', [bayes, classical]);
