import * as z from 'zod';
import type { Data } from '../../data/table.ts';
import { declareData } from '../../fit/declare.ts';
import { fitPlan } from '../../fit/fit.ts';
import { type FitSettings, fitOptions } from '../../fit/options.ts';
import { fitSettings } from '../../fit/settings.ts';
import { type Summary, summary } from '../../fit/summary.ts';
import type { Fit } from '../../fit/types.ts';
import type { Encoding } from '../../formula/terms/encoding.ts';
import { type ErrorCode, ExpitError } from '../../runtime/errors.ts';
import { parseOptions, pickOptions } from '../../runtime/options.ts';
import { type Plan, runPlan } from '../../runtime/plan.ts';
import { comparePlan, fitFormulasPlan } from '../compare/compare.ts';
import type { Comparison } from '../compare/types.ts';
import { effectsPlan } from '../effects/effects.ts';
import type { Effects } from '../effects/types.ts';
import { type GroupInspection, inspectGroupsPlan } from '../groups/inspect-groups.ts';
import { looOptions } from '../loo/options.ts';
import type { FittedCurve } from '../predict/curve.ts';
import type { Scenario } from '../predict/options.ts';
import { referenceOption } from '../ratios/curves.ts';
import { checkOptions, checkPlan } from '../score/check.ts';
import type { Check } from '../score/types.ts';
import { tablePlan } from '../table/table.ts';
import type { RatioTable } from '../table/types.ts';
import { binnedCurves, shareReferences } from './curves.ts';
import { accountForRows, type RowAccount } from './row-account.ts';

const scoringOptions = checkOptions.omit({ level: true, against: true, bins: true });

export const analyseOptions = z.strictObject({
  ...fitOptions.shape,
  reference: referenceOption,
  ...scoringOptions.shape,
});

export type AnalyseOptions = z.input<typeof analyseOptions>;

/** A part that this model or data does not allow, and why. */
export interface Omission {
  readonly omitted: string;
}

export interface ModelAnalysis {
  readonly summary: Summary;
  readonly encoding: Encoding;
  /** Null unless the link is logit. */
  readonly table: RatioTable | Omission | null;
  readonly effects: Effects | Omission;
  readonly curves: readonly FittedCurve[] | Omission;
  /** Null without group terms. */
  readonly groups: GroupInspection | Omission | null;
  readonly check: Check | Omission;
}

/** All that a report says. It is plain data, and holds no rows. */
export interface WholeAnalysis {
  /** The options as they were given, and those of the fits with the defaults filled in. */
  readonly options: AnalyseOptions;
  readonly settings: FitSettings;
  readonly rows: RowAccount;
  readonly models: readonly ModelAnalysis[];
  /** Null for one formula. */
  readonly comparison: Comparison | Omission | null;
}

/** These say that a part has no answer. Any other error is the caller's to mend, and ends the analysis. */
const NO_ANSWER: readonly ErrorCode[] = ['unsupported', 'separation', 'no-convergence'];

function* orOmission<Result>(plan: Plan<Result>): Plan<Result | Omission> {
  try {
    return yield* plan;
  } catch (error) {
    if (error instanceof ExpitError && NO_ANSWER.includes(error.code)) return { omitted: error.message };
    throw error;
  }
}

function* analyseFit(fit: Fit, options: AnalyseOptions, reference: Scenario): Plan<ModelAnalysis> {
  return {
    summary: summary(fit),
    encoding: fit.encoding,
    table: fit.options.link === 'logit' ? yield* orOmission(tablePlan(fit, { reference })) : null,
    effects: yield* orOmission(effectsPlan(fit, { reference })),
    curves: yield* orOmission(binnedCurves(fit)),
    groups: fit.multilevel ? yield* orOmission(inspectGroupsPlan(fit)) : null,
    check: yield* orOmission(checkPlan(fit, pickOptions(scoringOptions, options))),
  };
}

export function* analysePlan(
  formulas: string | readonly string[],
  data: Data,
  options: AnalyseOptions = {},
): Plan<WholeAnalysis> {
  parseOptions(analyseOptions, options);
  const given = pickOptions(fitOptions, options);
  const settings = fitSettings(given);
  const table = declareData(data, settings);
  const list = [formulas].flat();
  const fits = list.length === 1 ? [yield* fitPlan(list[0], table, given)] : yield* fitFormulasPlan(list, table, given);
  const named = Object.fromEntries(fits.map((fit, k) => [`Model ${k + 1}`, fit]));
  const comparison = fits.length > 1 ? yield* orOmission(comparePlan(named, pickOptions(looOptions, options))) : null;
  const models: ModelAnalysis[] = [];
  const references = shareReferences(fits, options.reference);
  for (const [k, fit] of fits.entries()) models.push(yield* analyseFit(fit, options, references[k]));
  return {
    // Codes that were declared when the data was read are needed to repeat the analysis.
    options: table.missing ? { ...options, missing: [...table.missing] } : options,
    settings,
    rows: accountForRows(list, table, settings, fits[0].n),
    models,
    comparison,
  };
}

/**
 * Fits one or several formulas to the same rows, and works out all that `expit report` says of them.
 * @example
 * analyse('switch ~ dist100 + arsenic', wells, { folds: 10 }).rows.used; // 3020
 */
export function analyse(formulas: string | readonly string[], data: Data, options?: AnalyseOptions): WholeAnalysis {
  return runPlan(analysePlan(formulas, data, options));
}
