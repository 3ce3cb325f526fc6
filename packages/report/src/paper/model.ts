// The parts of a report that are about one model.
import type { Check, FittedCurve, ModelAnalysis, RatioTable } from '@expit/core';
import { type Block, facts, figure, omitBlocks, pickBlocks, type Verdict } from '../document.ts';
import { calibrationPlot, residualsPlot } from '../plots/checks.ts';
import { curvePlot } from '../plots/curve.ts';
import { coefficientsPlot, scaledPlot } from '../plots/forest.ts';
import type { Plot } from '../plots/plot.ts';
import { groupEffectsPlot } from '../plots/pooling.ts';
import { decisionPlot, rocPlot } from '../plots/validation.ts';
import { checkReport, scoredOn } from '../results/check.ts';
import { coefficientTable } from '../results/coefficients.ts';
import { plainName, warningVerdicts } from '../results/common.ts';
import { effectsReport } from '../results/effects.ts';
import { fitVerdicts } from '../results/fit-facts.ts';
import { groupFacts, variationBlocks } from '../results/multilevel.ts';
import { tableReport } from '../results/ratio-table.ts';
import { captioned, found, orReason, section, withCaption } from './parts.ts';

/** The fit's verdicts, and then what its other results add to them. */
export function modelVerdicts({ summary, table, effects, check }: ModelAnalysis): Verdict[] {
  const later = [found(table), found(effects), found(check)].flatMap((result) =>
    warningVerdicts(result?.warnings ?? []),
  );
  return [...new Map([...fitVerdicts(summary), ...later].map((one) => [one.text, one])).values()];
}

/** Terms are named as in the table above, which has the file's variable labels. */
function labelled(plot: Plot, table: RatioTable | undefined): Plot {
  const labels = new Map(table?.terms.map(({ term, label }) => [plainName(term), label]));
  const { categories, roles } = plot.y;
  const named = categories?.map((name, i) => (roles?.[i] === 'member' ? name : (labels.get(name) ?? name)));
  return { ...plot, y: { ...plot.y, categories: named } };
}

function forestFigure({ summary, encoding, table, effects: given }: ModelAnalysis): Block {
  const effects = found(given);
  if (!effects?.oddsRatios.length)
    return captioned('forest', 'Coefficients', coefficientsPlot([summary], undefined, [encoding]));
  const title = encoding.predictors.length > 1 ? 'Adjusted odds ratios' : 'Odds ratios';
  return captioned('forest', title, labelled(scaledPlot([effects], 'odds', undefined, [encoding]), found(table)));
}

function estimates(model: ModelAnalysis): Block[] {
  const { table, summary } = model;
  const ratios =
    table &&
    orReason(table, 'table of odds ratios', (result) => pickBlocks(tableReport(result), 'table', 'table-note'));
  return [...(ratios ?? []), forestFigure(model), coefficientTable(summary)];
}

function groupBlocks({ summary, effects: given, groups }: ModelAnalysis): Block[] {
  if (!groups) return [];
  const effects = found(given);
  return [
    facts('groups', ...groupFacts(summary)),
    ...variationBlocks(summary),
    ...(effects ? pickBlocks(effectsReport(effects), 'group-spread') : []),
    ...orReason(groups, 'plot of group effects', (result) =>
      result.varying.map(({ name }) => figure('group-effects', groupEffectsPlot(result, name))),
    ),
  ];
}

function curveFigure(curve: FittedCurve): Block {
  const second = curve.overlay ? ` and ${curve.overlay.predictor}` : '';
  return captioned('curve', `The fitted probability by ${curve.predictor.name}${second}`, curvePlot(curve));
}

const meanings = ({ effects, curves }: ModelAnalysis): Block[] => [
  ...orReason(effects, 'effects on the probability', (result) =>
    omitBlocks(effectsReport(result), 'title', 'verdict', 'about', 'odds-ratios', 'bounds', 'shape', 'group-spread'),
  ),
  ...orReason(curves, 'curves', (result) => result.map(curveFigure)),
];

function checks(check: Check): Block[] {
  const blocks = omitBlocks(checkReport(check), 'title', 'verdict', 'about', 'calibration', 'residuals');
  // A check that was asked to validate is of a prediction model, which is judged by these curves too.
  const isValidated = check.on !== 'training' || check.bootstrap !== null || check.thresholds.length > 0;
  return [
    ...withCaption(blocks, `Scores ${scoredOn(check)}`),
    captioned('calibration', 'Calibration', calibrationPlot(check)),
    captioned('residuals', 'Binned residuals', residualsPlot(check)),
    ...(isValidated && check.auc !== null ? [captioned('roc', 'ROC curve', rocPlot(check))] : []),
    ...(isValidated ? [captioned('decision', 'Decision curve', decisionPlot(check))] : []),
  ];
}

/** `name` tells the sections of several models apart. */
export function modelSections(model: ModelAnalysis, name?: string): Block[] {
  const titled = (title: string): string => (name ? `${name}: ${title.toLowerCase()}` : title);
  return [
    ...section(titled('Estimates'), estimates(model)),
    ...section(titled('Groups'), groupBlocks(model)),
    ...section(titled('Effects on the probability'), meanings(model)),
    ...section(titled('Checks'), orReason(model.check, 'checks', checks)),
  ];
}
