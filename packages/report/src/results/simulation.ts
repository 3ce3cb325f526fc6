import type { PriorPredictive, Study, StudyResult } from '@expit/core';
import {
  facts,
  heading,
  note,
  numberColumns,
  plainTable,
  type Report,
  type ReportTable,
  sentence,
  textColumn,
} from '../document.ts';
import { coverage, decimalsFor, fixedCell, formatNumber, percent, whole, wholeCell } from '../numbers.ts';
import { counted } from '../words.ts';
import { variationName } from './coefficients.ts';
import { eventFact, eventName, limitTitles, rowInterval, rowsFact, warningVerdicts } from './common.ts';
import { priorsText } from './fit-facts.ts';

export const studyMethodNames = { mle: 'MLE', bayes: 'Bayes' } as const;

/** How each method does at each size, for one coefficient. */
export function studyTable(results: readonly StudyResult[]): ReportTable {
  const [{ name, truth }] = results;
  return {
    kind: 'table',
    id: `coefficient:${name}`,
    caption: `${name}, which is truly ${formatNumber(truth, 6)}`,
    columns: [...numberColumns('n'), textColumn('Method'), ...numberColumns('Bias', 'RMSE', 'Coverage', 'No estimate')],
    rows: results.map((one) => ({
      cells: [
        wholeCell(one.n),
        studyMethodNames[one.method],
        ...[one.bias, one.rmse].map((value) => fixedCell(value, decimalsFor(one.rmse))),
        ...[one.coverage, one.noEstimate].map((share) => fixedCell(share, 2)),
      ],
      ...rowInterval({ ...one, estimate: one.median }),
    })),
    reference: truth,
  };
}

/**
 * Maximum likelihood against a prior, over many simulated data sets.
 * @example
 * studyReport(simulateStudy());
 */
export function studyReport(study: Study): Report {
  const { results, replicates, xMin, xMax, link, prior, priorIntercept, level, seed } = study;
  const names = [...new Set(results.map(({ name }) => name))];
  return [
    heading('Maximum likelihood against a prior'),
    facts(
      'about',
      {
        label: 'Data',
        text: `${counted(replicates, 'set')} of each size, predictors uniform from ${xMin} to ${xMax}, ${link} link, seed ${seed}`,
      },
      { label: 'Priors', text: `slopes ${prior}; intercept ${priorIntercept ?? 'as in any fit'}` },
    ),
    ...names.map((name) => studyTable(results.filter((one) => one.name === name))),
    note(
      'note',
      `Coverage is the share of ${coverage(level)} intervals that hold the truth. No estimate is the share of data sets that have none, which the other columns leave out. Bars span the middle ${coverage(level)} of the estimates.`,
    ),
  ];
}

/**
 * What a prior expects before it sees any outcome.
 * @example
 * priorPredictiveReport(priorPredictive('switch ~ dist100', wells));
 */
export function priorPredictiveReport(result: PriorPredictive): Report {
  const { simulatedShare: share, probabilities, level } = result;
  const variation = (result.variation ?? []).map((one) => ({ ...one, name: variationName(one) }));
  const [first, last] = [probabilities[0], probabilities[probabilities.length - 1]];
  return [
    heading(`${result.formula}, from the prior alone`),
    ...warningVerdicts(result.warnings),
    facts('about', eventFact(result), rowsFact(result), { label: 'Priors', text: priorsText(result) }),
    plainTable(
      'coefficients',
      [textColumn('Coefficient'), ...numberColumns('Median', ...limitTitles(level))],
      [...result.coefficients, ...variation].map(({ name, median, lower, upper }) => [
        name,
        ...[median, lower, upper].map((value) => fixedCell(value, decimalsFor((upper - lower) / 4))),
      ]),
      `${whole(share.draws.length)} draws from the prior`,
    ),
    sentence(
      'finding',
      `In ${coverage(level)} of simulated data sets the share with ${eventName(result)} is between ${percent(share.lower)} and ${percent(share.upper)}. In the data it is ${percent(result.observedShare)}.`,
    ),
    sentence(
      'finding',
      `Of the rows' probabilities under the prior, ${percent(first.share + last.share)} are below ${percent(first.to)} or above ${percent(last.from)}.`,
    ),
  ];
}
