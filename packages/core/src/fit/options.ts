import * as z from 'zod';
import { samplingOptions } from '../inference/options.ts';
import { links } from '../numeric/kernel/links.ts';
import { intervalOption, levelOption } from '../runtime/options.ts';

export const fitOptions = z.strictObject({
  method: z
    .enum(['bayes', 'mle', 'firth'])
    .default('bayes')
    .describe('How to estimate the coefficients; a design implies mle'),
  link: z.enum(links).default('logit').describe('Link function'),
  prior: z
    .union([z.string(), z.array(z.string())])
    .optional()
    .describe("Prior for all slopes, as 'normal(0, 1)' or 'flat', or for one, as 'income=student_t(3, 0, 1)'"),
  priorIntercept: z.string().optional().describe("Prior for the intercept, as 'normal(0, 5)'"),
  priorSd: z.string().optional().describe("Prior for the sds of group terms, by default 'exponential(1)'"),
  center: z.boolean().default(true).describe("Put the intercept's prior at the means of the predictors, not at zero"),
  ...samplingOptions.shape,
  integration: z
    .enum(['quadrature', 'laplace'])
    .optional()
    .describe('How mle integrates over group effects: by default quadrature for one varying intercept'),
  level: levelOption.default(0.95),
  interval: intervalOption.optional(),
  event: z
    .union([z.string(), z.number(), z.boolean()])
    .optional()
    .describe('The value of the outcome whose probability is modelled'),
  weights: z.string().optional().describe('Column that says how many times each row occurs'),
  samplingWeights: z.string().optional().describe("Column of a survey's weights, on any scale"),
  cluster: z.string().optional().describe('Column of clusters, whose rows need not be independent'),
  strata: z.string().optional().describe('Column of the strata within which a survey drew its clusters'),
  robust: z.boolean().optional().describe('Robust (sandwich) standard errors, with each row as a cluster'),
  missing: z
    .union([z.string(), z.number(), z.array(z.union([z.string(), z.number()]))])
    .optional()
    .describe("Codes that stand for missing values, as '-99,9999' in all columns or 'age=98,99' in one"),
  where: z.string().optional().describe("Use only the rows that meet a condition, as 'age >= 18'"),
});

export type FitOptions = z.input<typeof fitOptions>;
/** Fit options with the defaults filled in. */
export type FitSettings = z.output<typeof fitOptions>;
export type Method = FitSettings['method'];
