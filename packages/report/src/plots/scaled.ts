import type { Effects } from '@expit/core';
import { numberColumns, plainTable, textColumn } from '../document.ts';
import { coverage, estimateCells } from '../numbers.ts';
import { valueText } from '../results/common.ts';
import { logOf, ratioCells } from '../results/effects.ts';
import { joined } from '../words.ts';
import { linedUp, valueAxis } from './estimates.ts';
import { categoryAxis, extent, pluck, rule } from './parts.ts';
import type { Axis, IntervalMark, Plot } from './plot.ts';

function ratioAxis(marks: readonly IntervalMark[]): Axis {
  const [least, most] = extent([[0], ...marks.map(({ lower, upper }) => [...lower, ...upper].map(logOf))]);
  return { label: 'Odds ratio', domain: [Math.exp(least), Math.exp(most)], scale: 'log' };
}

/**
 * The slopes of one or several fits as odds ratios or as differences in probability, lined up by name.
 * @example
 * scaledPlot([effects(near), effects(both)], 'odds');
 */
export function scaledPlot(
  models: readonly Effects[],
  scale: 'odds' | 'probability',
  labels: readonly string[] = pluck(models, 'formula'),
): Plot {
  const isOdds = scale === 'odds';
  const estimates = models.map(({ oddsRatios, effects }) =>
    isOdds
      ? oddsRatios.map((one) => ({ ...one, cells: ratioCells(one) }))
      : effects.map((one) => ({
          ...one,
          name: one.kind === 'slope' ? one.term : `${one.term}: ${valueText(one.to)} vs ${valueText(one.from)}`,
          cells: estimateCells(one).toSpliced(1, 1),
        })),
  );
  const names = [...new Set(estimates.flat().map(({ name }) => name))];
  const marks = linedUp(estimates, names, labels);
  const levels = joined([...new Set(models.map(({ level }) => coverage(level)))]);
  return {
    title: models.length > 1 ? (isOdds ? 'Odds ratios' : 'Differences in probability') : models[0].formula,
    note: `Estimates with ${levels} intervals. Those of numeric predictors are per unit.`,
    x: isOdds ? ratioAxis(marks) : valueAxis('Difference in probability', marks, 0),
    y: categoryAxis(isOdds ? 'Coefficient' : 'Predictor', names),
    marks: [rule('x', isOdds ? 1 : 0), ...marks],
    table: plainTable(
      'values',
      [textColumn('Model'), textColumn('Term'), ...numberColumns('Estimate', 'Lower', 'Upper')],
      estimates.flatMap((rows, k) => rows.map(({ name, cells }) => [labels[k], name, ...cells])),
    ),
  };
}
