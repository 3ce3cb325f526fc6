// What acting on the forecasts would do. Net benefit is from Vickers and Elkin (2006).
import { log } from '../../numeric/elementary.ts';
import { sum } from '../../numeric/statistics.ts';
import { quantilesOf, type Ranking, TIE_TOLERANCE } from './ranking.ts';
import type { ThresholdMeasures } from './types.ts';

const logit = (probability: number): number => log(probability / (1 - probability));
const share = (part: number, rest: number): number | null => (part + rest > 0 ? part / (part + rest) : null);

/** In one pass down the ranking. A trial is flagged if its forecast is at least the threshold. */
export function measureThresholds({ values, yes, no }: Ranking, thresholds: readonly number[]): ThresholdMeasures[] {
  const measures: ThresholdMeasures[] = [];
  let [rank, truePositives, falsePositives] = [values.length, 0, 0];
  const [events, others] = [sum(yes), sum(no)];
  for (const k of [...thresholds.keys()].sort((a, b) => thresholds[b] - thresholds[a])) {
    const threshold = thresholds[k];
    for (const cut = logit(threshold) - TIE_TOLERANCE; rank > 0 && values[rank - 1] >= cut; rank--) {
      truePositives += yes[rank - 1];
      falsePositives += no[rank - 1];
    }
    // Sampling weights would leave rounding error in place of nothing.
    const [falseNegatives, trueNegatives] = rank > 0 ? [events - truePositives, others - falsePositives] : [0, 0];
    const benefit = (found: number, mistaken: number): number =>
      (found - (mistaken * threshold) / (1 - threshold)) / (events + others);
    measures[k] = {
      threshold,
      truePositives,
      falsePositives,
      falseNegatives,
      trueNegatives,
      sensitivity: share(truePositives, falseNegatives),
      specificity: share(trueNegatives, falsePositives),
      ppv: share(truePositives, falsePositives),
      npv: share(trueNegatives, falseNegatives),
      netBenefit: benefit(truePositives, falsePositives),
      netBenefitOfAll: benefit(events, others),
    };
  }
  return measures;
}

const MOST_DECIMALS = 8;

/** 0.01 to 0.99, or for a rare event a tenth of each, as often as it takes to reach the forecasts. */
export function decisionThresholds(ranking: Ranking): number[] {
  const [high] = quantilesOf(ranking, [0.99]);
  let decimals = 2;
  while (decimals < MOST_DECIMALS && high < logit(10 ** (1 - decimals))) decimals++;
  return Array.from({ length: 99 }, (_, k) => Number(`${k + 1}e-${decimals}`));
}
