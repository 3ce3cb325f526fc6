// Discrimination, calibration and usefulness, from any forecasts.
import type { Model } from '../../fit/types.ts';
import { criticalValue } from '../../numeric/distributions.ts';
import { sum } from '../../numeric/statistics.ts';
import type { Warning } from '../../runtime/errors.ts';
import { degreesOf } from '../loo/trials.ts';
import { calibrationCurve, calibrationIntercept, calibrationSlope } from './calibration.ts';
import { areaWithinFolds, measureArea, rocCurve } from './discrimination.ts';
import type { Ranking } from './ranking.ts';
import type { Scoring } from './scoring.ts';
import { decisionThresholds, measureThresholds } from './thresholds.ts';
import type { Validation } from './types.ts';

/** Peduzzi, Concato, Kemper, Holford and Feinstein (1996). */
const EVENTS_PER_COEFFICIENT = 10;
/** With fewer different forecasts, the bins show all that there is, and a curve would add only its own wiggles. */
const LEAST_FORECASTS_FOR_CURVE = 10;

export function fewEventsWarnings({ encoding, events, trials }: Model): Warning[] {
  const slopes = encoding.columns.filter(({ parts }) => parts.length > 0).length;
  const rarer = Math.min(events, trials - events);
  if (rarer >= EVENTS_PER_COEFFICIENT * slopes) return [];
  const found = `${rarer} ${rarer === events ? 'event' : 'non-event'}${rarer === 1 ? '' : 's'} for ${slopes} ${slopes === 1 ? 'slope' : 'slopes'}`;
  const message = `The model was fitted to ${found}, fewer than ${EVENTS_PER_COEFFICIENT} for each, so it is likely to overfit. Use fewer terms or narrower priors.`;
  return [{ code: 'few-events', message }];
}

/**
 * `distinct` is how many different forecasts the model makes. Under cross-validation the ranking has more, since each
 * refit is a little different.
 */
export function validate(
  { forecasts, folds, crossValidation }: Scoring,
  ranking: Ranking,
  { distinct, level, thresholds }: { distinct: number; level: number; thresholds: readonly number[] },
): Validation & { warnings: Warning[] } {
  const [events, others] = [sum(ranking.yes), sum(ranking.no)];
  const critical = criticalValue(level, degreesOf(forecasts));
  const hasBoth = events > 0 && others > 0;
  const isRanked = hasBoth && distinct > 1;
  const withinFolds = folds && areaWithinFolds(forecasts, folds);
  const area = crossValidation ? withinFolds : measureArea(forecasts, ranking);
  const slope = isRanked ? calibrationSlope(forecasts, critical) : null;
  const warnings: Warning[] = [];
  if (!hasBoth) {
    const message = `${events > 0 ? 'Every' : 'No'} row scored has the event, so there is no AUC, R2 or calibration slope. Score rows with both outcomes.`;
    warnings.push({ code: 'one-outcome', message });
  } else if (!isRanked) {
    const message =
      'Every row scored has the same prediction, so the model tells none apart, and there is no calibration slope.';
    warnings.push({ code: 'tied-predictions', message });
  } else if (!slope) {
    const message =
      'The predictions separate the outcomes of the rows scored, so the calibration slope is infinite. Score more rows.';
    warnings.push({ code: 'separated-predictions', message });
  }
  if (folds && hasBoth && (withinFolds?.folds ?? 0) < folds.length) {
    const lacking = folds.length - (withinFolds?.folds ?? 0);
    const message = `${lacking} of ${folds.length} folds hold only one outcome, and have no AUC to average. Use fewer folds.`;
    warnings.push({ code: 'one-outcome-folds', message });
  }
  const reach = area?.se == null ? null : criticalValue(level, area.degrees) * area.se;
  return {
    auc: area?.auc ?? null,
    aucInterval:
      area && reach !== null ? { lower: Math.max(0, area.auc - reach), upper: Math.min(1, area.auc + reach) } : null,
    roc: area ? rocCurve(ranking) : [],
    calibrationSlope: slope,
    calibrationIntercept: hasBoth ? calibrationIntercept(forecasts, critical) : null,
    calibrationCurve:
      slope && distinct >= LEAST_FORECASTS_FOR_CURVE ? calibrationCurve(forecasts, ranking, critical) : [],
    thresholds: measureThresholds(ranking, thresholds),
    decisionCurve: measureThresholds(ranking, decisionThresholds(ranking)),
    warnings,
  };
}
