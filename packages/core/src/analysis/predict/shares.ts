import { findColumn } from '../../data/find-column.ts';
import { gather, type Table } from '../../data/table.ts';
import type { Training } from '../../fit/types.ts';
import { criticalValue } from '../../numeric/distributions.ts';
import { totalsBy } from '../../numeric/partitions.ts';
import { sum } from '../../numeric/statistics.ts';
import { multiplied } from '../../numeric/vectors.ts';
import { degreesOf, trialsOf } from '../loo/trials.ts';
import { binsAlong, shareLimits } from '../score/bins.ts';
import { ranksOf, tally } from '../score/ranking.ts';
import type { PredictorSummary } from './typical.ts';

/** The share of events among the trials with one level of a predictor, or in one bin of it, with its Wilson interval. */
export interface ObservedShare {
  /** The predictor's mean in the bin; for one with levels, an index into its `values`. */
  readonly x: number;
  /** The index of the overlaid curve whose rows these are, or null for all rows. */
  readonly curve: number | null;
  readonly trials: number;
  /** Like its limits, it follows any sampling weights and clusters. */
  readonly observed: number;
  readonly lower: number;
  readonly upper: number;
}

/** A predictor's value in each row: for one with levels, an index into its `values`. NaN where it has none. */
export function placesOf(table: Table, summary: PredictorSummary): Float64Array {
  const column = findColumn(table, summary.name);
  if (column.kind === 'categorical') return Float64Array.from(column.codes, (code) => (code < 0 ? Number.NaN : code));
  if (summary.kind === 'range') return column.values;
  const levelOf = new Map(summary.values.map((value, level) => [+value, level]));
  return column.values.map((value) => levelOf.get(value) ?? levelOf.get(+value.toPrecision(15)) ?? Number.NaN);
}

const MOST_BINS = 12;
/** Counts come at a few doses or ages, and each keeps its own share if there are no more than this. */
const MOST_VALUES = 40;
const FEWEST_TRIALS = 15;

/** The observed shares along a predictor, apart for each level of any `second` one. */
export function observedShares(
  training: Training,
  along: PredictorSummary,
  second: PredictorSummary | null,
  level: number,
): ObservedShare[] {
  const trials = trialsOf(training);
  const places = gather(placesOf(training.table, along), trials.rowOf);
  const curves = second?.kind === 'levels' ? second.values.length : 1;
  const curveOf = second?.kind === 'levels' ? gather(placesOf(training.table, second), trials.rowOf) : null;
  // A formula may make use of a missing value, as is.na() does. Such trials go to a last bin, which is not shown.
  const isKnown = (i: number): boolean => Number.isFinite(places[i] + (curveOf?.[i] ?? 0));
  const known = places.map((place, i) => (isKnown(i) ? place : 0));
  const weights = trials.weights.map((weight, i) => (isKnown(i) ? weight : 0));
  const ranking = tally(ranksOf(known, 0), { ...trials, weights });
  const affordable = Math.max(1, Math.floor(sum(trials.counts) / curves / FEWEST_TRIALS));
  const distinct = ranking.values.length;
  const keepsValues = along.kind === 'levels' || distinct <= Math.min(MOST_VALUES, affordable);
  const bins = binsAlong(ranking, keepsValues ? distinct : Math.min(MOST_BINS, affordable));
  const count = bins.count * curves;
  const binOf = bins.binOf.map((bin, i) => (isKnown(i) ? bin + bins.count * (curveOf?.[i] ?? 0) : count));
  const [sizes, totals, events, moments] = [
    trials.counts,
    weights,
    multiplied(weights, trials.outcomes),
    multiplied(weights, known),
  ].map((values) => totalsBy(binOf, values, count + 1));
  const limitsOf = shareLimits(trials, { binOf, count: count + 1 }, criticalValue(level, degreesOf(trials)));
  return [...totals.keys()]
    .filter((k) => totals[k] > 0)
    .map((k) => {
      const observed = events[k] / totals[k];
      return {
        x: keepsValues ? ranking.values[k % bins.count] : moments[k] / totals[k],
        curve: curveOf && Math.floor(k / bins.count),
        trials: sizes[k],
        observed,
        ...limitsOf(k, { trials: totals[k], observed }),
      };
    });
}
