import * as z from 'zod';
import { limits } from '../../runtime/limits.ts';
import { levelOption, seedOption } from '../../runtime/options.ts';

const value = z.union([z.number(), z.string(), z.boolean()]);
const points = z.int().min(2).max(limits.gridPoints);
const scale = z
  .enum(['probability', 'linear', 'outcome'])
  .default('probability')
  .describe('What to predict: the probability, the linear predictor, or simulated 0/1 outcomes');
const groups = z
  .enum(['own', 'new', 'typical'])
  .describe("With group terms: each row's own group, a new one from the groups' distribution, or one with no effect");
const ownGroups = groups.default('own');
const intervals = {
  level: levelOption.optional(),
  interval: z
    .enum(['central', 'hdi', 'wald'])
    .optional()
    .describe('Kind of interval: central (default) or hdi for bayes; wald for mle and firth'),
};

export const scenarioOption = z.record(z.string(), value).describe('Values of predictors; the rest are typical');

export const predictOptions = z.strictObject({
  scale,
  ...intervals,
  groups: ownGroups,
  seed: seedOption,
  average: z.boolean().default(false).describe("Give the rows' average probability, in place of one for each"),
  weights: z
    .string()
    .optional()
    .describe('A column of weights for the average, such as population counts; by default any sampling weights'),
  within: z.string().optional().describe('A column whose subgroups each get an average'),
  where: z.string().optional().describe('A condition on the rows to average, as in a fit'),
});

export const predictDrawsOptions = z.strictObject({
  scale,
  draws: z
    .int()
    .min(1)
    .max(limits.drawsPerChain)
    .optional()
    .describe('Most draws for each row; by default the whole posterior, or 4,000 for mle and firth'),
  groups: ownGroups,
  seed: seedOption,
});

export const gridOptions = z.strictObject({
  vary: z.array(z.string()).default([]).describe('Predictors to take over their range, or through their levels'),
  at: z
    .record(z.string(), z.union([value, z.array(value).min(1)]))
    .optional()
    .describe('A value, or a list of values, for some predictors; the rest are typical'),
  points: points.default(25).describe('Number of values across the range of a varied predictor'),
});

export const differenceOptions = z.strictObject({ ...intervals, groups: ownGroups });

export const curveOptions = z.strictObject({
  by: z
    .union([z.string(), z.literal(false)])
    .optional()
    .describe('A second predictor, with a curve for each of its values; by default the one that it interacts with'),
  predictor: z.string().optional().describe('The predictor along the axis; by default the first numeric one'),
  at: scenarioOption.optional(),
  points: points.default(101).describe('Number of points along the curve'),
  curves: z.int().min(0).max(200).default(20).describe('Number of curves drawn from the uncertainty of the fit'),
  observed: z
    .enum(['outcomes', 'shares'])
    .optional()
    .describe('Show the data as single outcomes, or as shares in bins, the default for counts and overlaid levels'),
  groups: groups
    .optional()
    .describe('With group terms: own, new or typical. By default typical, unless at names a group'),
  maxObserved: z.int().min(0).max(100_000).default(2000).describe('Most observed outcomes to show'),
  ...intervals,
  seed: seedOption,
});

export const latentOptions = z.strictObject({
  at: scenarioOption.optional(),
  points: points.default(201).describe('Number of points along the density'),
});

/** A value for each of some predictors, by name. */
export type Scenario = Readonly<z.input<typeof scenarioOption>>;
export type PredictorValue = z.input<typeof value>;
export type GroupChoice = z.output<typeof groups>;
export type Scale = z.output<typeof scale>;
export type PredictOptions = z.input<typeof predictOptions>;
export type PredictDrawsOptions = z.input<typeof predictDrawsOptions>;
export type GridOptions = z.input<typeof gridOptions>;
export type DifferenceOptions = z.input<typeof differenceOptions>;
export type CurveOptions = z.input<typeof curveOptions>;
export type LatentOptions = z.input<typeof latentOptions>;
