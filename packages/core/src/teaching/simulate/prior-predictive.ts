// Gabry, Simpson, Vehtari, Betancourt and Gelman (2019), "Visualization in Bayesian workflow".

import * as z from 'zod';
import { type ModelDraws, RowCursor } from '../../analysis/predictive/row-cursor.ts';
import { declareMissing } from '../../data/missing/declare-missing.ts';
import type { Data } from '../../data/table.ts';
import type { VariationLabel } from '../../fit/multilevel/summary.ts';
import { fitOptions } from '../../fit/options.ts';
import { filterOf } from '../../fit/row-counts.ts';
import type { BayesSummary } from '../../fit/summary.ts';
import { prepareModel } from '../../formula/prepare.ts';
import { choosePrior, parsePriors, parseSdPrior } from '../../model/choose-prior.ts';
import { type CountedRows, collapse } from '../../model/observations.ts';
import { toPatterns } from '../../model/patterns.ts';
import { openModel } from '../../model/working-model.ts';
import { closing, LINK_WORK } from '../../numeric/kernel/workspace.ts';
import { moved } from '../../numeric/matrix.ts';
import { Random } from '../../numeric/random.ts';
import { Sorter } from '../../numeric/sorter.ts';
import { quantile, sum } from '../../numeric/statistics.ts';
import { binomial } from '../../numeric/variates.ts';
import { checkLimit, limits } from '../../runtime/limits.ts';
import { parseOptions } from '../../runtime/options.ts';
import { type Plan, runPlan, spreadRows } from '../../runtime/plan.ts';
import { drawPrior } from './prior-draws.ts';
import { drawGroupPrior, inNewGroups } from './prior-groups.ts';

/** The options of `priorPredictive`. */
export const priorPredictiveOptions = z.strictObject({
  ...fitOptions.pick({
    link: true,
    prior: true,
    priorIntercept: true,
    priorSd: true,
    center: true,
    seed: true,
    level: true,
    event: true,
    weights: true,
    missing: true,
    where: true,
  }).shape,
  draws: fitOptions.shape.draws.describe('Draws from the prior'),
});
export type PriorPredictiveOptions = z.input<typeof priorPredictiveOptions>;

/** Draws with their median and central interval. A Cauchy prior has no mean. */
export interface PriorDraws extends Readonly<Record<'median' | 'lower' | 'upper', number>> {
  readonly draws: readonly number[];
}

/** Equal bins from 0 to 1, each with the share of the values that lie in it. */
export type ShareHistogram = readonly Readonly<Record<'from' | 'to' | 'share', number>>[];

export interface PriorPredictive
  extends Pick<
    BayesSummary,
    | 'formula'
    | 'link'
    | 'outcome'
    | 'event'
    | 'n'
    | 'dropped'
    | 'filter'
    | 'trials'
    | 'level'
    | 'priors'
    | 'centered'
    | 'warnings'
  > {
  readonly coefficients: readonly (PriorDraws & { readonly name: string })[];
  /** With group terms: their sds and correlations, and the sds' prior. */
  readonly variation?: readonly (PriorDraws & VariationLabel)[];
  readonly sdPrior?: BayesSummary['sdPrior'];
  /** The share of events in the data, and in one simulated data set for each draw. */
  readonly observedShare: number;
  readonly simulatedShare: PriorDraws & { readonly histogram: ShareHistogram };
  /** The event's probability over all trials and draws. */
  readonly probabilities: ShareHistogram;
}

const BINS = 20;
const binOf = (share: number): number => Math.min(BINS - 1, (share * BINS) | 0);

function toHistogram(counts: Float64Array): ShareHistogram {
  const total = sum(counts);
  return Array.from(counts, (count, bin) => ({ from: bin / BINS, to: (bin + 1) / BINS, share: count / total }));
}

function describeDraws(draws: Float64Array, level: number): PriorDraws {
  const { sorted } = new Sorter(draws.length).sort(draws);
  const [median, lower, upper] = [0.5, (1 - level) / 2, (1 + level) / 2].map((share) => quantile(sorted, share));
  return { median, lower, upper, draws: [...draws] };
}

