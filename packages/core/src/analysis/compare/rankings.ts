import { aic, parameterCount } from '../../fit/summary.ts';
import type { ClassicalModel, Fit } from '../../fit/types.ts';
import { chiSquareTail } from '../../numeric/distributions.ts';
import { exp } from '../../numeric/elementary.ts';
import { moved } from '../../numeric/matrix.ts';
import { sum } from '../../numeric/statistics.ts';
import type { Warning } from '../../runtime/errors.ts';
import type { Plan } from '../../runtime/plan.ts';
import { type HeldOut, partsOf, totalOverTrials } from '../loo/held-out.ts';
import { crossValidate, describeHeldOut } from '../loo/loo.ts';
import type { LooOptions } from '../loo/options.ts';
import { isNested } from './nesting.ts';
import { stackingWeights } from './stacking.ts';
import type { AicRanking, LooRanking, NamedFit, RatioTest, Standing } from './types.ts';

/** A warning that every model has is given once; the others say whose they are. */
function mergeWarnings(models: readonly { name: string; warnings: readonly Warning[] }[]): Warning[] {
  const isShared = ({ message }: Warning): boolean =>
    models.every(({ warnings }) => warnings.some((other) => other.message === message));
  const own = models.flatMap(({ name, warnings }) =>
    warnings
      .filter((warning) => !isShared(warning))
      .map(({ code, message }) => ({ code, message: `${name}: ${message}` })),
  );
  return [...own, ...models[0].warnings.filter(isShared)];
}

/** A difference under 4 is small, and its standard error unreliable (Sivula, Magnusson, Matamoros and Vehtari 2025). */
function elpdStanding(shortfall: number, se: number): Standing {
  if (shortfall < 4) return 'similar';
  return shortfall > 2 * se ? 'worse' : 'unclear';
}

/** The rules of thumb of Burnham and Anderson (2002, page 70). */
function aicStanding(excess: number): Standing {
  if (excess <= 2) return 'similar';
  return excess > 10 ? 'worse' : 'unclear';
}

export function* rankByElpd(fits: readonly NamedFit[], options: LooOptions): Plan<LooRanking> {
  const heldOut: HeldOut[] = [];
  const { seed } = fits[0].fit.options;
  // One seed deals the folds of every model.
  for (const { fit } of fits)
    heldOut.push(yield* crossValidate({ ...fit, options: { ...fit.options, seed } }, options));
  const layout = heldOut.find(({ parts }) => parts)?.parts;
  const parts = heldOut.map((one) => partsOf(one, fits[0].fit.training, layout));
  const [{ trials }] = parts;
  const densities = parts.map(({ logDensities }) => logDensities);
  const weights = stackingWeights(densities, trials);
  const ranked = fits
    .map(({ name, fit }, k) => ({
      name,
      ...describeHeldOut(fit, heldOut[k]),
      cells: densities[k],
      weight: weights[k],
    }))
    .sort((a, b) => b.elpd - a.elpd);
  const models = ranked.map(({ name, formula, elpd, se, pLoo, refits, weight, cells }, rank) => {
    const diffSe = totalOverTrials(moved(cells, ranked[0].cells, -1), trials).se;
    const elpdDiff = elpd - ranked[0].elpd;
    const standing = rank === 0 ? 'best' : elpdStanding(-elpdDiff, diffSe);
    return { name, formula, elpd, se, pLoo, elpdDiff, diffSe, weight, refits, standing };
  });
  return {
    criterion: 'elpd',
    method: heldOut[0].method,
    folds: heldOut[0].folds,
    models,
    warnings: mergeWarnings(ranked),
  };
}

interface NamedClassical extends NamedFit {
  readonly fit: Fit<ClassicalModel>;
}

/** Tests each maximum likelihood fit against the largest of those nested in it (Wilks 1938). */
function ratioTests(fits: readonly NamedClassical[]): RatioTest[] {
  const bySize = fits
    .filter(({ fit }) => fit.method === 'mle')
    .sort((a, b) => parameterCount(a.fit) - parameterCount(b.fit));
  return bySize.flatMap((larger) => {
    const smaller = bySize.findLast(
      ({ fit }) => parameterCount(fit) < parameterCount(larger.fit) && isNested(fit, larger.fit),
    );
    if (!smaller) return [];
    const statistic = Math.max(0, smaller.fit.deviance - larger.fit.deviance);
    const df = parameterCount(larger.fit) - parameterCount(smaller.fit);
    return { smaller: smaller.name, larger: larger.name, statistic, df, p: chiSquareTail(statistic, df) };
  });
}

export function rankByAic(fits: readonly NamedClassical[]): AicRanking {
  const ranked = fits.toSorted((a, b) => aic(a.fit) - aic(b.fit));
  const excesses = ranked.map(({ fit }) => aic(fit) - aic(ranked[0].fit));
  const supports = excesses.map((excess) => exp(-excess / 2));
  const models = ranked.map(({ name, fit }, rank) => ({
    name,
    formula: fit.formula,
    aic: aic(fit),
    aicDiff: excesses[rank],
    deviance: fit.deviance,
    parameters: parameterCount(fit),
    weight: supports[rank] / sum(supports),
    standing: rank === 0 ? 'best' : aicStanding(excesses[rank]),
  }));
  const warnings = mergeWarnings(ranked.map(({ name, fit }) => ({ name, warnings: fit.warnings })));
  return { criterion: 'aic', models, tests: ratioTests(fits), warnings };
}
