import type { BayesSummary, ClassicalSummary, Estimate, Summary } from '@expit/core';
import {
  type NumberCell,
  numberColumns,
  optionalColumns,
  plainTable,
  type ReportTable,
  textColumn,
} from '../document.ts';
import { decimalsFor, estimateCells, fixedCell, pValueCell, whole, wholeCell } from '../numbers.ts';
import { estimateColumns, rowInterval } from './common.ts';

export const intervalNames: Readonly<Record<Summary['interval'], string>> = {
  central: 'central intervals',
  hdi: 'highest-density intervals',
  profile: 'profile-likelihood intervals',
  wald: 'Wald intervals',
};

export const scaleName = (link: Summary['link']): string => (link === 'logit' ? 'log-odds' : link);

/**
 * An sd or a correlation, under the name that its draws and its warnings have.
 * @example
 * variationName({ kind: 'sd', term: '(Intercept)', group: 'clinic' }); // 'sd((Intercept) | clinic)'
 */
export const variationName = ({
  kind,
  term,
  group,
}: Pick<NonNullable<Summary['variation']>[number], 'kind' | 'term' | 'group'>): string =>
  `${kind === 'sd' ? 'sd' : 'cor'}(${term} | ${group})`;

type Diagnosed = Pick<BayesSummary['coefficients'][number], 'rhat' | 'essBulk' | 'essTail'>;

/** R-hat and the lesser effective sample size, for an estimate that has them. */
export const convergenceCells = (one: Diagnosed | Estimate): NumberCell[] =>
  'rhat' in one ? [fixedCell(one.rhat, 2), wholeCell(Math.min(one.essBulk, one.essTail))] : [];

/** A p-value says where it is from, unless that is the method of the interval beside it. */
function testTitles({ test, interval, design }: ClassicalSummary): string[] {
  if (test === 'likelihood-ratio') return ['LR p'];
  return [design ? 't' : 'z', interval === 'wald' ? 'p' : 'Wald p'];
}

/**
 * The coefficients on the scale of the linear predictor.
 * @example
 * coefficientTable(summary(both)).rows[1].cells.map(cellText); // ['dist100', '-0.90', '0.10', ...]
 */
export function coefficientTable(summary: Summary): ReportTable {
  const extraTitles = summary.method === 'bayes' ? ['R-hat', 'ESS'] : testTitles(summary);
  return {
    kind: 'table',
    id: 'coefficients',
    caption: `Coefficients on the ${scaleName(summary.link)} scale, with ${intervalNames[summary.interval]}`,
    columns: [textColumn('Coefficient'), ...estimateColumns(summary), ...optionalColumns(...extraTitles)],
    rows: summary.coefficients.map((one) => ({
      cells: [
        'centre' in one ? `${one.name} (median)` : one.name,
        ...estimateCells(one),
        ...('rhat' in one
          ? convergenceCells(one)
          : [fixedCell(one.z, 2), pValueCell(one.p)].slice(-extraTitles.length)),
      ],
      // The intercept would set the scale, and its distance from zero says little.
      ...(one.name !== '(Intercept)' && rowInterval(one)),
    })),
    reference: 0,
  };
}

/** The convergence of the sds and correlations of group terms, and of the group effects that have mixed least. */
export function groupDiagnosticsTables({ variation, groupEffects = [] }: BayesSummary): ReportTable[] {
  if (!variation) return [];
  const ess = ({ essBulk, essTail }: Diagnosed): number => Math.min(essBulk, essTail);
  const worst = new Set([
    groupEffects.reduce((a, b) => (ess(b) < ess(a) ? b : a)),
    groupEffects.reduce((a, b) => (b.rhat > a.rhat ? b : a)),
  ]);
  const named = [
    ...variation.map((one) => ({ ...one, name: variationName(one) })),
    ...[...worst].map((one) => ({ ...one, name: `${one.term} | ${one.group}[${one.level}]` })),
  ];
  return [
    plainTable(
      'group-diagnostics',
      [textColumn('Quantity'), ...numberColumns('Bulk ESS', 'Tail ESS', 'R-hat')],
      named.map(({ name, essBulk, essTail, rhat }) => [
        name,
        wholeCell(essBulk),
        wholeCell(essTail),
        fixedCell(rhat, 3),
      ]),
      `Convergence of the variation, and of the worst of ${whole(groupEffects.length)} group effects`,
    ),
  ];
}

/**
 * How precisely the draws pin down each coefficient.
 * @example
 * diagnosticsTable(summary(both)).columns.map(({ title }) => title); // ['Coefficient', 'Median', 'MCSE mean', ...]
 */
export function diagnosticsTable({ coefficients }: BayesSummary): ReportTable {
  return plainTable(
    'diagnostics',
    [textColumn('Coefficient'), ...numberColumns('Median', 'MCSE mean', 'MCSE SD', 'Bulk ESS', 'Tail ESS', 'R-hat')],
    coefficients.map(({ name, median, se, mcseMean, mcseSd, essBulk, essTail, rhat }) => [
      name,
      fixedCell(median, decimalsFor(se)),
      ...[mcseMean, mcseSd].map((error) => fixedCell(error, decimalsFor(mcseMean))),
      ...[essBulk, essTail].map(wholeCell),
      fixedCell(rhat, 3),
    ]),
    'Monte Carlo errors and convergence',
  );
}
