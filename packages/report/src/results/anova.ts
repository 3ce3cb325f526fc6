import type { Anova } from '@expit/core';
import {
  facts,
  heading,
  note,
  numberColumns,
  plainTable,
  type Report,
  type ReportTable,
  type TextBlock,
  textColumn,
} from '../document.ts';
import { fixedCell, pValueCell, whole, wholeCell } from '../numbers.ts';
import { joined } from '../words.ts';
import { eventFact, rowsFact, warningVerdicts } from './common.ts';
import { designFacts } from './design.ts';
import { methodText } from './fit-facts.ts';

const testNames: Readonly<Record<Anova['test'], string>> = {
  'likelihood-ratio': 'likelihood-ratio tests',
  'penalised-likelihood-ratio': 'penalised likelihood-ratio tests',
  'wald-f': 'Wald F tests',
};

function testTable({ test, tests, df: denominator }: Anova): ReportTable {
  const under = denominator === undefined ? '' : `, on ${whole(denominator)} denominator df`;
  return plainTable(
    'tests',
    [textColumn('Term'), ...numberColumns(test === 'wald-f' ? 'F' : 'Chi-square', 'df', 'p')],
    tests.map(({ term, statistic, df, p }) => [term, fixedCell(statistic, 2), wholeCell(df), pValueCell(p)]),
    `Type II ${testNames[test]}${under}`,
  );
}

function readingNotes({ tests, groupings }: Anova): TextBlock[] {
  const termsWhere = (holds: (test: Anova['tests'][number]) => boolean): string =>
    joined(tests.filter(holds).map(({ term }) => term));
  const interacting = termsWhere(({ without }) => without.length > 0);
  const redundant = termsWhere(({ df }) => df === 0);
  const texts = [
    'Each row tests whether a term adds to the others. A small p is evidence that it does; a large one does not show that it adds nothing.',
    interacting && `For ${interacting}, the test leaves out the interactions that contain the term. Read those first.`,
    redundant && `There is nothing to test for ${redundant}: the other terms already hold the same information.`,
    groupings.length > 0 &&
      `The terms that vary by ${joined(groupings)} stay in every model. To test one, compare the models with and without it.`,
  ];
  return texts.flatMap((text) => (text ? note('reading-tests', text) : []));
}

/**
 * One test for each term, and how to read them.
 * @example
 * anovaReport(anova(fit('switch ~ dist100 * arsenic', wells, { method: 'mle' })));
 */
export function anovaReport(result: Anova): Report {
  const method = { label: 'Method', text: methodText(result) };
  return [
    heading(result.formula),
    ...warningVerdicts(result.warnings),
    facts('about', eventFact(result), rowsFact(result), method, ...designFacts(result)),
    testTable(result),
    ...readingNotes(result),
  ];
}
