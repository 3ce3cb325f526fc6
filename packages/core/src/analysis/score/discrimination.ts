// How well forecasts tell events from other trials.
import { linkValues } from '../../numeric/kernel/link-values.ts';
import { dot } from '../../numeric/matrix.ts';
import { mean, sum, variance } from '../../numeric/statistics.ts';
import { degreesOf, totalOver } from '../loo/trials.ts';
import { type Forecasts, takeForecasts } from './forecasts.ts';
import { type Ranking, ranksOf, tally } from './ranking.ts';
import type { RocPoint } from './types.ts';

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

export interface Area {
  readonly auc: number;
  /** Null if one outcome has a single trial. */
  readonly se: number | null;
  /** The degrees of freedom of `se`, if it rests on clusters or folds. */
  readonly degrees: number | undefined;
}

/** What a trial of each entry adds to the area, from the share of the other outcome's trials that it beats. */
function placements({ outcomes }: Forecasts, { yes, no, rankOf }: Ranking, auc: number): Float64Array {
  const [events, others] = [sum(yes), sum(no)];
  const parts = new Float64Array(2 * yes.length);
  for (let rank = 0, above = events, below = 0; rank < yes.length; above -= yes[rank], below += no[rank], rank++) {
    parts[2 * rank] = ((above - yes[rank] / 2) / events - auc) / others;
    parts[2 * rank + 1] = ((below + no[rank] / 2) / others - auc) / events;
  }
  const values = new Float64Array(outcomes.length);
  for (let i = 0; i < values.length; i++) values[i] = parts[2 * rankOf[i] + outcomes[i]];
  return values;
}

/** DeLong, DeLong and Clarke-Pearson (1988), or for clusters Obuchowski (1997). */
function areaError(forecasts: Forecasts, parts: Float64Array): number | null {
  const { outcomes, counts, weights, clusters, design } = forecasts;
  const events = dot(outcomes, counts);
  const sizes = [sum(counts) - events, events];
  if (Math.min(...sizes) < 2) return null;
  if (clusters || design) return totalOver(forecasts, parts).se;
  const squares = new Float64Array(2);
  for (let i = 0; i < parts.length; i++) squares[outcomes[i]] += (weights[i] * parts[i]) ** 2 / counts[i];
  return Math.sqrt(sum(sizes.map((size, outcome) => (squares[outcome] * size) / (size - 1))));
}

/** Null when only one outcome occurs. */
export function measureArea(forecasts: Forecasts, ranking: Ranking): Area | null {
  const auc = areaUnderCurve(ranking);
  if (auc === null) return null;
  return { auc, se: areaError(forecasts, placements(forecasts, ranking, auc)), degrees: degreesOf(forecasts) };
}

/**
 * The mean of the areas within folds, since pooling the forecasts of different fits biases it. Its error is that of
 * LeDell, Petersen and van der Laan (2015). `folds` counts those that have both outcomes, and so an area.
 */
export function areaWithinFolds(
  forecasts: Forecasts,
  members: readonly Int32Array[],
): (Area & { folds: number }) | null {
  const areas = members.flatMap((entries) => {
    const fold = { ...takeForecasts(forecasts, entries), clusters: null, design: null };
    const ranking = tally(ranksOf(fold.logOdds), fold);
    return measureArea(fold, ranking) ?? [];
  });
  const folds = areas.length;
  if (folds === 0) return null;
  const aucs = areas.map(({ auc }) => auc);
  const auc = mean(aucs);
  // A fold of one cluster or one event shows no spread within it, so there the folds' own spread must serve.
  if (forecasts.clusters || areas.some(({ se }) => se === null)) {
    return { auc, folds, se: folds > 1 ? Math.sqrt(variance(aucs) / folds) : null, degrees: folds - 1 };
  }
  return { auc, folds, se: Math.hypot(...areas.map(({ se }) => se ?? 0)) / folds, degrees: undefined };
}

/** A point is kept once the two rates together have moved this far, which leaves two thousand at most. */
const ROC_STEP = 0.002;

/** From flagging no trial to flagging all. */
export function rocCurve({ values, yes, no }: Ranking): RocPoint[] {
  const [events, others] = [sum(yes), sum(no)];
  const points: { rank: number; sensitivity: number; specificity: number }[] = [];
  for (let rank = values.length - 1, found = 0, mistaken = 0, reached = 0; rank >= 0; rank--) {
    found += yes[rank];
    mistaken += no[rank];
    const progress = found / events + mistaken / others;
    // The start of a long step, which many ties make, is a corner of the curve.
    const next = rank > 0 ? yes[rank - 1] / events + no[rank - 1] / others : ROC_STEP;
    if (progress - reached < ROC_STEP && next < ROC_STEP) continue;
    points.push({ rank, sensitivity: Math.min(1, found / events), specificity: Math.max(0, 1 - mistaken / others) });
    reached = progress;
  }
  const thresholds = linkValues(
    'logit',
    'probability',
    points.map(({ rank }) => values[rank]),
  );
  return [
    { threshold: null, sensitivity: 0, specificity: 1 },
    ...points.map(({ sensitivity, specificity }, k) => ({ threshold: thresholds[k], sensitivity, specificity })),
  ];
}
