import type { Check, Score } from '@expit/core';
import {
  facts,
  heading,
  note,
  numberColumns,
  plainTable,
  type Report,
  type ReportTable,
  sentence,
  type TableCell,
  textColumn,
} from '../document.ts';
import { coverage, fixed, fixedCell, formatNumber, wholeCell } from '../numbers.ts';
import { counted } from '../words.ts';
import { eventFact, limitTitles, rowsFact, warningVerdicts, withInterval } from './common.ts';
import { designFacts } from './design.ts';
import { largeDataNotes } from './large-data.ts';
import { ownGroupNotes, validationName } from './loo.ts';
import { validationBlocks, validationFacts } from './validation.ts';

/** The data that a check scored. */
export function scoredOn({ on, crossValidation }: Check): string {
  if (crossValidation) return validationName(crossValidation);
  return on === 'training' ? 'on the training data, which flatters the model' : 'on held-out data';
}

const scoreRow = (
  name: string,
  { model, interceptOnly, coinFlip }: Score,
  decimals: number,
  better: string,
): TableCell[] => [
  name,
  ...[model, interceptOnly ?? Number.NEGATIVE_INFINITY, coinFlip].map((value) => fixedCell(value, decimals)),
  better,
];

function scoreTable(check: Check): ReportTable {
  const deviance = { ...check.deviance, interceptOnly: check.deviance.interceptOnly ?? Number.POSITIVE_INFINITY };
  return plainTable(
    'scores',
    [textColumn('Score'), ...numberColumns('Model', 'Intercept only', 'Coin flip'), textColumn('Better')],
    [
      scoreRow('Log score', check.logScore, 1, 'higher'),
      scoreRow(`  per ${check.trials === check.n ? 'row' : 'trial'}`, check.logScorePerTrial, 3, 'higher'),
      scoreRow('Deviance', deviance, 1, 'lower'),
      scoreRow('Brier score', check.brier, 4, 'lower'),
    ],
  );
}

export function calibrationTable({ calibration, level }: Check): ReportTable {
  return plainTable(
    'calibration',
    numberColumns('Predicted', 'Observed', ...limitTitles(level), 'Events', 'Trials'),
    calibration.map((bin) => [
      ...[bin.predicted, bin.observed, bin.lower, bin.upper].map((value) => fixedCell(value, 3)),
      ...[bin.events, bin.trials].map(wholeCell),
    ]),
    'Calibration: the share of events among rows with like predictions',
  );
}

export function residualSentence({ residuals, against, level }: Check): string {
  const bins = against?.bins ?? residuals;
  const count = bins.filter(({ isOutside }) => isOutside).length;
  const along = against ? ` along ${against.predictor}` : '';
  const found = `${count} of ${counted(bins.length, 'binned residual')}${along} ${count === 1 ? 'lies' : 'lie'}`;
  return `${found} outside the ${coverage(level)} bounds; a right model would have about ${formatNumber((1 - level) * bins.length, 1)}.`;
}

const r2Names = {
  bayes: 'Bayesian R2',
  classical: 'R2',
  loo: 'Cross-validated R2',
  'held-out': 'Held-out R2',
} as const;

/**
 * A model's scores beside two baselines, and its calibration. It always says which data they are on.
 * @example
 * checkReport(check(both, { loo: true }));
 */
export function checkReport(check: Check): Report {
  const { r2, logScore, level } = check;
  return [
    heading(check.formula),
    ...warningVerdicts(check.warnings),
    facts('about', eventFact(check), rowsFact(check), ...designFacts(check), {
      label: 'Scored',
      text: scoredOn(check),
    }),
    scoreTable(check),
    facts(
      'measures',
      { label: 'Log score SE', text: fixed(logScore.se, 1) },
      ...(r2 ? [{ label: r2Names[r2.kind], text: withInterval(r2, level) }] : []),
      ...validationFacts(check),
    ),
    ...validationBlocks(check),
    calibrationTable(check),
    sentence('residuals', residualSentence(check)),
    ...(check.baselineFrom === 'held-out'
      ? [
          note(
            'baseline-note',
            'A saved model keeps no offsets, so the intercept-only model was fitted to the rows scored.',
          ),
        ]
      : []),
    ...(check.design?.samplingWeights
      ? [note('weights-note', 'Every measure and count is weighted, with the weights scaled to a mean of 1.')]
      : []),
    ...(check.crossValidation ? ownGroupNotes(check.crossValidation) : []),
    ...largeDataNotes(check),
  ];
}
