import * as z from 'zod';
import { findColumn } from '../../data/find-column.ts';
import { type Column, takeRows } from '../../data/table.ts';
import { checkModel } from '../../fit/check-model.ts';
import { listed } from '../../fit/notices.ts';
import { trainingOf } from '../../fit/training.ts';
import type { Fit } from '../../fit/types.ts';
import type { Warning } from '../../runtime/errors.ts';
import { parseOptions, summaryOptions } from '../../runtime/options.ts';
import { type Plan, runPlan } from '../../runtime/plan.ts';
import { completeScenario } from '../predict/grid.ts';
import { predictorSummaries, trialsOf } from '../predict/typical.ts';
import { about, chooseCoverage, summarise } from '../predict/uncertainty.ts';
import { readCoefficients } from './coefficients.ts';
import { settingsOf } from './contrasts.ts';
import { averageDifferences } from './differences.ts';
import { mergeRows, type Population } from './population.ts';
import { differentiate, type FrameDerivative } from './slope-terms.ts';
import { averageSlopes } from './slopes.ts';
import type { Effect, Effects } from './types.ts';

export const effectsOptions = z.strictObject({
  at: z
    .enum(['average', 'mean'])
    .default('average')
    .describe('Average the effects over the rows, or take them at the means and commonest levels'),
  ...summaryOptions.shape,
});
export type EffectsOptions = z.input<typeof effectsOptions>;

function populationOf(fit: Fit, at: Effects['at']): Population {
  const training = trainingOf(fit, 'an effect');
  const columns = fit.encoding.predictors.map(({ name }) => findColumn(training.table, name));
  const table = { rowCount: training.table.rowCount, columns };
  if (at === 'average') return mergeRows({ table, shares: trialsOf(training).map((trials) => trials / fit.trials) });
  const typical = takeRows(table, Int32Array.of(0)).columns.map((column, i): Column => {
    const value = predictorSummaries(fit)[i].typical;
    if (column.kind === 'categorical') return { ...column, codes: Int32Array.of(column.levels.indexOf(String(value))) };
    return { ...column, values: Float64Array.of(+value) };
  });
  return { table: { rowCount: 1, columns: typical }, shares: Float64Array.of(1) };
}

function hasSlope({ variables, offset }: FrameDerivative): boolean {
  const parts = [...variables, offset].filter((part) => part !== null);
  return parts.length > 0 && parts.every((part) => part.every(Number.isFinite));
}

function warnOf(code: string, terms: readonly string[], describe: (terms: string) => string): Warning[] {
  return terms.length > 0 ? [{ code, message: describe(listed(terms)) }] : [];
}

export function* effectsPlan(fit: Fit, options?: EffectsOptions): Plan<Effects> {
  checkModel(fit);
  const { at, ...asked } = parseOptions(effectsOptions, options);
  const coverage = chooseCoverage(fit, asked);
  const population = populationOf(fit, at);
  const predictors = predictorSummaries(fit).filter((_, i) => !fit.encoding.predictors[i].offsetOnly);
  const derivativeBy = differentiate(fit, population.table);
  const sloped = predictors
    .flatMap(({ name, kind }) => (kind === 'range' ? [{ name, ...derivativeBy(name) }] : []))
    .filter(hasSlope);
  const slopes = yield* averageSlopes(fit, population, sloped);
  const compared = predictors.filter(({ name }) => !sloped.some((one) => one.name === name));
  const settings = compared.map((predictor) => settingsOf(fit, predictor));
  const differences = yield* averageDifferences(fit, population, settings);

  const effects: Effect[] = [];
  const slopeless: string[] = [];
  for (const predictor of predictors) {
    const index = sloped.findIndex(({ name }) => name === predictor.name);
    if (predictor.kind === 'range' && index >= 0) {
      const { name: term, mean, sd, min, max } = predictor;
      const slope = summarise(fit, slopes[index], coverage);
      effects.push({ term, contrast: 'dY/dX', ...slope, kind: 'slope', spread: { mean, sd, min, max } });
      continue;
    }
    const place = compared.indexOf(predictor);
    const { term, labels } = settings[place];
    if (predictor.kind === 'range' && term === predictor.name) slopeless.push(term);
    for (const [k, change] of differences[place].entries()) {
      const [from, to] = [labels[0], labels[k + 1]];
      effects.push({
        term,
        contrast: `${to} - ${from}`,
        ...summarise(fit, change, coverage),
        kind: 'difference',
        from,
        to,
      });
    }
  }

  const unknown = effects
    .filter(({ estimate }) => estimate === null)
    .map(({ term, contrast }) => `${term} (${contrast})`);
  const jumping = sloped.filter(({ hasJumps }) => hasJumps).map(({ name }) => name);
  const remedy = 'Compare two scenarios for a difference of your choice.';
  const warnings = [
    ...warnOf(
      'not-estimable',
      unknown,
      (terms) =>
        `There is no estimate for ${terms}: it needs combinations of values for which the model has no prediction. Remove any redundant terms.`,
    ),
    ...warnOf(
      'no-slope',
      slopeless,
      (terms) => `There is no finite slope in ${terms}, so the ends of the range are compared. ${remedy}`,
    ),
    ...warnOf('jumps', jumping, (terms) => `The slope in ${terms} leaves out any jumps in the curve. ${remedy}`),
  ];
  const { n, dropped, trials } = fit;
  return {
    ...{ ...about(fit, warnings), n, dropped, trials, ...coverage },
    ...{ at, typical: completeScenario(fit), effects, ...readCoefficients(fit, asked) },
  };
}

/**
 * What each predictor means on the probability scale: the object that `expit effects --json` prints. A numeric
 * predictor gets its average slope, and any other its average differences from the reference level.
 * @example
 * effects(both).effects[0]; // { term: 'dist100', contrast: 'dY/dX', estimate: -0.2, se: 0.02, ... }
 * effects(both, { at: 'mean' });
 */
export function effects(fit: Fit, options?: EffectsOptions): Effects {
  return runPlan(effectsPlan(fit, options));
}
