import type { Data } from '../data/table.ts';
import { prepareModel } from '../formula/prepare.ts';
import type { DesignColumn } from '../formula/terms/design.ts';
import { parsePriors } from '../model/choose-prior.ts';
import { sum } from '../numeric/statistics.ts';
import { checkLimit, limits } from '../runtime/limits.ts';
import { type Plan, runPlan } from '../runtime/plan.ts';
import { declareData } from './declare.ts';
import { loneClusterWarnings } from './design/lone-clusters.ts';
import { sampleRows } from './design/sampled-rows.ts';
import { dispersionWarnings } from './dispersion.ts';
import { estimatePlan } from './estimate.ts';
import type { FitOptions } from './options.ts';
import { filterOf } from './row-counts.ts';
import { fitSettings } from './settings.ts';
import { labelColumns } from './training.ts';
import type { BayesModel, ClassicalModel, Fit } from './types.ts';

/** `otherColumns` are those of models fitted alongside, which a prior may name without being an error here. */
export function* fitPlan(
  formulaText: string,
  data: Data,
  given: FitOptions = {},
  otherColumns: readonly DesignColumn[] = [],
): Plan<Fit> {
  const settings = fitSettings(given);
  const declared = declareData(data, settings);
  // Codes that were declared when the data was read are remembered too.
  const options = declared.missing ? { ...settings, missing: [...declared.missing] } : settings;
  const { method, weights, where } = options;
  // A prior that cannot be read is refused before any work on the data.
  parsePriors(options.prior, options.priorIntercept);
  const prepared = prepareModel(formulaText, declared, { event: options.event?.toString(), weights, where });
  const { formula, encoding, outcome, dropped, table, frame, yes, no } = prepared;
  if (method === 'bayes') {
    const cells = options.chains * options.draws * encoding.columns.length;
    checkLimit(cells, limits.drawCells, 'draws times coefficients', 'Ask for fewer draws or chains.');
  }
  const sampled = sampleRows(prepared, declared);
  const training = { table, frame, yes, no, ...sampled, labels: labelColumns(declared) };
  const events = sum(yes);
  const common = {
    formula,
    options,
    encoding,
    outcome,
    n: table.rowCount,
    dropped,
    ...filterOf(table),
    trials: events + sum(no),
    events,
    training,
  };
  const found = yield* estimatePlan(common, prepared.weights, otherColumns);
  return {
    ...found,
    warnings: [
      ...prepared.warnings,
      ...dispersionWarnings(found, prepared.weights),
      ...loneClusterWarnings(found),
      ...found.warnings,
    ],
  };
}

type ClassicalChoice =
  | { method: 'mle' | 'firth' }
  | { samplingWeights: string }
  | { cluster: string }
  | { strata: string }
  | { robust: true };

/**
 * Fits a logistic regression: by default the Bayesian posterior under a weakly informative prior.
 * @example
 * const both = fit('switch ~ dist100 + arsenic', wells);
 * const classical = fit('switch ~ dist100', wells, { method: 'mle' });
 */
export function fit(formula: string, data: Data, options: FitOptions & ClassicalChoice): Fit<ClassicalModel>;
export function fit(formula: string, data: Data, options?: FitOptions & { method?: 'bayes' }): Fit<BayesModel>;
export function fit(formula: string, data: Data, options?: FitOptions): Fit;
export function fit(formula: string, data: Data, options?: FitOptions): Fit {
  return runPlan(fitPlan(formula, data, options));
}
