import type { Model } from '../../fit/types.ts';
import type { Observations } from '../../model/observations.ts';
import { closing, LINK_WORK } from '../../numeric/kernel/workspace.ts';
import { type Plan, spreadRows } from '../../runtime/plan.ts';
import { ObservationDraws } from './observation-draws.ts';

/** The multiply-adds of one observation under all of a model's draws. */
export function observationWork(model: Model): number {
  const draws = model.method === 'bayes' ? model.draws[0].length : 1;
  return 1000 + draws * (model.encoding.columns.length + LINK_WORK);
}

/** Each observation's log predictive density under the model as it was fitted. */
export function* logPredictives(model: Model, observations: Observations): Plan<number[]> {
  const blocks = yield* spreadRows('scoring', observations.weights.length, observationWork(model), (start, end) =>
    closing(new ObservationDraws(model, observations), (draws) =>
      Array.from({ length: end - start }, (_, i) => draws.logPredictive(start + i)),
    ),
  );
  return blocks.flat();
}
