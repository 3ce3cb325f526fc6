import { type Check, ExpitError, type ThresholdMeasures } from '@expit/core';
import { fixed } from '../numbers.ts';
import { scoredOn } from '../results/check.ts';
import { withInterval } from '../results/common.ts';
import { axis, extent, line, pluck, rule, valuesTable } from './parts.ts';
import type { Mark, Plot } from './plot.ts';

const RATES = [-0.02, 1.02] as const;

function thresholdPoints(
  measures: readonly ThresholdMeasures[],
  place: (one: ThresholdMeasures) => [number, number],
): Mark[] {
  const places = measures.map(place);
  const label = `Threshold ${pluck(measures, 'threshold').join(', ')}`;
  return places.length > 0 ? [{ kind: 'points', x: pluck(places, 0), y: pluck(places, 1), series: 1, label }] : [];
}

/**
 * Sensitivity against the share of false alarms, over every threshold. The `marked` thresholds are points on it.
 * @example
 * rocPlot(check(both));
 */
export function rocPlot(check: Check, marked: readonly ThresholdMeasures[] = check.thresholds): Plot {
  const { roc, auc, aucInterval, level, crossValidation } = check;
  if (auc === null) {
    const cause =
      crossValidation && !crossValidation.folds
        ? 'Leave-one-out has no ROC curve. Use folds.'
        : 'An ROC curve needs rows with both outcomes.';
    throw new ExpitError('unsupported', cause);
  }
  const alarms = roc.map(({ specificity }) => 1 - specificity);
  const found = pluck(roc, 'sensitivity');
  const area = aucInterval ? withInterval({ estimate: auc, ...aucInterval }, level) : fixed(auc, 3);
  return {
    title: `ROC curve of ${check.formula}`,
    note: `Scored ${scoredOn(check)}. AUC ${area}${crossValidation ? ', within folds; the curve pools them' : ''}.`,
    x: { label: '1 - specificity', domain: RATES },
    y: { label: 'Sensitivity', domain: RATES },
    marks: [
      line([0, 1], [0, 1], 'muted', 'Guessing'),
      line(alarms, found, 0, 'Model'),
      ...thresholdPoints(marked, ({ sensitivity, specificity }) => [1 - (specificity ?? 1), sensitivity ?? 0]),
    ],
    table: valuesTable(
      ['Threshold', pluck(roc, 'threshold')],
      ['Sensitivity', found],
      ['Specificity', pluck(roc, 'specificity')],
    ),
  };
}

/**
 * The net benefit of acting on the model at each threshold, against flagging all rows or none.
 * @example
 * decisionPlot(check(both));
 */
export function decisionPlot(check: Check, marked: readonly ThresholdMeasures[] = check.thresholds): Plot {
  const { decisionCurve } = check;
  const [x, model, all] = (['threshold', 'netBenefit', 'netBenefitOfAll'] as const).map((key) =>
    pluck(decisionCurve, key),
  );
  const [, top] = extent([[0], [...model, ...all].filter((benefit) => benefit > 0)]);
  return {
    title: `Decision curve of ${check.formula}`,
    note: `Scored ${scoredOn(check)}. The model helps at the thresholds where its line is the highest.`,
    x: axis('Threshold probability', [0], x, pluck(marked, 'threshold')),
    // Flagging all falls without limit, and how far below nothing it goes is of no interest.
    y: { label: 'Net benefit', domain: [-top / 5, top] },
    marks: [
      rule('y', 0, 'Flag none'),
      line(x, all, 2, 'Flag all'),
      line(x, model, 0, 'Model'),
      ...thresholdPoints(marked, ({ threshold, netBenefit }) => [threshold, netBenefit]),
    ],
    table: valuesTable(['Threshold', x], ['Model', model], ['Flag all', all]),
  };
}
