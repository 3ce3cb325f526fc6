// Discrimination, calibration and usefulness: the parts of a check that a prediction model is judged by.
import type { Bootstrap, Check, Corrected, ThresholdMeasures } from '@expit/core';
import {
  type Block,
  type Fact,
  note,
  numberColumns,
  plainTable,
  type ReportTable,
  sentence,
  type TableCell,
  textColumn,
} from '../document.ts';
import { decimalsFor, fixed, fixedCell, percent, whole, wholeCell } from '../numbers.ts';
import { counted } from '../words.ts';
import { eventName, withInterval } from './common.ts';

export function validationFacts({
  auc,
  aucInterval,
  calibrationSlope,
  calibrationIntercept,
  on,
  level,
}: Check): Fact[] {
  const area = auc !== null && (aucInterval ? withInterval({ estimate: auc, ...aucInterval }, level) : fixed(auc, 3));
  // On the rows fitted, maximum likelihood makes these 1 and 0 whatever the model.
  const calibration =
    on === 'training'
      ? []
      : ([
          ['slope', calibrationSlope],
          ['intercept', calibrationIntercept],
        ] as const);
  return [
    ...(area ? [{ label: 'AUC', text: area }] : []),
    ...calibration.flatMap(([name, one]) =>
      one ? [{ label: `Calibration ${name}`, text: withInterval(one, level) }] : [],
    ),
  ];
}

/** Half of this share of tied pairs would show in a whole percentage. */
const NOTABLE_TIES = 0.01;
/** A calibration slope this near to 1 is called right. */
const SLOPE_TOLERANCE = 0.1;

/** Net benefits are no larger than the share of events, which may be tiny. */
const benefitDecimals = ({ events, trials }: Check): number => Math.max(3, decimalsFor(events / trials));

/**
 * What flagging rows at each threshold would do. By default the thresholds are those that the check was asked for.
 * @example
 * thresholdTable(check(both), [check(both).decisionCurve[49]]).rows.length; // 10
 */
export function thresholdTable(check: Check, measures: readonly ThresholdMeasures[] = check.thresholds): ReportTable {
  const row = (name: string, cell: (one: ThresholdMeasures) => TableCell): TableCell[] => [name, ...measures.map(cell)];
  const decimals = benefitDecimals(check);
  return plainTable(
    'thresholds',
    [textColumn('Flagged from'), ...numberColumns(...measures.map(({ threshold }) => String(threshold)))],
    [
      row('True positives', (one) => wholeCell(one.truePositives)),
      row('False positives', (one) => wholeCell(one.falsePositives)),
      row('False negatives', (one) => wholeCell(one.falseNegatives)),
      row('True negatives', (one) => wholeCell(one.trueNegatives)),
      row('Sensitivity', (one) => fixedCell(one.sensitivity, 3)),
      row('Specificity', (one) => fixedCell(one.specificity, 3)),
      row('Positive predictive value', (one) => fixedCell(one.ppv, 3)),
      row('Negative predictive value', (one) => fixedCell(one.npv, 3)),
      row('Net benefit', (one) => fixedCell(one.netBenefit, decimals)),
      row('  of flagging all', (one) => fixedCell(one.netBenefitOfAll, decimals)),
    ],
    `Flagging the rows whose probability reaches a threshold${check.bootstrap ? ', uncorrected' : ''}`,
  );
}

/**
 * One threshold in words.
 * @example
 * thresholdSentence(check(both).decisionCurve[49]);
 */
export function thresholdSentence(
  one: Pick<ThresholdMeasures, 'threshold' | 'sensitivity' | 'specificity' | 'netBenefit' | 'netBenefitOfAll'>,
): string {
  const { threshold, sensitivity, specificity, netBenefit, netBenefitOfAll } = one;
  const rates = [
    sensitivity !== null && `finds ${percent(sensitivity)} of the events`,
    specificity !== null && `wrongly flags ${percent(1 - specificity)} of the others`,
  ];
  const rival = netBenefitOfAll > 0 ? 'all' : 'none';
  const lead = netBenefit - Math.max(0, netBenefitOfAll);
  const standing = Math.abs(lead) < 1e-12 ? 'the same as' : lead > 0 ? 'above' : 'below';
  const both = standing === 'above' ? 'all or none' : rival;
  return `Flagging from ${threshold} ${rates.filter(Boolean).join(' and ')}. Its net benefit is ${standing} that of flagging ${both}.`;
}

function correctedSentence(apparent: ThresholdMeasures, measures?: Bootstrap['thresholds'][number]): string {
  if (!measures?.netBenefit) return thresholdSentence(apparent);
  const [sensitivity, specificity] = [measures.sensitivity, measures.specificity].map(
    (one) => one && Math.max(0, Math.min(1, one.corrected)),
  );
  const text = thresholdSentence({ ...apparent, sensitivity, specificity, netBenefit: measures.netBenefit.corrected });
  return `Corrected for overfitting: f${text.slice(1)}`;
}

