import { relationsOf } from '../analysis/predict/estimable.ts';
import { predictorSummaries } from '../analysis/predict/typical.ts';
import { checkModel } from '../fit/check-model.ts';
import type { Model } from '../fit/types.ts';
import { savedModelSchema, VERSION } from './format.ts';
import { checksumOf, pack } from './packing.ts';
import { FORMAT } from './version-1.ts';

/** JSON has no NaN or infinity. */
const spelled = (value: number): number | string => (Number.isFinite(value) ? value : String(value));

function packedFields(model: Model): object {
  if (model.method !== 'bayes')
    return { covarianceRoot: model.covarianceRoot.map(pack), relations: relationsOf(model) };
  return {
    draws: model.draws.map(pack),
    convergence: model.convergence.map(({ rhat, essBulk, essTail }) => ({
      rhat: spelled(rhat),
      essBulk: spelled(essBulk),
      essTail: spelled(essTail),
    })),
  };
}

/**
 * A model as versioned JSON, with all that is needed to summarise it and predict, and no training rows.
 * @example
 * await writeFile('wells.json', saveModel(both));
 */
export function saveModel(model: Model): string {
  checkModel(model);
  const header = { format: FORMAT, version: VERSION, checksum: '' };
  const fields = { ...model, ...header, summaries: predictorSummaries(model), ...packedFields(model) };
  // The schema keeps only the fields that it lists, which leaves the training rows behind.
  const saved = savedModelSchema.parse(fields, { jitless: true });
  return `${JSON.stringify({ ...saved, checksum: checksumOf(saved) })}\n`;
}
