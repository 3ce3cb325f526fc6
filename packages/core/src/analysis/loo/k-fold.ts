import { gather } from '../../data/table.ts';
import type { Fit } from '../../fit/types.ts';
import { takeFrameRows } from '../../formula/terms/design.ts';
import type { CollapsedRows } from '../../model/observations.ts';
import { membersOf, totalsBy } from '../../numeric/partitions.ts';
import type { Warning } from '../../runtime/errors.ts';
import { listed } from '../../runtime/lists.ts';
import { type Plan, runPlan } from '../../runtime/plan.ts';
import type { Folds } from './folds.ts';
import { forecastRows, logDensitiesOf } from './forecast.ts';
import { unseenAsNew } from './grouping.ts';
import { type HeldOut, unsoundRefitWarnings } from './held-out.ts';
import { lostCoefficients, observationsOf, spreadRefits, without } from './refit.ts';

function lostWarnings(byFold: readonly (readonly string[])[]): Warning[] {
  const count = byFold.filter((lost) => lost.length > 0).length;
  if (count === 0) return [];
  const cause = `In ${count} of ${byFold.length} folds the rows left gave no estimate of ${listed([...new Set(byFold.flat())])}`;
  const message = `${cause}, as when all of a level is held out. It was taken as zero there. Merge rare levels, or use a group term.`;
  return [{ code: 'lost-coefficients', message }];
}

export function* kFold(fit: Fit, rows: CollapsedRows, { count, trials, foldOf }: Folds): Plan<HeldOut> {
  const { frame } = fit.training;
  const observationOf = observationsOf(rows, trials);
  const members = membersOf(foldOf, count);
  const results = yield* spreadRefits(fit, rows, { stage: 'refitting', count }, (fold, refitter) => {
    const entries = members[fold];
    const kept = trials.weights.slice();
    for (const entry of entries) kept[entry] = 0;
    const weights = totalsBy(observationOf, kept, rows.weights.length);
    const { model, isSound } = without(
      () => `fold ${fold + 1} of ${count}`,
      () => refitter.refit(weights, fold),
    );
    const left = unseenAsNew(fit, rows.frame, weights, takeFrameRows(frame, gather(trials.rowOf, entries)));
    return { isSound, lost: lostCoefficients(fit, model), ...runPlan(forecastRows(model, left)) };
  });
  const logOdds = new Float64Array(foldOf.length);
  for (const [fold, entries] of members.entries()) {
    for (let k = 0; k < entries.length; k++) logOdds[entries[k]] = results[fold].values[k];
  }
  const fitted = yield* forecastRows(fit, frame);
  return {
    method: 'kfold',
    folds: count,
    trials,
    foldOf,
    elpd: logDensitiesOf(logOdds, trials.outcomes),
    lpd: logDensitiesOf(gather(fitted.values, trials.rowOf), trials.outcomes),
    pareto: null,
    refits: count,
    refitError: 0,
    isApproximate: [fitted, ...results].some(({ isApproximate }) => isApproximate),
    warnings: [...unsoundRefitWarnings(results), ...lostWarnings(results.map(({ lost }) => lost))],
  };
}
