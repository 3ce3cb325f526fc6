import type { BayesSummary, ClassicalSummary, Summary } from '@expit/core';
import { numberColumns, optionalColumns, plainTable, type ReportTable, textColumn } from '../document.ts';
import { decimalsFor, estimateCells, fixedCell, pValueCell, wholeCell } from '../numbers.ts';
import { estimateColumns, rowInterval } from './common.ts';

export const intervalNames: Readonly<Record<Summary['interval'], string>> = {
  central: 'central intervals',
  hdi: 'highest-density intervals',
  profile: 'profile-likelihood intervals',
  wald: 'Wald intervals',
};

export const scaleName = (link: Summary['link']): string => (link === 'logit' ? 'log-odds' : link);

/** A p-value says where it is from, unless that is the method of the interval beside it. */
function testTitles({ test, interval }: ClassicalSummary): string[] {
  if (test === 'likelihood-ratio') return ['LR p'];
  return ['z', interval === 'wald' ? 'p' : 'Wald p'];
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
          ? [fixedCell(one.rhat, 2), wholeCell(Math.min(one.essBulk, one.essTail))]
          : [fixedCell(one.z, 2), pValueCell(one.p)].slice(-extraTitles.length)),
      ],
      // The intercept would set the scale, and its distance from zero says little.
      ...(one.name !== '(Intercept)' && rowInterval(one)),
    })),
    reference: 0,
  };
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
