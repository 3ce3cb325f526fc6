import { ExpitError } from '../runtime/errors.ts';
import { checkModel } from './check-model.ts';
import type { Fit, Model, Training } from './types.ts';

/** A fit's training rows. `purpose` completes "which ... needs", for the refusal of a saved model. */
export function trainingOf(model: Model | Fit, purpose: string): Training {
  checkModel(model);
  if ('training' in model) return model.training;
  throw new ExpitError(
    'unsupported',
    `A saved model holds no training rows, which ${purpose} needs. Fit it again from the data.`,
  );
}
