// Quantile slice sampling along a line (Heiner, Johnson, Christensen and Dahl 2024): slice the ratio of the density
// to a rough guess at it, and draw from the guess within a bracket that shrinks towards the start. The first draw can
// land in any of the guess's peaks, however far apart, and a poor guess costs only more shrinking. We depart from the
// paper in a guess that is a mixture, which we truncate in place of inverting its distribution function.
import { log } from '../../numeric/elementary.ts';
import type { Random } from '../../numeric/random.ts';
import { sum } from '../../numeric/statistics.ts';

/** A peak of the guess, with density 1 / (1 + |u|)^2 at u widths from its centre: a Cauchy's tails, in plain arithmetic. */
export interface Peak {
  readonly centre: number;
  readonly width: number;
}

const MAX_SHRINKS = 60;

/** A peak's distribution function, rescaled to run from -1 to 1. */
function cumulative({ centre, width }: Peak, place: number): number {
  return Number.isFinite(place) ? (place - centre) / (width + Math.abs(place - centre)) : Math.sign(place);
}

function logGuess(peaks: readonly Peak[], place: number): number {
  let density = 0;
  for (const { centre, width } of peaks) {
    const distance = width + Math.abs(place - centre);
    density += width / (distance * distance);
  }
  return log(density);
}

function drawBetween(peaks: readonly Peak[], lower: number, upper: number, random: Random): number {
  const masses = peaks.map((peak) => cumulative(peak, upper) - cumulative(peak, lower));
  let share = random.uniform() * sum(masses);
  let k = 0;
  while (k < peaks.length - 1 && share > masses[k]) share -= masses[k++];
  const level = cumulative(peaks[k], lower) + share;
  return peaks[k].centre + (peaks[k].width * level) / (1 - Math.abs(level));
}

/**
 * Moves from 0 along a line, where `rise` is the log density less that at 0. If it moves, which it reports, the last
 * call of `rise` was at the new place. The peaks must lie at the same points of the line wherever on it the start is.
 */
export function sliceAlongLine(rise: (place: number) => number, peaks: readonly Peak[], random: Random): boolean {
  const level = -logGuess(peaks, 0) - random.exponential();
  let lower = Number.NEGATIVE_INFINITY;
  let upper = Number.POSITIVE_INFINITY;
  for (let shrinks = 0; shrinks < MAX_SHRINKS; shrinks++) {
    const place = drawBetween(peaks, lower, upper, random);
    if (!(place > lower && place < upper)) break;
    if (rise(place) - logGuess(peaks, place) > level) return true;
    if (place < 0) lower = place;
    else upper = place;
  }
  return false;
}