/** The events simulated under each draw, and the trials in each bin of probability. */
function simulateBlock(
  model: ModelDraws,
  rows: CountedRows,
  start: number,
  end: number,
  random: Random,
): Float64Array[] {
  const events = new Float64Array(model.coefficients[0].length);
  const counts = new Float64Array(BINS);
  closing(new RowCursor(model, rows.frame), (cursor) => {
    for (let i = start; i < end; i++) {
      const probabilities = cursor.values(i, 'probability');
      const trials = rows.yes[i] + rows.no[i];
      for (let draw = 0; draw < events.length; draw++) {
        events[draw] += binomial(random, trials, probabilities[draw]);
        counts[binOf(probabilities[draw])] += trials;
      }
    }
  });
  return [events, counts];
}

export function* priorPredictivePlan(
  formula: string,
  data: Data,
  options?: PriorPredictiveOptions,
): Plan<PriorPredictive> {
  const settings = parseOptions(priorPredictiveOptions, options);
  const { link, level, seed, draws: count } = settings;
  const written = parsePriors(settings.prior, settings.priorIntercept);
  const prepared = prepareModel(formula, declareMissing(data, settings.missing), {
    ...settings,
    event: settings.event?.toString(),
  });
  const { columns, groups: terms } = prepared.encoding;
  const varying = sum(terms.map((term) => term.columns.length ** 2));
  checkLimit(
    count * (columns.length + varying),
    limits.simulatedValues,
    'draws times coefficients',
    'Ask for fewer draws.',
  );
  const sdPrior = parseSdPrior(settings.priorSd);
  const observations = collapse(prepared);
  const prior = closing(openModel(columns, observations, link), (model) =>
    choosePrior(model, written, settings.center),
  );
  const draws = drawPrior(prior, columns, count, new Random(seed, 0));
  const grouped = terms.length > 0 ? drawGroupPrior(terms, observations, sdPrior, count, seed) : null;
  const model = { columns, link, coefficients: draws, groups: grouped?.groups };
  const rows = toPatterns({ ...prepared, frame: inNewGroups(prepared.frame, terms) });
  const blocks = yield* spreadRows(
    'simulating',
    rows.yes.length,
    count * (columns.length + 4 * varying + 2 * LINK_WORK),
    (start, end) => simulateBlock(model, rows, start, end, new Random(seed, 1, start)),
  );
  const [events, counts] = blocks.reduce((totals, block) => totals.map((total, part) => moved(total, block[part], 1)));
  const trials = sum(rows.yes) + sum(rows.no);
  const shares = events.map((total) => total / trials);
  const shareCounts = new Float64Array(BINS);
  for (const share of shares) shareCounts[binOf(share)]++;
  const { outcome, dropped, warnings } = prepared;
  return {
    formula: prepared.formula,
    link,
    outcome: outcome.expression,
    event: outcome.event,
    n: prepared.frame.rowCount,
    dropped,
    ...filterOf(prepared.table),
    trials,
    level,
    warnings,
    priors: columns.map(({ name }, j) => ({ name, ...prior.distributions[j] })),
    centered: prior.centres !== null,
    observedShare: sum(rows.yes) / trials,
    probabilities: toHistogram(counts),
    simulatedShare: { histogram: toHistogram(shareCounts), ...describeDraws(shares, level) },
    coefficients: columns.map(({ name }, j) => ({ name, ...describeDraws(draws[j], level) })),
    ...(grouped && {
      sdPrior,
      variation: grouped.variation.map((one) => ({ ...one, ...describeDraws(one.draws, level) })),
    }),
  };
}

/**
 * What a prior expects before it sees the outcomes: coefficients drawn from it, and outcomes simulated from them at
 * the data's predictors.
 * @example
 * priorPredictive('switch ~ dist100', wells, { prior: 'normal(0, 10)' }).probabilities; // piled up near 0 and 1
 */
export function priorPredictive(formula: string, data: Data, options?: PriorPredictiveOptions): PriorPredictive {
  return runPlan(priorPredictivePlan(formula, data, options));
}
