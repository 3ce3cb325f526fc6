export { type Completion, completeFormula, type Suggestion } from './completion.ts';
export type {
  Block,
  Fact,
  Facts,
  FigureBlock,
  NumberCell,
  Report,
  ReportTable,
  RowInterval,
  TableCell,
  TableColumn,
  TableRow,
  Tone,
  Verdict,
} from './document.ts';
export { facts, figure, heading, note, omitBlocks, pickBlocks, sentence, verdict } from './document.ts';
export { type FigureFormat, fileFormats, formatOf, type ReportFormat, type TableFormat } from './files/formats.ts';
export { fixed, formatNumber, percent, whole } from './numbers.ts';
export {
  type PlotEntry,
  type PlotName,
  type PlotSources,
  plotCatalogue,
  plotEntries,
  type SideBySide,
  type SourceName,
} from './plots/catalogue.ts';
export { calibrationPlot, paretoPlot, residualsPlot } from './plots/checks.ts';
export { curvePlot, latentPlot } from './plots/curve.ts';
export { densityPlot, priorPosteriorPlot, priorPredictivePlot, rankPlot, tracePlot } from './plots/draws.ts';
export { comparisonPlot, groupsPlot, studyPlot } from './plots/estimates.ts';
export { coefficientsPlot, scaledPlot } from './plots/forest.ts';
export { influencePlot } from './plots/influence.ts';
export { optimismPlot, rescaledLatentPlot, withMaximumLikelihood } from './plots/lessons.ts';
export { logisticPlot, lossPlot, lossSurfacePlot, squaredErrorPlot } from './plots/loss.ts';
export type * from './plots/plot.ts';
export { groupEffectsPlot, poolingPlot, varyingNames } from './plots/pooling.ts';
export { scenarioFact, withScenario } from './plots/scenario.ts';
export { decisionPlot, rocPlot } from './plots/validation.ts';
export { advanceProgress, type ProgressView } from './progress.ts';
export { type Analysis, commandLine, flagName, shellCommand } from './reproduce.ts';
export { typeScriptCode } from './reproduce-code.ts';
export { anovaReport } from './results/anova.ts';
export { checkReport, scoredOn } from './results/check.ts';
export { diagnosticsTable, variationName } from './results/coefficients.ts';
export { eventName, valueText, warningVerdicts, withInterval } from './results/common.ts';
export { comparisonReport, comparisonTable } from './results/comparison.ts';
export { columnValues, descriptionReport, examplesReport } from './results/description.ts';
export { effectsReport, sentenceBlocks } from './results/effects.ts';
export { type CoefficientScale, coefficientScales, type FitView, fitReport, scaledTable } from './results/fit.ts';
export { fitFacts, fitVerdicts } from './results/fit-facts.ts';
export { groupsReport, groupVerdicts } from './results/groups.ts';
export { looReport } from './results/loo.ts';
export { groupEffectTables } from './results/multilevel.ts';
export { differenceReport, differenceSentence, predictionsReport } from './results/predictions.ts';
export { tableReport } from './results/ratio-table.ts';
export { influenceRowsTable, previewTable } from './results/rows.ts';
export { effectSentences } from './results/sentences.ts';
export { priorPredictiveReport, studyReport } from './results/simulation.ts';
export { thresholdSentence, thresholdTable } from './results/validation.ts';
export { alignDecimals, cellText, type IntervalBar, intervalBars, tableCsv } from './tables.ts';
export { counted } from './words.ts';
