// Every plot, by its name in `expit plot`. A front end knows how to get each kind of result, and so has them all.
import type {
  Check,
  Comparison,
  DrawInspection,
  Effects,
  Encoding,
  FittedCurve,
  GroupedFits,
  GroupInspection,
  LatentView,
  LogLoss,
  Loo,
  LossSurface,
  Model,
  PriorPredictive,
  Study,
  Summary,
} from '@expit/core';
import { calibrationPlot, paretoPlot, residualsPlot } from './checks.ts';
import { curvePlot, latentPlot } from './curve.ts';
import { densityPlot, priorPosteriorPlot, priorPredictivePlot, rankPlot, tracePlot } from './draws.ts';
import { comparisonPlot, groupsPlot, studyPlot } from './estimates.ts';
import { coefficientsPlot, scaledPlot } from './forest.ts';
import { influencePlot } from './influence.ts';
import { logisticPlot, lossPlot, lossSurfacePlot, squaredErrorPlot } from './loss.ts';
import type { Plot } from './plot.ts';
import { groupEffectsPlot, poolingPlot } from './pooling.ts';
import { decisionPlot, rocPlot } from './validation.ts';

/** One result for each of some models of the same rows. */
export interface SideBySide<Result> {
  readonly results: readonly Result[];
  readonly labels: readonly string[];
  readonly encodings: readonly Encoding[];
}

/** What plots are drawn from, by the names of the library's functions. */
export interface PlotSources {
  readonly fittedCurve: FittedCurve;
  readonly summary: SideBySide<Summary>;
  readonly effects: SideBySide<Effects>;
  readonly fitGroups: GroupedFits;
  readonly inspectDraws: DrawInspection;
  readonly inspectGroups: GroupInspection;
  readonly check: Check;
  readonly loo: Loo;
  readonly compare: Comparison;
  readonly latentView: LatentView;
  readonly priorPredictive: PriorPredictive;
  readonly simulateStudy: Study;
  readonly logLoss: LogLoss;
  readonly lossSurface: LossSurface;
}

export type SourceName = keyof PlotSources;

export interface PlotEntry<From extends SourceName = SourceName> {
  /** For a menu. */
  readonly title: string;
  /** For a line of help. */
  readonly summary: string;
  readonly from: From;
  /** There is one such plot for each of these. The `varying` coefficients are those of `varyingNames`. */
  readonly each?: 'predictor' | 'coefficient' | 'varying';
  /** Whether a model has this plot. By default all do. */
  suits?(model: Model): boolean;
  draw(result: PlotSources[From], coefficient?: string): Plot;
}

const entry = <From extends SourceName>(
  from: From,
  title: string,
  summary: string,
  draw: PlotEntry<From>['draw'],
  more?: Pick<PlotEntry, 'each' | 'suits'>,
): PlotEntry<From> => ({ from, title, summary, draw, ...more });

const hasDraws = ({ method }: Model): boolean => method === 'bayes';
const hasPredictors = ({ encoding }: Model): boolean => encoding.predictors.some(({ offsetOnly }) => !offsetOnly);
const ofGroups = { each: 'varying', suits: ({ multilevel }: Model): boolean => multilevel !== undefined } as const;
const ofDraws = { each: 'coefficient', suits: hasDraws } as const;

const scaled =
  (scale: 'odds' | 'probability') =>
  ({ results, labels, encodings }: SideBySide<Effects>): Plot =>
    scaledPlot(results, scale, labels, encodings);

/**
 * Every plot, with the kind of result that it is drawn from.
 * @example
 * plotCatalogue.calibration.draw(check(both));
 */
export const plotCatalogue = {
  curve: entry(
    'fittedCurve',
    'Curve',
    'The fitted curve over the data; a band with --curves 0',
    (curve) => curvePlot(curve),
    {
      each: 'predictor',
      suits: hasPredictors,
    },
  ),
  density: entry('inspectDraws', 'Density', "A coefficient's posterior", densityPlot, ofDraws),
  prior: entry('inspectDraws', 'Prior', "A coefficient's prior beside its posterior", priorPosteriorPlot, ofDraws),
  trace: entry('inspectDraws', 'Trace', "A coefficient's draws, in order", tracePlot, ofDraws),
  rank: entry('inspectDraws', 'Ranks', "The ranks of each chain's draws", rankPlot, ofDraws),
  calibration: entry('check', 'Calibration', 'The share of events against the predicted probability', calibrationPlot),
  residuals: entry('check', 'Residuals', 'Binned residuals', residualsPlot),
  roc: entry('check', 'ROC', 'Sensitivity against false alarms, over every threshold', (check) => rocPlot(check)),
  decision: entry('check', 'Decision', 'The net benefit of acting at each threshold', (check) => decisionPlot(check)),
  influence: entry('loo', 'Influence', "Each row's p_loo, or its Cook's distance", influencePlot),
  pareto: entry('loo', 'Pareto k', "Each row's Pareto k", paretoPlot, { suits: hasDraws }),
  coefficients: entry('summary', 'Coefficients', 'A forest plot of one or several fits', (models) =>
    coefficientsPlot(models.results, models.labels, models.encodings),
  ),
  'odds-ratios': entry('effects', 'Odds ratios', 'The same as odds ratios', scaled('odds'), {
    suits: (model) => hasPredictors(model) && model.options.link === 'logit',
  }),
  effects: entry('effects', 'Effects', 'The same as differences in probability', scaled('probability'), {
    suits: hasPredictors,
  }),
  groups: entry('fitGroups', 'Groups', 'One coefficient, from a fit to each group of rows', groupsPlot, {
    each: 'coefficient',
  }),
  'group-effects': entry(
    'inspectGroups',
    'Group effects',
    "Each group's effect beside its unpooled estimate",
    groupEffectsPlot,
    ofGroups,
  ),
  pooling: entry('inspectGroups', 'Pooling', "The same against the group's size", poolingPlot, ofGroups),
  compare: entry('compare', 'Comparison', 'How far each model is from the best', comparisonPlot),
  latent: entry('latentView', 'Latent variable', 'The latent variable in one scenario', latentPlot),
  'prior-predictive': entry(
    'priorPredictive',
    'Prior alone',
    'The probabilities that a prior gives the rows',
    priorPredictivePlot,
  ),
  study: entry('simulateStudy', 'Study', 'Maximum likelihood against a prior, as n grows', studyPlot),
  logistic: entry('logLoss', 'Logistic curve', 'The logistic curve and its divide-by-4 tangent', ({ curve, points }) =>
    logisticPlot(curve, points),
  ),
  loss: entry('logLoss', 'Log-loss', 'The two log-loss curves, and what each point pays', lossPlot),
  'squared-error': entry('logLoss', 'Squared error', 'The same points, charged by squared error', squaredErrorPlot),
  'loss-surface': entry(
    'lossSurface',
    'Loss surface',
    'The total log-loss over steepness and midpoint',
    lossSurfacePlot,
  ),
};

export type PlotName = keyof typeof plotCatalogue;

/**
 * The catalogue as a list, in the order of a menu.
 * @example
 * plotEntries().filter(({ from }) => from === 'check').map(({ name }) => name); // ['calibration', 'residuals', ...]
 */
export const plotEntries = (): (PlotEntry & { readonly name: PlotName })[] =>
  Object.entries(plotCatalogue).map(([name, one]) => ({ ...one, name: name as PlotName }));
