// Plots of estimates with their intervals.
import { type Comparison, ExpitError, type GroupedFits, type Study } from '@expit/core';
import { coverage } from '../numbers.ts';
import { scaleName } from '../results/coefficients.ts';
import { comparisonTable } from '../results/comparison.ts';
import { groupTable } from '../results/groups.ts';
import { studyMethodNames, studyTable } from '../results/simulation.ts';
import { joined } from '../words.ts';
import { intervals, valueAxis } from './intervals.ts';
import { categoryAxis, dodge, pluck, rule } from './parts.ts';
import type { Plot } from './plot.ts';

/** The coefficient that was asked for, or else the first slope. */
function chooseCoefficient(names: readonly string[], asked?: string): string {
  if (asked === undefined) return names.find((name) => name !== '(Intercept)') ?? names[0];
  if (names.includes(asked)) return asked;
  throw new ExpitError('invalid-option', `"${asked}" is not one coefficient. Choose from ${joined(names)}.`);
}

/**
 * One coefficient across groups: by default the first slope.
 * @example
 * groupsPlot(fitGroups('rvote ~ income', elections, { by: 'year' }), 'income');
 */
export function groupsPlot(fits: GroupedFits, coefficient?: string): Plot {
  const quantities = [...fits.coefficients, ...fits.variation];
  const names = pluck(quantities, 'name');
  const chosen = quantities[names.indexOf(chooseCoefficient(names, coefficient))];
  const labels = pluck(chosen.groups, 'group');
  // Years and doses read from left to right, and names read best down the side.
  const isSeries = labels.every((label) => Number.isFinite(Number(label)));
  const along = isSeries ? 'y' : 'x';
  const unit = fits.variation.includes(chosen) ? '' : ` (${scaleName(fits.link)})`;
  const values = valueAxis(chosen.name + unit, chosen.groups, 0);
  const groups = categoryAxis(fits.by, labels);
  const mark = intervals(
    along,
    values,
    chosen.groups.map((one, at) => ({ ...one, at })),
    0,
  );
  return {
    title: `${fits.formula}, by ${fits.by}`,
    note: `Estimates with ${coverage(fits.level)} intervals.`,
    ...(isSeries ? { x: groups, y: values } : { x: values, y: groups }),
    marks: [rule(along, 0), mark],
    table: groupTable(fits, chosen),
  };
}

/**
 * How far each model is from the best.
 * @example
 * comparisonPlot(compare({ near, both }));
 */
export function comparisonPlot(comparison: Comparison): Plot {
  const isAic = comparison.criterion === 'aic';
  const rows = comparison.models.map((one, at) => {
    const [estimate, reach] = 'aicDiff' in one ? [one.aicDiff, 0] : [one.elpdDiff, 2 * one.diffSe];
    return { at, estimate, lower: estimate - reach, upper: estimate + reach };
  });
  const x = valueAxis(`${isAic ? 'AIC' : 'elpd'} minus that of the best model`, rows, 0);
  return {
    title: 'Model comparison',
    note: isAic ? 'Lower is better.' : 'Higher is better. Bars reach two standard errors of the difference.',
    x,
    y: categoryAxis(
      'Model',
      comparison.models.map(({ name }) => name),
    ),
    marks: [rule('x', 0), intervals('x', x, rows, 0)],
    table: comparisonTable(comparison),
  };
}

/**
 * The spread of each method's estimates at each sample size: by default for the first slope.
 * @example
 * studyPlot(simulateStudy());
 */
export function studyPlot(study: Study, coefficient?: string): Plot {
  const name = chooseCoefficient([...new Set(pluck(study.results, 'name'))], coefficient);
  const results = study.results.filter((one) => one.name === name);
  const sizes = [...new Set(pluck(results, 'n'))];
  const x = valueAxis(
    `Estimate of ${name}`,
    results.map((one) => ({ ...one, estimate: one.median })),
    results[0].truth,
  );
  const marks = (['mle', 'bayes'] as const).map((method, k) => {
    const own = results.filter((one) => one.method === method);
    const rows = own.map((one) => ({ ...one, estimate: one.median, at: sizes.indexOf(one.n) + dodge(k, 2) }));
    return intervals('x', x, rows, k, studyMethodNames[method]);
  });
  return {
    title: 'Maximum likelihood against a prior',
    note: `The median and middle ${coverage(study.level)} of the estimates from ${study.replicates} data sets, leaving out those without one. The prior for slopes is ${study.prior}.`,
    x,
    y: categoryAxis(
      'Sample size',
      sizes.map((n) => `n = ${n}`),
    ),
    marks: [rule('x', results[0].truth, 'Truth'), ...marks],
    table: studyTable(results),
  };
}
