import type { GroupedFits } from '@expit/core';
import {
  facts,
  heading,
  note,
  numberColumns,
  type Report,
  type ReportTable,
  textColumn,
  type Verdict,
  verdict,
} from '../document.ts';
import { estimateCells, fixedCell } from '../numbers.ts';
import { counted } from '../words.ts';
import { intervalNames, scaleName } from './coefficients.ts';
import { estimateColumns, eventFact, rowInterval, rowsFact, warningVerdicts } from './common.ts';
import { methodNames } from './fit-facts.ts';

/** One coefficient in every group. */
export function groupTable(fits: GroupedFits, { name, groups }: GroupedFits['coefficients'][number]): ReportTable {
  return {
    kind: 'table',
    id: `coefficient:${name}`,
    caption: name,
    columns: [textColumn(fits.by), ...numberColumns('Rows'), ...estimateColumns(fits)],
    rows: groups.map((one, i) => ({
      cells: [one.group, fixedCell(fits.groups[i].summary?.n ?? null, 0), ...estimateCells(one)],
      ...rowInterval(one),
    })),
    reference: 0,
  };
}

/**
 * What went wrong in any group, worst first.
 * @example
 * groupVerdicts(fitGroups('low ~ lwt', birthwt, { by: 'race' })); // []
 */
export function groupVerdicts({ by, groups, warnings }: GroupedFits): Verdict[] {
  return [
    ...groups.flatMap(({ group, problem }) =>
      problem ? [verdict('bad', `No fit where ${by} is ${group}: ${problem.message}`)] : [],
    ),
    ...warningVerdicts(warnings.filter(({ code }) => code !== 'failed-groups')),
  ];
}

/**
 * Each coefficient across the groups.
 * @example
 * groupsReport(fitGroups('low ~ lwt', birthwt, { by: 'race' }));
 */
export function groupsReport(fits: GroupedFits): Report {
  const { formula, by, method, link, interval, groups } = fits;
  const trials = groups.reduce((total, { summary }) => total + (summary?.trials ?? 0), 0);
  const verdicts = groupVerdicts(fits);
  return [
    heading(`${formula}, by ${by}`),
    ...(verdicts.length > 0 ? verdicts : [verdict('good', 'The fit converged in every group.')]),
    facts('about', eventFact(fits), rowsFact({ ...fits, trials }), {
      label: 'Method',
      text: `${methodNames[method]}, ${link} link, in ${counted(groups.length, 'group')} apart`,
    }),
    ...fits.coefficients.map((coefficient) => groupTable(fits, coefficient)),
    note('note', `Coefficients are on the ${scaleName(link)} scale, with ${intervalNames[interval]}.`),
  ];
}
