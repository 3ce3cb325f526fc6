// Version 2 of the saved file, as what it adds to version 1. Once released it is as fixed as that one, so it too
// spells out its fields and borrows nothing from the library's own schemas. `migrate.ts` fills in what old files lack.

import * as z from 'zod';
import type { RowFilter } from '../data/table.ts';
import type { Design } from '../fit/design/types.ts';
import type {
  Encoding,
  GroupingFactor,
  GroupTerm,
  OutcomeEncoding,
  Predictor,
  VariableEncoding,
} from '../formula/terms/encoding.ts';
import type { Fields } from './checks.ts';
import { classicalGroupsSchema, posteriorGroupsSchema } from './multilevel-format.ts';
import * as v1 from './version-1.ts';

export const VERSION = 2;

const { count, numbers, texts } = v1;

const predictor = z.object({ ...v1.predictor.shape } satisfies Fields<Predictor>);

const variable = z.object({
  expression: z.string(),
  levels: texts.optional(),
  width: count.optional(),
} satisfies Fields<VariableEncoding>);

const groupingFactor = z.object({
  expression: z.string(),
  levels: texts,
  levelValues: numbers.optional(),
  ofGroup: z.array(count),
} satisfies Fields<GroupingFactor>);

const groupTerm = z.object({
  group: z.string(),
  levels: texts,
  factors: z.array(groupingFactor),
  variable: count,
  columns: v1.encoding.shape.columns,
} satisfies Fields<GroupTerm>);

const encoding = z.object({
  ...v1.encoding.shape,
  predictors: z.array(predictor),
  variables: z.array(variable),
  groups: z.array(groupTerm),
} satisfies Fields<Encoding>);

const outcome = z.object({ ...v1.outcome.shape } satisfies Fields<OutcomeEncoding>);

const options = z.object({
  ...v1.options.shape,
  missing: z.array(z.string()).optional(),
  samplingWeights: z.string().optional(),
  cluster: z.string().optional(),
  strata: z.string().optional(),
  robust: z.boolean().optional(),
  priorSd: z.string().optional(),
  integration: z.enum(['quadrature', 'laplace']).optional(),
});

const filter = z.object({
  where: z.string(),
  excluded: count.nullable(),
  undecided: count.nullable(),
} satisfies Fields<RowFilter>);

const common = { version: z.literal(VERSION), filter: filter.optional(), options, outcome, encoding };

const sampling = z.object({
  ...v1.bayes.shape.sampling.shape,
  sampler: z.enum([...v1.bayes.shape.sampling.shape.sampler.options, 'scale-mixture']),
});

const bayes = z.object({
  ...v1.bayes.shape,
  ...common,
  sampling,
  noVariance: z.array(count).optional().describe('The coefficients whose posterior has no variance'),
  multilevel: posteriorGroupsSchema.optional(),
});

const design = z.object({
  samplingWeights: z.string().nullable(),
  cluster: z.string().nullable(),
  strata: z.string().nullable(),
  clusterCount: count,
  stratumCount: count,
  df: z.int().positive(),
  share: z.number().min(0).max(1),
} satisfies Fields<Design>);

const classical = z.object({
  ...v1.classical.shape,
  ...common,
  design: design.optional(),
  ratioStatistics: z.array(z.number().nonnegative().nullable()).optional(),
  multilevel: classicalGroupsSchema.optional(),
});

/**
 * The shape of the JSON that `saveModel` writes. `loadModel` also opens earlier versions, and checks that the parts agree.
 * @example
 * savedModelSchema.parse(JSON.parse(saveModel(both))).version; // 2
 */
export const savedModelSchema = z.discriminatedUnion('method', [bayes, classical]);

export type SavedModel = z.output<typeof savedModelSchema>;
