// The fields of version 2 that a model with group terms has. `fit/multilevel/types.ts` says what each means.

import * as z from 'zod';
import type {
  GroupEstimates,
  MultilevelEstimates,
  MultilevelPosterior,
  TermPosterior,
} from '../fit/multilevel/types.ts';
import type { Fields } from './checks.ts';
import { bayes, classical, count, numbers, packed, positive, texts } from './version-1.ts';

const common = {
  scalings: z.array(z.object({ centres: numbers, scales: z.array(positive) })),
  sizes: z.array(
    z.object({
      group: z.string(),
      count,
      smallest: z.number(),
      median: z.number(),
      largest: z.number(),
      nestedIn: texts,
    }),
  ),
};

export const posteriorGroupsSchema = z.object({
  ...common,
  sdPrior: z.discriminatedUnion('family', [
    z.object({ family: z.literal('exponential'), rate: positive }),
    z.object({ family: z.literal('normal'), location: z.number(), scale: positive }),
    z.object({ family: z.literal('student_t'), df: positive, location: z.number(), scale: positive }),
  ]),
  terms: z.array(
    z.object({
      effects: texts.describe(
        'For each level and then each column, its draws as little-endian 32-bit floats in base64',
      ),
      root: z.array(packed),
      variationConvergence: bayes.shape.convergence,
      effectConvergence: bayes.shape.convergence,
    } satisfies Fields<TermPosterior>),
  ),
} satisfies Fields<MultilevelPosterior>);

export const classicalGroupsSchema = z.object({
  ...common,
  nodes: count,
  conditional: z.object({ starts: z.array(count), rows: z.array(count), values: packed }),
  terms: z.array(
    z.object({
      root: packed,
      effects: packed,
      effectErrors: packed,
      rootChanges: z.array(packed),
      effectChanges: z.array(packed),
      first: count,
      stride: count,
      profileLimits: classical.shape.profileLimits,
    } satisfies Fields<GroupEstimates>),
  ),
} satisfies Fields<MultilevelEstimates>);
