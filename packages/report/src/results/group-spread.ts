// How much groups differ, in words.
import type { Effects, GroupSpread } from '@expit/core';
import { coverage, decimalsFor, fixed, percent } from '../numbers.ts';
import { eventName, scenarioText } from './common.ts';

const PERCENTILES = ['at the 10th percentile', 'at the 90th'];

function probabilitySentence(effects: Effects, { group, at, probability }: GroupSpread): string[] {
  if (!probability) return [];
  const { low, typical, high, gap } = probability;
  const place = Object.keys(at).length > 0 ? `, at ${scenarioText(at)},` : ',';
  // Whole percentages would hide the differences of a rare event.
  const decimals = Math.min(Math.max(decimalsFor(100 * Math.min(typical, 1 - typical)), 0), 6);
  const [from, middle, to] = [low, typical, high].map((share) => percent(share, decimals));
  const points = (share: number | null): string => fixed(100 * Number(share), decimals);
  const isLimited = gap.lower !== null && gap.upper !== null;
  const range = isLimited
    ? ` (${coverage(effects.level)} interval for the gap ${points(gap.lower)} to ${points(gap.upper)} percentage points)`
    : '';
  return [
    `Across the groups of ${group}${place} a probability of ${eventName(effects)} that is ${middle} in a typical group is ${from} ${PERCENTILES[0]} and ${to} ${PERCENTILES[1]}${range}.`,
  ];
}

function slopeSentences({ group, slopes }: GroupSpread): string[] {
  return slopes.map(({ term, low, typical, high }) => {
    const decimals = decimalsFor((high - low) / 4 || typical);
    const [from, middle, to] = [low, typical, high].map((value) => fixed(value, decimals));
    return `Across the groups of ${group}, the coefficient of ${term} is estimated at ${middle} in a typical group, ${from} ${PERCENTILES[0]} and ${to} ${PERCENTILES[1]}.`;
  });
}

/** None where one comparison was asked for. */
export function groupSpreadSentences(effects: Effects): string[] {
  if (effects.scenarios || effects.within) return [];
  return effects.groupSpread.flatMap((spread) => [...probabilitySentence(effects, spread), ...slopeSentences(spread)]);
}
