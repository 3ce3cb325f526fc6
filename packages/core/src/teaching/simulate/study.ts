import * as z from 'zod';
import type { Table } from '../../data/table.ts';
import { fitPlan } from '../../fit/fit.ts';
import { type FitOptions, fitOptions } from '../../fit/options.ts';
import { summary } from '../../fit/summary.ts';
import { FIT_WORK } from '../../model/working-model.ts';
import { LINK_WORK } from '../../numeric/kernel/workspace.ts';
import { deriveSeed } from '../../numeric/random.ts';
import { sum } from '../../numeric/statistics.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { checkLimit, limits } from '../../runtime/limits.ts';
import { parseOptions } from '../../runtime/options.ts';
import { type Plan, runPlan, spread } from '../../runtime/plan.ts';
import { measurePerformance, type Performance, type Replicate } from './performance.ts';
import { drawData, predictorNames, truthShape } from './simulate.ts';

/** The options of `simulateStudy`. */
export const studyOptions = z.strictObject({
  sizes: z.array(z.int().min(2)).min(1).max(limits.studySizes).default([10, 100, 1000]).describe('Sample sizes to try'),
  replicates: z.int().min(1).max(limits.replicates).default(200).describe('Data sets of each size'),
  ...truthShape,
  prior: z.string().default('normal(0.5, 0.5)').describe('Prior for the slopes of the Bayesian fits'),
  priorIntercept: fitOptions.shape.priorIntercept,
  draws: fitOptions.shape.draws.default(500).describe('Posterior draws of each Bayesian fit'),
  level: fitOptions.shape.level,
});
export type StudyOptions = z.input<typeof studyOptions>;
type StudySettings = z.output<typeof studyOptions>;

const methods = ['mle', 'bayes'] as const;

/** How one method did for one coefficient at one sample size. */
export interface StudyResult extends Performance {
  readonly name: string;
  readonly truth: number;
  readonly n: number;
  readonly method: (typeof methods)[number];
  /** The share of data sets for which the estimate does not exist. The other measures leave those out. */
  readonly noEstimate: number;
}

/** A study's settings and results. Intervals are profile likelihood for mle, and central for bayes. */
export interface Study extends Readonly<StudySettings> {
  /** By coefficient with the intercept first, then by size, then mle and bayes. */
  readonly results: readonly StudyResult[];
}

/** Each coefficient's estimate, or null where the data give none. */
function estimate(formula: string, table: Table, options: FitOptions): Replicate[] | null {
  try {
    const found = summary(runPlan(fitPlan(formula, table, options))).coefficients;
    const estimates = found.flatMap(({ estimate, lower, upper }) =>
      estimate === null ? [] : { estimate, lower, upper },
    );
    return estimates.length === found.length ? estimates : null;
  } catch (error) {
    if (error instanceof ExpitError && ['separation', 'improper-posterior', 'no-convergence'].includes(error.code))
      return null;
    throw error;
  }
}

function runReplicate(
  settings: StudySettings,
  n: number,
  replicate: number,
): Record<StudyResult['method'], Replicate[] | null> {
  const { link, level, prior, priorIntercept, draws } = settings;
  const [dataSeed, seed] = [0, 1].map((use) => deriveSeed(settings.seed, n, replicate, use));
  const { formula, data } = drawData({ ...settings, n, seed: dataSeed });
  const columns = Object.entries(data).map(([name, values]) => ({
    name,
    kind: 'numeric' as const,
    values: new Float64Array(values),
  }));
  const table = { rowCount: n, columns };
  return {
    mle: estimate(formula, table, { method: 'mle', link, level }),
    bayes: estimate(formula, table, { link, level, prior, priorIntercept, chains: 1, draws, seed }),
  };
}

export function* simulateStudyPlan(options?: StudyOptions): Plan<Study> {
  const settings = parseOptions(studyOptions, options);
  const { sizes, replicates, intercept, slopes, draws, level } = settings;
  const truths = [intercept, ...slopes];
  const values = replicates * sum(sizes) * truths.length;
  checkLimit(values, limits.studyValues, 'simulated values in the study', 'Ask for fewer replicates or smaller sizes.');
  // An item is one data set of every size, so that the items take equally long.
  const runs = yield* spread({
    stage: 'simulating',
    count: replicates,
    work: draws * values * LINK_WORK + (methods.length * FIT_WORK + 3000 * draws) * replicates * sizes.length,
    run: (replicate) => sizes.map((n) => runReplicate(settings, n, replicate)),
  });
  const results = ['(Intercept)', ...predictorNames(slopes)].flatMap((name, j) =>
    sizes.flatMap((n, size) =>
      methods.map((method): StudyResult => {
        const found = runs.map((run) => run[size][method]?.[j] ?? null);
        const noEstimate = found.filter((one) => one === null).length / replicates;
        return { name, truth: truths[j], n, method, noEstimate, ...measurePerformance(found, truths[j], level) };
      }),
    ),
  );
  return { ...settings, results };
}

/**
 * Fits many simulated data sets of each size by maximum likelihood and with a prior, and measures how each does.
 * @example
 * simulateStudy().results.filter(({ name }) => name === 'x'); // bias, rmse, coverage and noEstimate at each size
 */
export function simulateStudy(options?: StudyOptions): Study {
  return runPlan(simulateStudyPlan(options));
}
