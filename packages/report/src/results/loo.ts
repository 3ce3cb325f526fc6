import type { Comparison, Loo } from '@expit/core';
import {
  type Block,
  facts,
  heading,
  note,
  numberColumns,
  plainTable,
  type Report,
  textColumn,
  type Verdict,
  verdict,
} from '../document.ts';
import { fixed, fixedCell, formatNumber, whole } from '../numbers.ts';
import { counted, joined } from '../words.ts';
import { formulaEvent, rowsFact, warningVerdicts } from './common.ts';
import { designFacts } from './design.ts';
import { largeDataNotes } from './large-data.ts';

const MOST_ROWS = 20;

export function validationName({
  method,
  folds,
  holdOut,
}: Pick<Extract<Comparison, { criterion: 'elpd' }>, 'method' | 'folds' | 'holdOut'>): string {
  if (method === 'psis-and-exact')
    return 'by leave-one-out: posteriors by importance sampling, classical fits by refitting';
  if (method === 'kfold') return `by ${folds}-fold cross-validation${holdOut ? `, keeping each ${holdOut} whole` : ''}`;
  return method === 'exact'
    ? 'by leave-one-out, refitted exactly'
    : 'by leave-one-out, with Pareto-smoothed importance sampling';
}

/** Cross-validating single rows of a multilevel model does not say how it would do in a new group. */
export function ownGroupNotes({ ownGroups }: Pick<Loo, 'ownGroups'>): Block[] {
  if (ownGroups.length === 0) return [];
  const text = `A row that is left out is predicted with what the others say of its ${joined(ownGroups)}. To score new groups, hold them out whole, as with --hold-out ${ownGroups[0]}.`;
  return [note('own-groups', text)];
}

function paretoVerdicts({ approximate, threshold, influential, paretoK, refitError, warnings }: Loo): Verdict[] {
  // Nothing reassuring is said beside failed chains, failed refits or rows that were not refitted.
  if (threshold === null || warningVerdicts(warnings).some(({ tone }) => tone === 'bad')) return [];
  const limit = formatNumber(threshold, 2);
  if (influential.length === 0 && approximate)
    return [verdict('good', `No row sways the fit enough for a Pareto k over ${limit}.`)];
  if (influential.length === 0)
    return [verdict('good', `All ${whole(paretoK.length)} Pareto k are good (at most ${limit}).`)];
  const [has, was] = influential.length === 1 ? ['has', 'was'] : ['have', 'were'];
  const finding = `${counted(influential.length, 'influential row')} ${has} a Pareto k over ${limit}`;
  return [
    verdict(
      'warning',
      `${finding} and ${was} refitted, which leaves a Monte Carlo error of ${fixed(refitError, 2)} in the elpd.`,
    ),
  ];
}

function influentialTable({ influential }: Loo): Block[] {
  if (influential.length === 0) return [];
  const hasLines = influential[0].line !== undefined;
  const rows = influential
    .slice(0, MOST_ROWS)
    .map(({ row, line = 0, paretoK, elpd, refitted }) => [
      ...(hasLines ? [row, line] : [row]).map((place) => fixedCell(place, 0)),
      fixedCell(paretoK, 2),
      fixedCell(elpd, 2),
      refitted ? 'yes' : 'no',
    ]);
  const titles = ['Data row', ...(hasLines ? ['File line'] : []), 'Pareto k', 'elpd'];
  const caption =
    influential.length > MOST_ROWS
      ? `The ${MOST_ROWS} most influential of ${whole(influential.length)} rows`
      : 'Influential rows';
  return [plainTable('influential', [...numberColumns(...titles), textColumn('Refitted')], rows, caption)];
}

/**
 * A cross-validated score, and the rows that sway it.
 * @example
 * looReport(loo(both));
 */
export function looReport(loo: Loo): Report {
  return [
    heading(loo.formula),
    ...warningVerdicts(loo.warnings),
    ...paretoVerdicts(loo),
    facts(
      'about',
      { label: 'Event', text: formulaEvent(loo.formula, loo.event) },
      rowsFact(loo),
      ...designFacts(loo),
      { label: 'Scored', text: validationName(loo) },
      { label: 'elpd', text: `${fixed(loo.elpd, 1)} (SE ${fixed(loo.se, 1)})` },
      { label: 'p_loo', text: fixed(loo.pLoo, 1) },
    ),
    ...influentialTable(loo),
    note(
      'note',
      `elpd is the log score on rows that the fit has not seen; higher is better. p_loo is ${loo.holdOut ? 'how much higher the score is on the rows fitted' : 'the effective number of parameters'}.`,
    ),
    ...ownGroupNotes(loo),
    ...largeDataNotes(loo),
  ];
}
