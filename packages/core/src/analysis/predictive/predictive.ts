import type { Model } from '../../fit/types.ts';
import { ClassicalPredictive } from './classical.ts';
import { PosteriorPredictive } from './posterior.ts';
import type { Predictive } from './types.ts';

/** The one place where predictions ask which method made a model. */
export function predictiveOf(model: Model): Predictive {
  if (model.method !== 'bayes') return new ClassicalPredictive(model);
  return predictiveUnder(model, model.draws);
}

/** A model under other draws of its coefficients, such as a refit's. A classical refit is one draw. */
export function predictiveUnder({ encoding, options }: Model, coefficients: readonly Float64Array[]): Predictive {
  return new PosteriorPredictive({ columns: encoding.columns, link: options.link, coefficients });
}
