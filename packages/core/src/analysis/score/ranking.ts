import { Sorter } from '../../numeric/sorter.ts';
import { sum } from '../../numeric/statistics.ts';
import type { Patterns } from './patterns.ts';

/** The distinct forecasts in rising order, each with its events and other trials. */
export interface Ranking {
  readonly probabilities: Float64Array;
  readonly yes: Float64Array;
  readonly no: Float64Array;
}

/** Forecasts whose odds agree this closely are a tie, since rounding error alone would decide their order. */
const TIE_TOLERANCE = 1e-9;

export function rankForecasts(forecasts: Float64Array, patterns: Pick<Patterns, 'yes' | 'no'>): Ranking {
  const { sorted, order } = new Sorter(forecasts.length).sort(forecasts);
  const [probabilities, yes, no] = [0, 0, 0].map(() => new Float64Array(sorted.length));
  let last = -1;
  for (let i = 0; i < sorted.length; i++) {
    const value = sorted[i];
    if (last < 0 || value - probabilities[last] > TIE_TOLERANCE * value * (1 - value)) probabilities[++last] = value;
    yes[last] += patterns.yes[order[i]];
    no[last] += patterns.no[order[i]];
  }
  const used = (values: Float64Array): Float64Array => values.subarray(0, last + 1);
  return { probabilities: used(probabilities), yes: used(yes), no: used(no) };
}

/** The chance that an event has a higher forecast than a non-event, with ties as a half (Hanley and McNeil 1982). */
export function areaUnderCurve({ yes, no }: Ranking): number | null {
  let below = 0;
  let wins = 0;
  for (let i = 0; i < yes.length; i++) {
    wins += yes[i] * (below + no[i] / 2);
    below += no[i];
  }
  const pairs = sum(yes) * below;
  return pairs > 0 ? wins / pairs : null;
}
