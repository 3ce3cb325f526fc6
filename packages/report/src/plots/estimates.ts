// Plots of estimates with their intervals.
import { type Comparison, type Estimate, ExpitError, type GroupedFits, type Study, type Summary } from '@expit/core';
import { plainTable, textColumn } from '../document.ts';
import { coverage, estimateCells } from '../numbers.ts';
import { scaleName } from '../results/coefficients.ts';
import { estimateColumns } from '../results/common.ts';
import { comparisonTable } from '../results/comparison.ts';
import { groupTable } from '../results/groups.ts';
import { studyMethodNames, studyTable } from '../results/simulation.ts';
import { joined } from '../words.ts';
import { axis, categoryAxis, dodge, pluck, rule } from './parts.ts';
import type { Axis, IntervalMark, Plot } from './plot.ts';

type Placed = Omit<Estimate, 'se'> & { readonly at: number };

/** Those without an estimate are left out, and a missing limit is drawn at the estimate. */
function intervals(along: 'x' | 'y', all: readonly Placed[], series: number, label?: string): IntervalMark {
  const rows = all.filter((row): row is Placed & { estimate: number } => row.estimate !== null);
  const [lower, upper] = (['lower', 'upper'] as const).map((key) => rows.map((row) => row[key] ?? row.estimate));
  return {
    kind: 'interval',
    along,
    at: pluck(rows, 'at'),
    estimate: pluck(rows, 'estimate'),
    lower,
    upper,
    series,
    ...(label && { label }),
  };
}

export const valueAxis = (label: string, marks: readonly IntervalMark[], reference: number): Axis =>
  axis(label, [reference], ...marks.flatMap(({ lower, upper }) => [lower, upper]));

/** A mark for each model, with its estimates in the rows of their `names`. */
export function linedUp(
  models: readonly (readonly (Omit<Estimate, 'se'> & { readonly name: string })[])[],
  names: readonly string[],
  labels: readonly string[],
): IntervalMark[] {
  return models.map((estimates, k) => {
    const shown = estimates.filter(({ name }) => names.includes(name));
    const rows = shown.map((one) => ({ ...one, at: names.indexOf(one.name) + dodge(k, models.length) }));
    return intervals('x', rows, k, models.length > 1 ? labels[k] : undefined);
  });
}

/** The coefficient that was asked for, or else the first slope. */
function chooseCoefficient(names: readonly string[], asked?: string): string {
  if (asked === undefined) return names.find((name) => name !== '(Intercept)') ?? names[0];
  if (names.includes(asked)) return asked;
  throw new ExpitError('invalid-option', `"${asked}" is not one coefficient. Choose from ${joined(names)}.`);
}

/**
 * The slopes of one or several fits, lined up by name. The intercept is shown only when there is nothing else.
 * @example
 * coefficientsPlot([summary(near), summary(both)]);
 */
export function coefficientsPlot(
  summaries: readonly Summary[],
  labels: readonly string[] = pluck(summaries, 'formula'),
): Plot {
  const [first] = summaries;
  const all = [...new Set(summaries.flatMap(({ coefficients }) => coefficients.map(({ name }) => name)))];
  const names = all.length > 1 ? all.filter((name) => name !== '(Intercept)') : all;
  const marks = linedUp(pluck(summaries, 'coefficients'), names, labels);
  const scales = [...new Set(summaries.map(({ link }) => scaleName(link)))];
  const levels = [...new Set(summaries.map(({ level }) => coverage(level)))];
  return {
    title: summaries.length > 1 ? 'Coefficients' : first.formula,
    note: `Estimates with ${joined(levels)} intervals.`,
    x: valueAxis(`Coefficient (${scales.join(' or ')})`, marks, 0),
    y: categoryAxis('Coefficient', names),
    marks: [rule('x', 0), ...marks],
    table: plainTable(
      'values',
      [textColumn('Model'), textColumn('Coefficient'), ...estimateColumns({ ...first, method: 'mle' })],
      summaries.flatMap(({ coefficients }, k) =>
        coefficients.map((one) => [labels[k], one.name, ...estimateCells(one)]),
      ),
    ),
  };
}

/**
 * One coefficient across groups: by default the first slope.
 * @example
 * groupsPlot(fitGroups('rvote ~ income', elections, { by: 'year' }), 'income');
 */
export function groupsPlot(fits: GroupedFits, coefficient?: string): Plot {
  const names = pluck(fits.coefficients, 'name');
  const chosen = fits.coefficients[names.indexOf(chooseCoefficient(names, coefficient))];
  const labels = pluck(chosen.groups, 'group');
  // Years and doses read from left to right, and names read best down the side.
  const isSeries = labels.every((label) => Number.isFinite(Number(label)));
  const along = isSeries ? 'y' : 'x';
  const mark = intervals(
    along,
    chosen.groups.map((one, at) => ({ ...one, at })),
    0,
  );
  const [values, groups] = [
    valueAxis(`${chosen.name} (${scaleName(fits.link)})`, [mark], 0),
    categoryAxis(fits.by, labels),
  ];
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
  const mark = intervals('x', rows, 0);
  return {
    title: 'Model comparison',
    note: isAic ? 'Lower is better.' : 'Higher is better. Bars reach two standard errors of the difference.',
    x: valueAxis(`${isAic ? 'AIC' : 'elpd'} minus that of the best model`, [mark], 0),
    y: categoryAxis(
      'Model',
      comparison.models.map(({ name }) => name),
    ),
    marks: [rule('x', 0), mark],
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
  const marks = (['mle', 'bayes'] as const).map((method, k) => {
    const own = results.filter((one) => one.method === method);
    const rows = own.map((one) => ({ ...one, estimate: one.median, at: sizes.indexOf(one.n) + dodge(k, 2) }));
    return intervals('x', rows, k, studyMethodNames[method]);
  });
  return {
    title: 'Maximum likelihood against a prior',
    note: `The median and middle ${coverage(study.level)} of the estimates from ${study.replicates} data sets, leaving out those without one. The prior for slopes is ${study.prior}.`,
    x: valueAxis(`Estimate of ${name}`, marks, results[0].truth),
    y: categoryAxis(
      'Sample size',
      sizes.map((n) => `n = ${n}`),
    ),
    marks: [rule('x', results[0].truth, 'Truth'), ...marks],
    table: studyTable(results),
  };
}
