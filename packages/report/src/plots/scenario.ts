import type { Difference, PredictedScenario } from '@expit/core';
import type { Fact } from '../document.ts';
import { coverage, percent } from '../numbers.ts';
import { eventName, valueText } from '../results/common.ts';
import type { Plot } from './plot.ts';

/**
 * One scenario's probability as a percentage, with its interval apart.
 * @example
 * scenarioFact(predictDifference(both, {}, { arsenic: 2 }), 'to'); // { text: '61.9%', detail: '95% interval ...', ... }
 */
export function scenarioFact(difference: Difference, side: 'from' | 'to'): Fact & { readonly detail?: string } {
  const { estimate, lower, upper } = difference[side];
  const label = `Probability of ${eventName(difference)}`;
  if (estimate === null || lower === null || upper === null) return { label, text: 'No prediction' };
  const detail = `${coverage(difference.level)} interval ${percent(lower, 1)} to ${percent(upper, 1)}`;
  return { label, text: percent(estimate, 1), detail };
}

/**
 * Marks a scenario on the plot of a curve along `predictor`.
 * @example
 * withScenario(curvePlot(fittedCurve(both)), predictDifference(both, {}, { dist100: 2 }).to, 'dist100');
 */
export function withScenario(plot: Plot, scenario: PredictedScenario, predictor: string): Plot {
  const { values, estimate, lower, upper } = scenario;
  if (estimate === null || lower === null || upper === null) return plot;
  const at = plot.x.categories?.indexOf(valueText(values[predictor])) ?? Number(values[predictor]);
  const series = 1 + Math.max(0, ...plot.marks.map(({ series }) => (typeof series === 'number' ? series : 0)));
  const place = { at: [at], estimate: [estimate], lower: [lower], upper: [upper] };
  return {
    ...plot,
    marks: [...plot.marks, { kind: 'interval', along: 'y', ...place, series, label: 'This scenario' }],
  };
}
