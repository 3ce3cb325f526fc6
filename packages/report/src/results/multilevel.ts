// What a fit with group terms adds to its report.
import type { Summary } from '@expit/core';
import { type Block, type Fact, note, optionalColumns, type ReportTable, textColumn } from '../document.ts';
import { estimateCells, whole } from '../numbers.ts';
import { counted, joined } from '../words.ts';
import { convergenceCells, intervalNames, scaleName, variationName } from './coefficients.ts';
import { estimateColumns, rowInterval } from './common.ts';

type Sizes = NonNullable<Summary['groups']>[number];

function sizesText({ group, count, smallest, median, largest, nestedIn }: Sizes, unit: string): string {
  const middle = whole(Math.floor(median)) + (median % 1 === 0.5 ? '.5' : '');
  const range = smallest < largest ? `${whole(smallest)} to ${counted(largest, unit)} (median ${middle})` : null;
  const nesting = nestedIn.length > 0 ? `, nested in ${joined(nestedIn)}` : '';
  return `${group}: ${whole(count)} of ${range ?? `${counted(largest, unit)} each`}${nesting}`;
}

/** The number and sizes of each grouping's groups, and how the groupings lie to one another. */
export function groupFacts({ groups = [], n, trials }: Pick<Summary, 'groups' | 'n' | 'trials'>): Fact[] {
  if (groups.length === 0) return [];
  const isNested = (inner: Sizes, outer: Sizes): boolean => inner.nestedIn.includes(outer.group);
  const related = groups.flatMap((a) => groups.filter((b) => isNested(a, b))).length;
  const pairs = (groups.length * (groups.length - 1)) / 2;
  const crossing = related === pairs ? [] : [related === 0 ? 'crossed' : 'otherwise crossed'];
  const parts = groups.map((sizes) => sizesText(sizes, trials === n ? 'row' : 'trial'));
  return [{ label: 'Groups', text: [...parts, ...crossing].join('; ') }];
}

const diagnosticColumns = ({ method }: Summary): ReportTable['columns'] =>
  method === 'bayes' ? optionalColumns('R-hat', 'ESS') : [];

export const variationInterval = (summary: Summary): Summary['interval'] =>
  (summary.method !== 'bayes' && summary.variationInterval) || summary.interval;

/** Nothing for a model without group terms. */
export function variationBlocks(summary: Summary): Block[] {
  const { variation, link } = summary;
  if (!variation) return [];
  const table: ReportTable = {
    kind: 'table',
    id: 'variation',
    caption: `Variation between groups on the ${scaleName(link)} scale, with ${intervalNames[variationInterval(summary)]}`,
    columns: [textColumn('Quantity'), ...estimateColumns(summary), ...diagnosticColumns(summary)],
    rows: variation.map((one) => ({ cells: [variationName(one), ...estimateCells(one), ...convergenceCells(one)] })),
  };
  const hasCorrelations = variation.some(({ kind }) => kind === 'correlation');
  const origin = "An intercept's sd and correlations are those where the term's other columns are zero.";
  const isAtZero = hasCorrelations && variation.some(({ term }) => term.startsWith('(Intercept), '));
  return isAtZero ? [table, note('variation-note', origin)] : [table];
}

/**
 * How far each group lies from the population's coefficient: one table for each coefficient that varies.
 * @example
 * groupEffectTables(summary(fit('use ~ urban + (1 | district)', contraception)))[0].rows.length; // 60
 */
export function groupEffectTables(summary: Summary): ReportTable[] {
  const effects: readonly NonNullable<Summary['groupEffects']>[number][] = summary.groupEffects ?? [];
  return (summary.variation ?? [])
    .filter(({ kind }) => kind === 'sd')
    .map(({ group, term }) => ({
      kind: 'table',
      id: `group-effects:${term} | ${group}`,
      caption: `How far each group's ${term} lies from the population's, with ${intervalNames[summary.interval]}`,
      columns: [textColumn(group), ...estimateColumns(summary), ...diagnosticColumns(summary)],
      rows: effects
        .filter((one) => one.group === group && one.term === term)
        .map((one) => ({ cells: [one.level, ...estimateCells(one), ...convergenceCells(one)], ...rowInterval(one) })),
      reference: 0,
    }));
}
