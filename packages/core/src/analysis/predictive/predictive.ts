import type { Model } from '../../fit/types.ts';
import { ClassicalPredictive } from './classical.ts';
import { ClassicalGroupsPredictive } from './classical-groups.ts';
import { groupDraws } from './group-draws.ts';
import { PosteriorPredictive } from './posterior.ts';
import type { Predictive } from './types.ts';

/** The one place where predictions ask which method made a model. */
export function predictiveOf(model: Model): Predictive {
  if (model.method !== 'bayes')
    return model.multilevel ? new ClassicalGroupsPredictive(model, model.multilevel) : new ClassicalPredictive(model);
  const { encoding, options, draws, multilevel } = model;
  const terms = multilevel?.terms.map(({ effects, root }, t) => ({ term: encoding.groups[t], effects, root }));
  const groups = terms && groupDraws(terms, draws[0].length, options.seed);
  return new PosteriorPredictive({ columns: encoding.columns, link: options.link, coefficients: draws, groups });
}
