import { trainingOf } from '../../fit/training.ts';
import type { Fit } from '../../fit/types.ts';
import { collapse } from '../../model/observations.ts';
import { sum } from '../../numeric/statistics.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { checkLimit, limits } from '../../runtime/limits.ts';
import { parseOptions } from '../../runtime/options.ts';
import type { Plan } from '../../runtime/plan.ts';
import { dealFolds } from './folds.ts';
import { clusteredTrials } from './grouping.ts';
import type { HeldOut } from './held-out.ts';
import { kFold } from './k-fold.ts';
import { exactLoo, psisLoo } from './leave-one-out.ts';
import { type LooOptions, looOptions } from './options.ts';

/** A classical fit has no draws to reweight, so it is refitted: for each trial up to this many, and in folds past that or with group terms. */
const MAX_DEFAULT_EXACT_TRIALS = 1000;
const DEFAULT_FOLDS = 10;

const needsFolds = ({ method, trials, multilevel }: Fit): boolean =>
  method !== 'bayes' && (trials > MAX_DEFAULT_EXACT_TRIALS || multilevel !== undefined);

/** Scores each trial of some fits of the same rows without it, all by one scheme, and on the first one's seed. */
export function* crossValidate(fits: readonly Fit[], options?: LooOptions): Plan<HeldOut[]> {
  const { folds, exact, maxRefits, holdOut } = parseOptions(looOptions, options);
  if (exact && folds) throw new ExpitError('invalid-option', 'Choose either exact or folds, not both.');
  const [first] = fits;
  trainingOf(first, 'cross-validation');
  // Where only some of the fits know how the rows were sampled, that holds for all.
  const each = fits.map((fit) => clusteredTrials(fit, holdOut, fits));
  const trials = each.find(({ clusters }) => clusters) ?? each.find(({ design }) => design) ?? each[0];
  let count = folds;
  if (trials.clusters || trials.design) {
    const units = trials.clusters?.count ?? sum(trials.counts);
    count ??= exact ? units : Math.min(units, DEFAULT_FOLDS);
  } else if (!exact && fits.some(needsFolds)) count ??= DEFAULT_FOLDS;
  checkLimit(count ?? 0, limits.folds, 'rows or groups to leave out one at a time', 'Use folds instead.');
  const dealt = count && dealFolds(trials, count, first.options.seed);
  const results: HeldOut[] = [];
  for (const fit of fits) {
    const rows = collapse(fit.training);
    if (dealt) results.push(yield* kFold(fit, rows, dealt));
    else if (exact || fit.method !== 'bayes') results.push(yield* exactLoo(fit, rows, trials));
    else results.push(yield* psisLoo(fit, rows, trials, maxRefits));
  }
  return results;
}
