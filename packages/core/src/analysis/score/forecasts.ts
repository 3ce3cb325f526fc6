// What a model said of each trial: as it was fitted, or without that trial.
import { gather } from '../../data/table.ts';
import { expm1, log } from '../../numeric/elementary.ts';
import { linkValues } from '../../numeric/kernel/link-values.ts';
import type { Trials } from '../loo/trials.ts';

/** Each array has a value for each entry of the trials. */
export interface Forecasts extends Trials {
  readonly logOdds: Float64Array;
  readonly probabilities: Float64Array;
}

/** A forecast can be so sure that its log odds overflow. Ranks and calibration see no difference past this. */
const SUREST = 1e6;

export function forecastsOf(trials: Trials, given: Float64Array): Forecasts {
  const logOdds = new Float64Array(given.length);
  for (let i = 0; i < given.length; i++) logOdds[i] = Math.max(-SUREST, Math.min(SUREST, given[i]));
  return { ...trials, logOdds, probabilities: linkValues('logit', 'probability', logOdds) };
}

/** The log odds that give each outcome its log density. */
export const logOddsFrom = (logDensities: Float64Array, outcomes: Float64Array): Float64Array =>
  logDensities.map((value, i) => (2 * outcomes[i] - 1) * (value - log(Math.max(1e-300, -expm1(value)))));

/** Some entries of forecasts. */
export function takeForecasts(forecasts: Forecasts, entries: Int32Array): Forecasts {
  return {
    clusters: forecasts.clusters,
    design: forecasts.design,
    rowOf: gather(forecasts.rowOf, entries),
    outcomes: gather(forecasts.outcomes, entries),
    counts: gather(forecasts.counts, entries),
    weights: gather(forecasts.weights, entries),
    logOdds: gather(forecasts.logOdds, entries),
    probabilities: gather(forecasts.probabilities, entries),
  };
}
