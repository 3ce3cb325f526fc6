import type { GroupedFits } from '@expit/core';
import {
  facts,
  heading,
  type NumberCell,
  note,
  numberColumns,
  type Report,
  type ReportTable,
  textColumn,
  type Verdict,
  verdict,
} from '../document.ts';
import { estimateCells, whole, wholeCell } from '../numbers.ts';
import { counted } from '../words.ts';
import { intervalNames, scaleName } from './coefficients.ts';
import { estimateColumns, eventFact, rowInterval, rowsFact, warningVerdicts } from './common.ts';
import { groupedDesignFacts } from './design.ts';
import { ratioCells, ratioInterval } from './effects.ts';
import { methodText } from './fit-facts.ts';
import { variationInterval } from './multilevel.ts';

const rowsCell = ({ summary, rows }: GroupedFits['groups'][number]): NumberCell => wholeCell(summary?.n ?? rows);

/** One coefficient in every group. */
export function groupTable(fits: GroupedFits, { name, groups }: GroupedFits['coefficients'][number]): ReportTable {
  return {
    kind: 'table',
    id: `coefficient:${name}`,
    caption: name,
    columns: [textColumn(fits.by), ...numberColumns('Rows'), ...estimateColumns(fits)],
    rows: groups.map((one, i) => ({
      cells: [one.group, rowsCell(fits.groups[i]), ...estimateCells(one)],
      ...rowInterval(one),
    })),
    reference: 0,
  };
}

/** One odds ratio in every group. */
function oddsRatioTable(fits: GroupedFits, { name, applies, groups }: GroupedFits['oddsRatios'][number]): ReportTable {
  return {
    kind: 'table',
    id: `odds-ratio:${name}`,
    caption: applies ? `${name} (${applies})` : name,
    columns: [textColumn(fits.by), ...numberColumns('Rows'), ...estimateColumns(fits, 'Odds ratio').toSpliced(1, 1)],
    rows: groups.map((one, i) => ({
      cells: [one.group, rowsCell(fits.groups[i]), ...ratioCells(one)],
      ...ratioInterval(one),
    })),
    reference: 0,
  };
}

function scaleNote({ method, link, interval, variation }: GroupedFits, isOdds: boolean): string {
  if (!isOdds) return `Coefficients are on the ${scaleName(link)} scale, with ${intervalNames[interval]}.`;
  const limits = interval === 'hdi' ? `the limits of the log-odds' ${intervalNames.hdi}` : intervalNames[interval];
  return `Odds ratios${variation.length > 0 ? ' within a group' : ''}${method === 'bayes' ? ' (posterior medians)' : ''}, with ${limits}.`;
}

function variationBlocks(fits: GroupedFits): Report {
  const fitted = fits.groups.find(({ summary }) => summary)?.summary;
  if (!fitted?.variation) return [];
  const text = `The variation is on the ${scaleName(fits.link)} scale, with ${intervalNames[variationInterval(fitted)]}.`;
  return [...fits.variation.map((one) => groupTable(fits, one)), note('variation-note', text)];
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
 * Each coefficient across the groups, or each odds ratio where there are any.
 * @example
 * groupsReport(fitGroups('low ~ lwt', birthwt, { by: 'race' }));
 */
export function groupsReport(
  fits: GroupedFits,
  { scale = 'linear' }: { readonly scale?: 'linear' | 'odds' } = {},
): Report {
  const { formula, by, groups, unfitted } = fits;
  const trials = groups.reduce((total, { summary }) => total + (summary?.trials ?? 0), 0);
  const rows = rowsFact({ ...fits, trials });
  const lost = unfitted > 0 ? `; ${whole(unfitted)} more in groups that have no fit` : '';
  const isOdds = scale === 'odds' && fits.oddsRatios.length > 0;
  const verdicts = groupVerdicts(fits);
  return [
    heading(`${formula}, by ${by}`),
    ...(verdicts.length > 0 ? verdicts : [verdict('good', 'The fit converged in every group.')]),
    facts(
      'about',
      eventFact(fits),
      { ...rows, text: rows.text + lost },
      {
        label: 'Method',
        text: `${methodText(fits)}, in ${counted(groups.length, 'group')} apart`,
      },
      ...groupedDesignFacts(fits),
    ),
    ...(isOdds
      ? fits.oddsRatios.map((ratio) => oddsRatioTable(fits, ratio))
      : fits.coefficients.map((coefficient) => groupTable(fits, coefficient))),
    note('note', scaleNote(fits, isOdds)),
    ...variationBlocks(fits),
  ];
}
