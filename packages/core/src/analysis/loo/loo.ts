import { rowPlace } from '../../data/table.ts';
import { listed } from '../../fit/notices.ts';
import { trainingOf } from '../../fit/training.ts';
import type { Fit } from '../../fit/types.ts';
import { collapse } from '../../model/observations.ts';
import { ExpitError, type Warning } from '../../runtime/errors.ts';
import { parseOptions } from '../../runtime/options.ts';
import { type Plan, runPlan } from '../../runtime/plan.ts';
import { cellTrials, type HeldOut, totalOverTrials } from './held-out.ts';
import { type Influence, influenceOf } from './influence.ts';
import { kFold } from './k-fold.ts';
import { exactLoo, psisLoo } from './leave-one-out.ts';
import { type LooOptions, looOptions } from './options.ts';
import { paretoThreshold } from './psis.ts';

/** A row whose Pareto k is over the threshold. */
export interface InfluentialRow {
  /** The data row, from 1, and for a text file its line. */
  readonly row: number;
  readonly line?: number;
  readonly paretoK: number;
  readonly elpd: number;
  readonly refitted: boolean;
}

export interface Loo
  extends Pick<Fit, 'formula' | 'n' | 'dropped' | 'trials'>,
    Pick<HeldOut, 'method' | 'folds' | 'refits' | 'refitError'> {
  readonly event: string;
  /** The expected log predictive density, its standard error, and the effective number of parameters. */
  readonly elpd: number;
  readonly se: number;
  readonly pLoo: number;
  /** For each row used: its data row from 1, its part of `elpd`, and its Pareto k (none unless the method is psis). */
  readonly rows: readonly number[];
  readonly pointwise: readonly number[];
  readonly paretoK: readonly number[];
  readonly influence: Influence;
  readonly threshold: number | null;
  /** Highest k first. */
  readonly influential: readonly InfluentialRow[];
  readonly warnings: readonly Warning[];
}

/** A classical fit has no draws to reweight, so it is refitted: for each trial up to this many, and past it in folds. */
const MAX_DEFAULT_EXACT_TRIALS = 1000;
const DEFAULT_FOLDS = 10;

/** The number of folds that the fits must share if some cannot afford to leave out one trial at a time. */
export const foldsNeeded = (fits: readonly Fit[]): number | undefined =>
  fits.some(({ method, trials }) => method !== 'bayes' && trials > MAX_DEFAULT_EXACT_TRIALS)
    ? DEFAULT_FOLDS
    : undefined;

export function crossValidate(fit: Fit, options?: LooOptions): Plan<HeldOut> {
  const { folds, exact, maxRefits } = parseOptions(looOptions, options);
  if (exact && folds) throw new ExpitError('invalid-option', 'Choose either exact or folds, not both.');
  const rows = collapse(trainingOf(fit, 'cross-validation'));
  if (exact) return exactLoo(fit, rows);
  const count = folds ?? foldsNeeded([fit]);
  if (count) return kFold(fit, rows, count);
  return fit.method === 'bayes' ? psisLoo(fit, rows, maxRefits) : exactLoo(fit, rows);
}

function looWarnings(fit: Fit, influential: readonly InfluentialRow[]): Warning[] {
  const warnings: Warning[] = [];
  const left = influential.filter(({ refitted }) => !refitted).map(({ row }) => row);
  if (left.length > 0) {
    const finding = `Pareto k is too high for ${left.length > 1 ? 'rows' : 'row'} ${listed(left)}, and the budget of refits is spent`;
    warnings.push({
      code: 'high-pareto-k',
      message: `${finding}, so the elpd may be too high. Allow more refits, or use folds.`,
    });
  }
  if (fit.trials > fit.n) {
    const message = `The ${fit.n} rows hold ${fit.trials} trials. Cross-validation holds out single trials, not whole rows.`;
    warnings.push({ code: 'held-out-trials', message });
  }
  return warnings;
}

/** Sums held-out densities up by row and over all. The fit's own warnings come first. */
export function describeHeldOut(fit: Fit, heldOut: HeldOut): Omit<Loo, 'influence'> {
  const { formula, n, dropped, training } = fit;
  const { method, folds, refits, refitError, elpd: cells, paretoK: cellK, isRefitted } = heldOut;
  const trials = cellTrials(training);
  const parts = heldOut.parts ?? { logDensities: cells, trials };
  const { total: elpd, se } = totalOverTrials(parts.logDensities, parts.trials);
  const threshold = cellK && fit.method === 'bayes' ? paretoThreshold(fit.draws[0].length) : null;
  const [rows, pointwise, paretoK]: number[][] = [[], [], []];
  const influential: InfluentialRow[] = [];
  for (let index = 0; index < n; index++) {
    const [other, event] = [2 * index, 2 * index + 1];
    rows.push(rowPlace(training.table, index).row);
    pointwise.push(trials[other] * cells[other] + trials[event] * cells[event]);
    if (!cellK || threshold === null) continue;
    const used = [other, event].filter((cell) => trials[cell] > 0);
    paretoK.push(Math.max(...used.map((cell) => cellK[cell])));
    if (paretoK[index] <= threshold) continue;
    const refitted = used.every((cell) => cellK[cell] <= threshold || isRefitted[cell] === 1);
    influential.push({ ...rowPlace(training.table, index), paretoK: paretoK[index], elpd: pointwise[index], refitted });
  }
  influential.sort((a, b) => b.paretoK - a.paretoK || a.row - b.row);
  return {
    formula,
    event: fit.outcome.event,
    n,
    dropped,
    trials: fit.trials,
    method,
    folds,
    elpd,
    se,
    pLoo: totalOverTrials(heldOut.lpd, trials).total - elpd,
    refits,
    refitError,
    threshold,
    influential,
    warnings: [...fit.warnings, ...heldOut.warnings, ...looWarnings(fit, influential)],
    rows,
    pointwise,
    paretoK,
  };
}

export function* looPlan(fit: Fit, options?: LooOptions): Plan<Loo> {
  const heldOut = yield* crossValidate(fit, options);
  return { ...describeHeldOut(fit, heldOut), influence: influenceOf(fit, heldOut) };
}

/**
 * How well a fit predicts rows that it has not seen, by leave-one-out or K-fold cross-validation.
 * @example
 * loo(both).elpd; // -1968.5
 * loo(both, { folds: 10 });
 */
export function loo(fit: Fit, options?: LooOptions): Loo {
  return runPlan(looPlan(fit, options));
}
