import * as z from 'zod';
import { listTexts } from '../../data/similar-text.ts';
import { checkModel } from '../../fit/check-model.ts';
import { variationNames } from '../../fit/multilevel/setup.ts';
import type { BayesModel, Model } from '../../fit/types.ts';
import { hasIntercept } from '../../formula/terms/design.ts';
import type { Convergence } from '../../inference/diagnostics/convergence.ts';
import { targetColumns } from '../../model/choose-prior.ts';
import type { Distribution } from '../../model/prior.ts';
import { criticalValue } from '../../numeric/distributions.ts';
import { moved } from '../../numeric/matrix.ts';
import { Sorter } from '../../numeric/sorter.ts';
import { evenlySpaced } from '../../numeric/spacing.ts';
import { mean } from '../../numeric/statistics.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { limits } from '../../runtime/limits.ts';
import { parseOptions } from '../../runtime/options.ts';
import { type DensityCurve, densityGrid, GRID_POINTS, kernelDensity, priorDensityAt, UNBOUNDED } from './density.ts';
import { findGroupQuantity } from './group-quantity.ts';

/** The options of `inspectDraws`. */
export const inspectOptions = z.strictObject({
  coefficient: z
    .string()
    .optional()
    .describe("The coefficient to show, by default the first slope; or as in 'sd((Intercept) | g)'"),
  tracePoints: z.int().min(2).max(limits.drawsPerChain).default(1000).describe('Most draws of each chain in the trace'),
});
export type InspectOptions = z.input<typeof inspectOptions>;

export interface DrawInspection extends Convergence {
  readonly name: string;
  /** The posterior mean and central interval. */
  readonly estimate: number;
  readonly lower: number;
  readonly upper: number;
  readonly level: number;
  /** Every `thinning`-th draw of each chain, and their numbers from 1. */
  readonly trace: {
    readonly thinning: number;
    readonly draw: readonly number[];
    readonly chains: readonly (readonly number[])[];
  };
  /**
   * Each chain's count of draws in equal bins of rank among all draws. Independent draws of chains that agree would
   * give `expected`, and about `level` of the counts between `lower` and `upper`.
   */
  readonly ranks: Readonly<Record<'expected' | 'lower' | 'upper', number>> & {
    readonly edges: readonly number[];
    readonly chains: readonly (readonly number[])[];
  };
  /** Of all draws, and of each chain at the same `x`. */
  readonly density: DensityCurve & { readonly chains: readonly (readonly number[])[] };
  /** Null for the sds, correlations and effects of group terms, whose priors are for other columns than those written. */
  readonly priorAgainstPosterior: {
    /** True for an intercept whose prior is at the means of the predictors. Both curves are then of that quantity. */
    readonly centered: boolean;
    readonly distribution: Distribution;
    /** Null for a flat prior. Its `x` covers the prior's body, and includes all of the posterior's. */
    readonly prior: DensityCurve | null;
    readonly posterior: DensityCurve;
  } | null;
}

const RANK_BINS = 20;
const PRIOR_SCALES = 3.5;

function findCoefficient({ encoding: { columns, groups } }: Model, name: string | undefined): number {
  if (name === undefined) return +(hasIntercept(columns) && columns.length > 1);
  const matches = targetColumns(columns, name);
  if (matches.length === 1) return matches[0];
  const names = columns.map((column) => column.name);
  const known = listTexts(
    matches.length > 0 ? matches.map((j) => names[j]) : [...names, ...groups.flatMap(variationNames)],
  );
  throw new ExpitError('invalid-option', `"${name}" is not one coefficient. Choose from ${known}.`);
}

