import { aic, parameterCount } from '../../fit/summary.ts';
import type { ClassicalModel, Fit } from '../../fit/types.ts';
import { chiSquareTail } from '../../numeric/distributions.ts';
import { exp } from '../../numeric/elementary.ts';
import { moved } from '../../numeric/matrix.ts';
import { mean, sum } from '../../numeric/statistics.ts';
import type { Warning } from '../../runtime/errors.ts';
import type { Plan } from '../../runtime/plan.ts';
import { crossValidate } from '../loo/cross-validate.ts';
import { looTotals } from '../loo/loo.ts';
import type { LooOptions } from '../loo/options.ts';
import { totalOver } from '../loo/trials.ts';
import { integratedAlike } from './integration.ts';
import { isNested, sdCount } from './nesting.ts';
import { stackingWeights } from './stacking.ts';
import type { AicEntry, AicRanking, LooEntry, LooRanking, NamedFit, RatioTest, Standing } from './types.ts';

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

const TEST_LEVEL = 0.05;

/** A test decides where there is one that rejects. Otherwise the rules of thumb of Burnham and Anderson (2002, page 70). */
function aicStanding(excess: number, p: number | null): Standing {
  if (p !== null && p < TEST_LEVEL) return 'worse';
  if (excess <= 2) return 'similar';
  return excess > 10 ? 'worse' : 'unclear';
}

export function* rankByElpd(fits: readonly NamedFit[], options: LooOptions): Plan<LooRanking> {
  const heldOut = yield* crossValidate(
    fits.map(({ fit }) => fit),
    options,
  );
  const [{ trials }] = heldOut;
  const weights = stackingWeights(
    heldOut.map(({ elpd }) => elpd),
    trials.weights,
  );
  const ranked = fits
    .map(({ name, fit }, k) => ({
      name,
      formula: fit.formula,
      ...looTotals(fit, heldOut[k]),
      densities: heldOut[k].elpd,
      weight: weights[k],
    }))
    .sort((a, b) => b.elpd - a.elpd);
  const [best] = ranked;
  const models = ranked.map(({ name, formula, elpd, se, pLoo, refits, weight, densities }, rank): LooEntry => {
    const diffSe = totalOver(trials, moved(densities, best.densities, -1)).se;
    const elpdDiff = elpd - best.elpd;
    const standing = rank === 0 ? 'best' : elpdStanding(-elpdDiff, diffSe);
    return { name, formula, elpd, se, pLoo, elpdDiff, diffSe, weight, refits, standing };
  });
  return {
    criterion: 'elpd',
    method: ranked.every(({ method }) => method === best.method) ? best.method : 'psis-and-exact',
    folds: best.folds,
    holdOut: best.holdOut,
    ownGroups: [...new Set(ranked.flatMap(({ ownGroups }) => ownGroups))],
    approximate: ranked.some(({ approximate }) => approximate),
    models,
    warnings: mergeWarnings(ranked),
  };
}

interface NamedClassical extends NamedFit {
  readonly fit: Fit<ClassicalModel>;
}

/** The test of Wilks (1938), if both are maximum likelihood fits and the one is nested in the other. */
function ratioTest(smaller: NamedClassical, larger: NamedClassical): RatioTest | null {
  const df = parameterCount(larger.fit) - parameterCount(smaller.fit);
  if (smaller.fit.method !== 'mle' || larger.fit.method !== 'mle' || df <= 0 || !isNested(smaller.fit, larger.fit))
    return null;
  const statistic = Math.max(0, smaller.fit.deviance - larger.fit.deviance);
  // An sd of zero is on the edge of what is possible. The even mixture is exact for one such sd (Stram and Lee 1994),
  // and for more it errs towards a larger p (Kodde and Palm 1986).
  const atBoundary = sdCount(larger.fit) > sdCount(smaller.fit);
  const p = mean((atBoundary ? [df - 1, df] : [df]).map((degrees) => chiSquareTail(statistic, degrees)));
  return { smaller: smaller.name, larger: larger.name, statistic, df, p, atBoundary };
}

/** Tests each fit against the largest of those nested in it. */
function ratioTests(fits: readonly NamedClassical[]): RatioTest[] {
  const bySize = fits.toSorted((a, b) => parameterCount(a.fit) - parameterCount(b.fit));
  return bySize.flatMap((larger) => {
    for (const smaller of bySize.toReversed()) {
      const test = ratioTest(smaller, larger);
      if (test) return [test];
    }
    return [];
  });
}

export function rankByAic(given: readonly NamedClassical[]): AicRanking {
  const fits = integratedAlike(given.map(({ fit }) => fit)).map((fit, k) => ({ name: given[k].name, fit }));
  const ranked = fits.toSorted((a, b) => aic(a.fit) - aic(b.fit));
  const [best] = ranked;
  const excesses = ranked.map(({ fit }) => aic(fit) - aic(best.fit));
  const supports = excesses.map((excess) => exp(-excess / 2));
  const tests = ratioTests(fits);
  const models = ranked.map((named, rank): AicEntry => {
    const { name, fit } = named;
    const known = tests.find(({ smaller, larger }) => smaller === name && larger === best.name);
    const p = (known ?? ratioTest(named, best))?.p ?? null;
    return {
      name,
      formula: fit.formula,
      aic: aic(fit),
      aicDiff: excesses[rank],
      deviance: fit.deviance,
      parameters: parameterCount(fit),
      weight: supports[rank] / sum(supports),
      p,
      standing: rank === 0 ? 'best' : aicStanding(excesses[rank], p),
    };
  });
  const warnings = mergeWarnings(ranked.map(({ name, fit }) => ({ name, warnings: fit.warnings })));
  const byLaplace = fits.filter(({ fit }, k) => fit !== given[k].fit).map(({ name }) => name);
  return { criterion: 'aic', models, tests, byLaplace, warnings };
}
