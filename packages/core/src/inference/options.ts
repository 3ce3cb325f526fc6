import * as z from 'zod';
import { limits } from '../runtime/limits.ts';
import { seedOption } from '../runtime/options.ts';

export const samplingOptions = z.strictObject({
  sampler: z
    .enum(['auto', 'nuts', 'split-hmc', 'subsampling', 'laplace'])
    .default('auto')
    .describe('How to draw from the posterior; all but laplace are exact'),
  chains: z.int().min(1).max(limits.chains).default(4).describe('Number of chains'),
  draws: z.int().min(20).max(limits.drawsPerChain).default(1000).describe('Draws kept from each chain'),
  seed: seedOption,
});

export type SamplingSettings = z.output<typeof samplingOptions>;
export type SamplerOption = SamplingSettings['sampler'];
