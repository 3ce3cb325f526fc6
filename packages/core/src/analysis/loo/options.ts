import * as z from 'zod';
import { limits } from '../../runtime/limits.ts';

export const looOptions = z.strictObject({
  folds: z
    .int()
    .min(2)
    .max(limits.folds)
    .optional()
    .describe('Cross-validate over this many folds, not one row at a time'),
  holdOut: z
    .string()
    .optional()
    .describe('Column whose groups of rows are kept whole when rows are left out or resampled'),
  exact: z.boolean().default(false).describe('Refit the model for every row, or group, left out'),
  maxRefits: z.int().min(0).max(limits.refits).default(20).describe('Most rows with a high Pareto k to refit exactly'),
});

export type LooOptions = z.input<typeof looOptions>;
