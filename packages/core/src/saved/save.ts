import { relationsOf } from '../analysis/predict/estimable.ts';
import { predictorSummaries } from '../analysis/predict/typical.ts';
import { checkModel } from '../fit/check-model.ts';
import type { Model } from '../fit/types.ts';
import { savedModelSchema, VERSION } from './format.ts';
import { packGroupDraws, packGroupEstimates } from './multilevel.ts';
import { checksumOf, pack, packConvergence } from './packing.ts';
import { FORMAT } from './version-1.ts';

function packedFields(model: Model): object {
  if (model.method === 'bayes') {
    return {
      draws: model.draws.map((draws) => pack(draws)),
      convergence: model.convergence.map(packConvergence),
      multilevel: model.multilevel && packGroupDraws(model.multilevel),
    };
  }
  return {
    covarianceRoot: model.covarianceRoot.map((row) => pack(row)),
    relations: relationsOf(model),
    multilevel: model.multilevel && packGroupEstimates(model.multilevel),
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
