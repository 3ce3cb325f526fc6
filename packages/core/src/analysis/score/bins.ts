import { gather } from '../../data/table.ts';
import type { Frame } from '../../formula/terms/design.ts';
import { distinctRows } from '../../model/distinct-rows.ts';
import { log } from '../../numeric/elementary.ts';
import { moved } from '../../numeric/matrix.ts';
import { membersOf, totalsBy } from '../../numeric/partitions.ts';
import { sum } from '../../numeric/statistics.ts';
import { multiplied } from '../../numeric/vectors.ts';
import { isSimple, type Trials, totalOver } from '../loo/trials.ts';
import { type Forecasts, forecastsOf, takeForecasts } from './forecasts.ts';
import type { Ranking } from './ranking.ts';
import type { Bin, CalibrationBin, ResidualBin } from './types.ts';

/** The bin of each entry, among `count`. */
export interface Binning {
  readonly binOf: Int32Array;
  readonly count: number;
}

/** Up to `most` bins of about equally many trials. A value goes whole to the bin that holds its middle trial. */
export function binsAlong({ yes, no, rankOf }: Ranking, most: number): Binning {
  if (yes.length <= most) return { binOf: rankOf, count: yes.length };
  const total = sum(yes) + sum(no);
  const ofRank = new Int32Array(yes.length);
  let count = 0;
  for (let i = 0, before = 0, current = -1; i < yes.length; before += yes[i] + no[i], i++) {
    const position = ((before + (yes[i] + no[i]) / 2) * most) / total;
    // One on a boundary goes towards the centre, so that swapping the event mirrors the bins.
    const bin = position < most / 2 ? Math.floor(position) : Math.ceil(position) - 1;
    if (bin !== current) count++;
    current = bin;
    ofRank[i] = count - 1;
  }
  return { binOf: gather(ofRank, rankOf), count };
}

/**
 * The mean cross-validated forecast of the rows that share their predictors. Leaving an event out lowers its forecast
 * and leaving a non-event out raises it, so binning such rows apart would sort them by their outcomes.
 */
export function pooledForecasts(forecasts: Forecasts, frame: Frame): Forecasts {
  const { firstRows, groupOf } = distinctRows(frame);
  if (firstRows.length === forecasts.rowOf.length) return forecasts;
  const patternOf = gather(groupOf, forecasts.rowOf);
  const { weights, probabilities } = forecasts;
  const [totals, events] = [weights, multiplied(weights, probabilities)].map((values) =>
    totalsBy(patternOf, values, firstRows.length),
  );
  return forecastsOf(
    forecasts,
    gather(
      events.map((expected, k) => log(expected / Math.max(0, totals[k] - expected))),
      patternOf,
    ),
  );
}

/** Each bin, with the variance that the forecasts give its events. */
function summarise(
  { probabilities, outcomes, counts, weights }: Forecasts,
  { binOf, count }: Binning,
): (Bin & { variance: number })[] {
  const bins = Array.from({ length: count }, () => ({
    from: 1,
    to: 0,
    trials: 0,
    events: 0,
    expected: 0,
    variance: 0,
  }));
  for (let i = 0; i < binOf.length; i++) {
    const [bin, weight, probability] = [bins[binOf[i]], weights[i], probabilities[i]];
    bin.from = Math.min(bin.from, probability);
    bin.to = Math.max(bin.to, probability);
    bin.trials += weight;
    bin.events += weight * outcomes[i];
    bin.expected += weight * probability;
    bin.variance += (weight * weight * probability * (1 - probability)) / counts[i];
  }
  return bins.map(({ expected, ...bin }) => ({
    ...bin,
    predicted: expected / bin.trials,
    observed: bin.events / bin.trials,
  }));
}

type Share = Pick<Bin, 'trials' | 'observed'>;

/** How many independent trials a bin is worth (Korn and Graubard 1998), and never more than it has. */
function effectiveTrials(all: Trials, { binOf }: Binning, index: number, { trials, observed }: Share): number {
  const { outcomes, counts } = all;
  const { se } = totalOver(
    all,
    outcomes.map((outcome, i) => (binOf[i] === index ? (outcome - observed) / trials : 0)),
  );
  const actual = sum(counts.filter((_, i) => binOf[i] === index));
  return Math.min(actual, (observed * (1 - observed)) / (se * se) || actual);
}

/** Gives a bin's share the score interval of Wilson (1927). `critical` is the interval's normal quantile. */
export function shareLimits(
  all: Trials,
  binning: Binning,
  critical: number,
): (index: number, share: Share) => Pick<CalibrationBin, 'lower' | 'upper'> {
  const square = critical * critical;
  const isIndependent = isSimple(all);
  return (index, share) => {
    const { observed } = share;
    const trials = isIndependent ? share.trials : effectiveTrials(all, binning, index, share);
    const centre = (trials * observed + square / 2) / (trials + square);
    const reach = (critical * Math.sqrt(trials * observed * (1 - observed) + square / 4)) / (trials + square);
    return { lower: observed === 0 ? 0 : centre - reach, upper: observed === 1 ? 1 : centre + reach };
  };
}

export function calibrationBins(forecasts: Forecasts, binning: Binning, critical: number): CalibrationBin[] {
  const limitsOf = shareLimits(forecasts, binning, critical);
  return summarise(forecasts, binning).map(({ variance: _variance, ...bin }, index) => ({
    ...bin,
    ...limitsOf(index, bin),
  }));
}

/** The standard error over clusters of each bin's total residual. */
function clusteredErrors(forecasts: Forecasts, { binOf, count }: Binning): number[] {
  return membersOf(binOf, count).map((entries) => {
    const bin = takeForecasts(forecasts, entries);
    return totalOver(bin, moved(bin.outcomes, bin.probabilities, -1)).se;
  });
}

/** Gelman, Hill and Vehtari (2020), section 14.5. Clusters may widen the binomial bounds, and never narrow them. */
export function residualBins(forecasts: Forecasts, binning: Binning, critical: number): ResidualBin[] {
  const clustered = forecasts.clusters || forecasts.design?.clusterOf ? clusteredErrors(forecasts, binning) : null;
  return summarise(forecasts, binning).map(({ variance, ...bin }, index) => {
    const residual = bin.observed - bin.predicted;
    const bound = (critical * Math.max(Math.sqrt(variance), clustered?.[index] ?? 0)) / bin.trials;
    return { ...bin, residual, bound, isOutside: Math.abs(residual) > bound };
  });
}
