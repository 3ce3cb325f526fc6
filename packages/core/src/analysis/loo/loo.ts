import { rowPlace } from '../../data/table.ts';
import type { Design } from '../../fit/design/types.ts';
import { rowCounts } from '../../fit/row-counts.ts';
import type { Fit } from '../../fit/types.ts';
import { dot } from '../../numeric/matrix.ts';
import { totalsBy } from '../../numeric/partitions.ts';
import { multiplied, toNumbers } from '../../numeric/vectors.ts';
import type { Warning } from '../../runtime/errors.ts';
import { listedRows } from '../../runtime/lists.ts';
import { type Plan, runPlan } from '../../runtime/plan.ts';
import { crossValidate } from './cross-validate.ts';
import { ownGroupings } from './grouping.ts';
import type { HeldOut } from './held-out.ts';
import { type Influence, influenceOf } from './influence.ts';
import type { LooOptions } from './options.ts';
import { totalOver } from './trials.ts';

/** A row whose Pareto k is over the threshold. */
export interface InfluentialRow {
  /** The data row, from 1, and for a text file its line. */
  readonly row: number;
  readonly line?: number;
  readonly paretoK: number;
  readonly elpd: number;
  readonly refitted: boolean;
}

/** How rows were left out. */
export interface CrossValidation extends Pick<HeldOut, 'method' | 'folds' | 'refits'> {
  /** The column whose groups were kept whole, if any. Standard errors are then over those groups. */
  readonly holdOut: string | null;
  /** A multilevel model's groupings in which a row that is left out keeps its own group's effect. */
  readonly ownGroups: readonly string[];
}

/** What a comparison or a check needs of a cross-validation. */
export interface LooTotals extends CrossValidation, Pick<HeldOut, 'refitError'> {
  /** Whether some rows took the large-data path. Their Pareto k is given as 0. */
  readonly approximate: boolean;
  /** The expected log predictive density, its standard error, and the effective number of parameters. */
  readonly elpd: number;
  readonly se: number;
  readonly pLoo: number;
  /** Highest k first. */
  readonly influential: readonly InfluentialRow[];
  /** The fit's own come first. */
  readonly warnings: readonly Warning[];
}

export interface Loo extends Pick<Fit, 'formula' | 'n' | 'dropped' | 'filter' | 'trials'>, LooTotals {
  readonly event: string;
  readonly design?: Design;
  /** For each row used: its data row from 1, its part of `elpd`, and its Pareto k (none unless the method is psis). */
  readonly rows: readonly number[];
  readonly pointwise: readonly number[];
  readonly paretoK: readonly number[];
  readonly threshold: number | null;
  readonly influence: Influence;
}

function looWarnings(fit: Fit, { trials }: HeldOut, influential: readonly InfluentialRow[]): Warning[] {
  const warnings: Warning[] = [];
  const left = influential.filter(({ refitted }) => !refitted).map(({ row }) => row);
  if (left.length > 0) {
    const finding = `Pareto k is too high for ${listedRows(left)}, and the budget of refits is spent`;
    warnings.push({
      code: 'high-pareto-k',
      message: `${finding}, so the elpd may be too high. Allow more refits, or use folds.`,
    });
  }
  if (fit.trials > fit.n && !trials.clusters) {
    const message = `The ${fit.n} rows hold ${fit.trials} trials. Cross-validation holds out single trials, not whole rows.`;
    warnings.push({ code: 'held-out-trials', message });
  }
  return warnings;
}

const pointwiseOf = ({ n }: Fit, { trials, elpd }: HeldOut): Float64Array =>
  totalsBy(trials.rowOf, multiplied(trials.weights, elpd), n);

function influentialRows(fit: Fit, heldOut: HeldOut): InfluentialRow[] {
  const { pareto, trials } = heldOut;
  const found = new Map<number, InfluentialRow>();
  let pointwise: Float64Array | undefined;
  for (let entry = 0; pareto && entry < pareto.k.length; entry++) {
    if (pareto.k[entry] <= pareto.threshold) continue;
    const row = trials.rowOf[entry];
    pointwise ??= pointwiseOf(fit, heldOut);
    found.set(row, {
      ...rowPlace(fit.training.table, row),
      paretoK: Math.max(pareto.k[entry], found.get(row)?.paretoK ?? 0),
      elpd: pointwise[row],
      refitted: pareto.isRefitted[entry] === 1 && found.get(row)?.refitted !== false,
    });
  }
  return [...found.values()].sort((a, b) => b.paretoK - a.paretoK || a.row - b.row);
}

export function looTotals(fit: Fit, heldOut: HeldOut): LooTotals {
  const { method, folds, refits, refitError, isApproximate, trials } = heldOut;
  const { total: elpd, se } = totalOver(trials, heldOut.elpd);
  const influential = influentialRows(fit, heldOut);
  return {
    method,
    folds,
    holdOut: trials.clusters?.name ?? null,
    ownGroups: ownGroupings(fit, trials.clusters),
    elpd,
    se,
    pLoo: dot(trials.weights, heldOut.lpd) - elpd,
    refits,
    refitError,
    approximate: isApproximate,
    influential,
    warnings: [...fit.warnings, ...heldOut.warnings, ...looWarnings(fit, heldOut, influential)],
  };
}

/** Each row's highest Pareto k. */
function paretoByRow({ n }: Fit, { trials: { rowOf }, pareto }: HeldOut): number[] {
  if (!pareto) return [];
  const highest = new Float64Array(n).fill(Number.NEGATIVE_INFINITY);
  for (let i = 0; i < rowOf.length; i++) highest[rowOf[i]] = Math.max(highest[rowOf[i]], pareto.k[i]);
  return toNumbers(highest);
}

export function* looPlan(fit: Fit, options?: LooOptions): Plan<Loo> {
  const [heldOut] = yield* crossValidate([fit], options);
  const { formula, n, training } = fit;
  return {
    formula,
    event: fit.outcome.event,
    ...(fit.design && { design: fit.design }),
    ...rowCounts(fit),
    ...looTotals(fit, heldOut),
    threshold: heldOut.pareto?.threshold ?? null,
    rows: toNumbers(training.table.sourceRows ?? new Int32Array(n).map((_, index) => index + 1)),
    pointwise: toNumbers(pointwiseOf(fit, heldOut)),
    paretoK: paretoByRow(fit, heldOut),
    influence: yield* influenceOf(fit, heldOut),
  };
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