/** Vehtari, Gelman, Simpson, Carpenter and Bürkner (2021). Ties share their mid-rank. */
function rankCounts(draws: Float64Array, chains: number, level: number): DrawInspection['ranks'] {
  const { sorted, order } = new Sorter(draws.length).sort(draws);
  const length = draws.length / chains;
  const counts = Array.from({ length: chains }, () => new Array<number>(RANK_BINS).fill(0));
  for (let first = 0, end = 0; first < sorted.length; first = end) {
    while (sorted[end] === sorted[first]) end++;
    const bin = Math.floor((RANK_BINS * (first + end)) / (2 * sorted.length));
    for (let i = first; i < end; i++) counts[Math.floor(order[i] / length)][bin]++;
  }
  const expected = length / RANK_BINS;
  // A bin's draws are dealt among the chains, so a count is hypergeometric.
  const reach = criticalValue(level) * Math.sqrt(expected * (1 - 1 / RANK_BINS) * (1 - 1 / chains));
  const edges = evenlySpaced(0, draws.length, RANK_BINS + 1);
  return { edges, chains: counts, expected, lower: Math.max(0, expected - reach), upper: expected + reach };
}

function priorAgainstPosterior(
  { prior, draws }: BayesModel,
  j: number,
  own: DensityCurve,
): DrawInspection['priorAgainstPosterior'] {
  const centres = j === 0 && draws.length > 1 ? prior.centres : null;
  let posterior = own;
  if (centres) {
    const values = draws.reduce((total, column, k) => moved(total, column, centres[k]));
    const grid = densityGrid(values.toSorted());
    posterior = { x: grid.x, density: kernelDensity(values, grid) };
  }
  const distribution = prior.distributions[j];
  const common = { centered: centres !== null, distribution, posterior };
  if (distribution.family === 'flat') return { ...common, prior: null };
  const { location, scale } = distribution;
  const body = evenlySpaced(location - PRIOR_SCALES * scale, location + PRIOR_SCALES * scale, GRID_POINTS);
  const x = [...body, ...posterior.x].sort((a, b) => a - b);
  return { ...common, prior: { x, density: x.map((value) => priorDensityAt(distribution, value)) } };
}

/**
 * The numbers behind one coefficient's trace, rank and density plots, and its prior beside its posterior.
 * @example
 * inspectDraws(both, { coefficient: 'arsenic' }).ranks.chains; // 4 chains of 20 counts, each near 50
 */
export function inspectDraws(model: Model, options?: InspectOptions): DrawInspection {
  checkModel(model);
  const { coefficient, tracePoints } = parseOptions(inspectOptions, options);
  if (model.method !== 'bayes') {
    throw new ExpitError('unsupported', `The method ${model.method} makes no draws to show. Use the method bayes.`);
  }
  const ofGroups = coefficient === undefined ? null : findGroupQuantity(model, coefficient);
  const j = ofGroups ? -1 : findCoefficient(model, coefficient);
  const { name, draws, convergence, bounds } = ofGroups ?? {
    name: model.encoding.columns[j].name,
    draws: model.draws[j],
    convergence: model.convergence[j],
    bounds: UNBOUNDED,
  };
  const { chains: count, level } = model.options;
  const length = draws.length / count;
  const chains = Array.from({ length: count }, (_, chain) => draws.subarray(chain * length, (chain + 1) * length));
  const thinning = Math.ceil(length / tracePoints);
  const shown = Array.from({ length: Math.ceil(length / thinning) }, (_, i) => i * thinning + 1);
  const sorter = new Sorter(draws.length);
  const [lower, upper] = sorter.centralInterval(draws, level);
  const grid = densityGrid(sorter.sort(draws).sorted, bounds);
  const whole = { x: grid.x, density: kernelDensity(draws, grid) };
  return {
    name,
    estimate: mean(draws),
    lower,
    upper,
    level,
    ...convergence,
    trace: { thinning, draw: shown, chains: chains.map((chain) => shown.map((draw) => chain[draw - 1])) },
    ranks: rankCounts(draws, count, level),
    density: { ...whole, chains: chains.map((chain) => kernelDensity(chain, grid)) },
    priorAgainstPosterior: ofGroups ? null : priorAgainstPosterior(model, j, whole),
  };
}
