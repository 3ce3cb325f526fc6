import type { AicEntry, Comparison, LooEntry, RatioTest } from '@expit/core';
import {
  type Block,
  facts,
  heading,
  note,
  numberColumns,
  optionalColumns,
  plainTable,
  type Report,
  type ReportTable,
  sentence,
  textColumn,
} from '../document.ts';
import { fixed, fixedCell, pValueCell } from '../numbers.ts';
import { joined } from '../words.ts';
import { formulaEvent, rowsFact, warningVerdicts } from './common.ts';
import { designFacts } from './design.ts';
import { largeDataNotes } from './large-data.ts';
import { ownGroupNotes, validationName } from './loo.ts';

/**
 * The models, best first.
 * @example
 * comparisonTable(compare({ near, both })).rows[0].cells[0]; // 'both'
 */
export function comparisonTable(comparison: Comparison): ReportTable {
  const [model, weight] = [textColumn('Model'), numberColumns('Weight')];
  if (comparison.criterion === 'aic') {
    return plainTable(
      'ranking',
      [model, ...numberColumns('AIC', 'Diff'), ...optionalColumns('Deviance', 'Parameters'), ...weight],
      comparison.models.map((one) => [
        one.name,
        ...[one.aic, one.aicDiff, one.deviance].map((value) => fixedCell(value, 1)),
        fixedCell(one.parameters, 0),
        fixedCell(one.weight, 2),
      ]),
    );
  }
  return plainTable(
    'ranking',
    [
      model,
      ...numberColumns('elpd'),
      ...optionalColumns('SE', 'p_loo'),
      ...numberColumns('Diff', 'Diff SE'),
      ...weight,
    ],
    comparison.models.map((one) => [
      one.name,
      ...[one.elpd, one.se, one.pLoo, one.elpdDiff, one.diffSe].map((value) => fixedCell(value, 1)),
      fixedCell(one.weight, 2),
    ]),
  );
}

function standingSentence(best: string, other: LooEntry | AicEntry): Block {
  const gap =
    'elpd' in other
      ? `${fixed(-other.elpdDiff, 1)} in elpd (SE ${fixed(other.diffSe, 1)})`
      : `${fixed(other.aicDiff, 1)} in AIC`;
  const [first, second] = [`"${best}"`, `"${other.name}"`];
  if ('p' in other && other.p !== null && other.standing === 'worse' && other.aicDiff <= 10) {
    const test = `the likelihood-ratio test agrees (p ${other.p < 0.001 ? '' : '= '}${pValueCell(other.p).text})`;
    return sentence('finding', `${first} fits better than ${second}: it leads by ${gap}, and ${test}.`);
  }
  if (other.standing === 'worse')
    return sentence('finding', `${first} predicts clearly better than ${second}, by ${gap}.`);
  if (other.standing === 'similar') {
    return sentence('finding', `${first} and ${second} predict about equally well: they differ by only ${gap}.`);
  }
  const doubt = 'elpd' in other ? 'it is within two standard errors' : 'that takes more than 10';
  return sentence('finding', `${first} is ahead of ${second} by ${gap}, but the difference is not clear: ${doubt}.`);
}

function testTable(tests: readonly RatioTest[]): Block[] {
  const columns = [textColumn('Model'), textColumn('Against'), ...numberColumns('Chi-square', 'df', 'p')];
  const rows = tests.map(({ larger, smaller, statistic, df, p }) => [
    larger,
    smaller,
    fixedCell(statistic, 2),
    fixedCell(df, 0),
    pValueCell(p),
  ]);
  if (rows.length === 0) return [];
  const boundary =
    'An sd cannot be below zero, so the p of a test that adds one is from an even mixture of chi-squares on df and on one fewer.';
  return [
    plainTable('tests', columns, rows, 'Likelihood-ratio tests of nested models'),
    ...(tests.some(({ atBoundary }) => atBoundary) ? [note('tests-note', boundary)] : []),
  ];
}

function laplaceNotes(names: readonly string[]): Block[] {
  if (names.length === 0) return [];
  const refitted = `${joined(names.map((name) => `"${name}"`))} ${names.length > 1 ? 'were' : 'was'} fitted by Laplace's approximation here`;
  return [note('laplace-note', `${refitted}, and not by quadrature, so that all the likelihoods are alike.`)];
}

/**
 * A ranking of models, and whether each difference from the best is clear.
 * @example
 * comparisonReport(compare({ near, both }));
 */
export function comparisonReport(comparison: Comparison): Report {
  const [best, ...others] = comparison.models;
  const isAic = comparison.criterion === 'aic';
  return [
    heading('Model comparison'),
    ...warningVerdicts(comparison.warnings),
    facts(
      'about',
      { label: 'Event', text: formulaEvent(best.formula, comparison.event) },
      rowsFact(comparison),
      ...designFacts(comparison, false),
      {
        label: 'Scored',
        text: isAic ? 'by AIC, on the training data' : validationName(comparison),
      },
    ),
    comparisonTable(comparison),
    ...others.map((other) => standingSentence(best.name, other)),
    ...(isAic ? testTable(comparison.tests) : []),
    note(
      'note',
      isAic
        ? 'Lower AIC is better. The weights are Akaike weights.'
        : 'elpd is the log score on rows that the fit has not seen; higher is better. The weights give the mix of the models that predicts best (stacking).',
    ),
    ...(isAic ? laplaceNotes(comparison.byLaplace) : [...ownGroupNotes(comparison), ...largeDataNotes(comparison)]),
  ];
}