function bootstrapTable(check: Check, bootstrap: Bootstrap): Block[] {
  const { resamples, failed, groups } = bootstrap;
  const row = (name: string, one: Corrected | null, decimals = 3): TableCell[][] =>
    one ? [[name, ...[one.apparent, one.optimism, one.corrected].map((value) => fixedCell(value, decimals))]] : [];
  const rows = [
    ...row('AUC', bootstrap.auc),
    ...row('Calibration slope', bootstrap.calibrationSlope),
    ...row('Calibration intercept', bootstrap.calibrationIntercept),
    ...row('Brier score', bootstrap.brier, 4),
    ...bootstrap.thresholds.flatMap(({ threshold, sensitivity, specificity, netBenefit }) => [
      ...row(`Sensitivity at ${threshold}`, sensitivity),
      ...row(`Specificity at ${threshold}`, specificity),
      ...row(`Net benefit at ${threshold}`, netBenefit, benefitDecimals(check)),
    ]),
  ];
  const used =
    failed > 0 ? `${whole(resamples - failed)} of ${whole(resamples)} resamples` : counted(resamples, 'resample');
  const caption = `Corrected for overfitting, by ${used}${groups ? `, keeping each ${groups} whole` : ''}`;
  const columns = [textColumn('Measure'), ...numberColumns('Apparent', 'Optimism', 'Corrected')];
  return rows.length > 0 ? [plainTable('bootstrap', columns, rows, caption)] : [];
}

function discrimination(check: Check): string | null {
  const corrected = check.bootstrap?.auc?.corrected;
  const auc = corrected ?? check.auc;
  if (auc === null || check.roc.length <= 2) return null;
  const opening = corrected === undefined ? 'Of' : 'Corrected for overfitting: of';
  // Tied pairs are the rectangles under the curve's slanting steps.
  const tied = check.roc
    .slice(1)
    .reduce(
      (total, { sensitivity, specificity }, k) =>
        total + (sensitivity - check.roc[k].sensitivity) * (check.roc[k].specificity - specificity),
      0,
    );
  const ties = tied > NOTABLE_TIES ? ', counting a tie as half' : '';
  return `${opening} two ${check.trials === check.n ? 'rows' : 'trials'}, one with ${eventName(check)} and one without, the model gives the first the higher probability ${percent(auc)} of the time${ties}. Guessing would get 50%.`;
}

/** The mean forecast, and the share of events. */
function averages({ calibration }: Check): [string, string] {
  const total = (part: 'predicted' | 'observed'): number =>
    calibration.reduce((sum, bin) => sum + bin.trials * bin[part], 0) /
    calibration.reduce((sum, bin) => sum + bin.trials, 0);
  const [predicted, observed] = [total('predicted'), total('observed')];
  const decimals = Math.min(6, decimalsFor(100 * (predicted - observed), 1));
  return [percent(predicted, decimals), percent(observed, decimals)];
}

function calibration(check: Check): string | null {
  const { on, bootstrap, calibrationSlope: slope, calibrationIntercept: intercept } = check;
  if (on === 'training') {
    if (!bootstrap?.calibrationSlope) return null;
    const { corrected, error } = bootstrap.calibrationSlope;
    const miss = Math.abs(corrected - 1);
    // A refit with a slope near zero has a huge calibration slope, and a few of those can make the mean anything.
    if (error === null || 2 * error > Math.max(SLOPE_TOLERANCE, miss / 2))
      return 'The resamples disagree too much on the calibration slope to correct it. Use more of them; with weak predictors, no number is enough.';
    const fault =
      miss <= SLOPE_TOLERANCE ? 'about as extreme as they should be' : corrected < 1 ? 'too extreme' : 'too cautious';
    const where = bootstrap?.groups && !check.design ? 'In new groups' : 'On new rows';
    return `${where} like these, expect probabilities that are ${fault}: a calibration slope of ${fixed(corrected, 2)}, where 1 is right.`;
  }
  const faults: string[] = [];
  if (intercept && (intercept.lower > 0 || intercept.upper < 0)) {
    const [predicted, observed] = averages(check);
    faults.push(
      `too ${intercept.lower > 0 ? 'low' : 'high'} (${predicted} on average, where ${observed} have the event)`,
    );
  }
  if (slope && (slope.lower > 1 || slope.upper < 1)) {
    const fault = slope.lower > 1 ? 'too cautious' : slope.upper < 0 ? 'in the wrong order' : 'too extreme';
    faults.push(`${fault} (a calibration slope of ${fixed(slope.estimate, 2)}, where 1 is right)`);
  }
  if (faults.length > 0) return `The probabilities are ${faults.join(' and ')}.`;
  return slope && intercept && 'The calibration slope and intercept do not clearly differ from the ideal 1 and 0.';
}

/** What the measures mean, the bootstrap's corrections, and the thresholds. */
export function validationBlocks(check: Check): Block[] {
  const { on, crossValidation, bootstrap, thresholds } = check;
  const meanings = [discrimination(check), calibration(check)].filter((text) => text !== null);
  const areaNote = crossValidation?.folds
    ? 'The AUC is the mean of those within the folds.'
    : 'There is no AUC, since pooling predictions of different fits biases it. Cross-validate in folds for one.';
  return [
    ...(bootstrap ? bootstrapTable(check, bootstrap) : []),
    ...meanings.map((text) => sentence('meaning', text)),
    ...(on === 'loo' ? [note('auc-note', areaNote)] : []),
    ...(thresholds.length > 0 ? [thresholdTable(check)] : []),
    ...thresholds.map((one, k) => sentence('threshold', correctedSentence(one, bootstrap?.thresholds[k]))),
  ];
}
