export { type Anova, anova, type TermTest } from './analysis/anova/anova.ts';
export type { ColumnTest } from './analysis/anova/test-columns.ts';
export { compareOnCommonRows, refitOnCommonRows } from './analysis/compare/common-rows.ts';
export { compare, compareFormulas, type Fits, fitFormulas } from './analysis/compare/compare.ts';
export type { CompareOptions } from './analysis/compare/options.ts';
export type { AicEntry, Comparison, LooEntry, RatioTest, Standing } from './analysis/compare/types.ts';
export type { DensityCurve } from './analysis/draws/density.ts';
export { type DrawInspection, type InspectOptions, inspectDraws } from './analysis/draws/inspect-draws.ts';
export { type EffectsOptions, effects } from './analysis/effects/effects.ts';
export type { GroupSpread } from './analysis/effects/group-spread.ts';
export type { CurveShape, Effect, Effects, OddsRatio, SlopeBound } from './analysis/effects/types.ts';
export { fitGroups, type GroupOptions } from './analysis/groups/fit-groups.ts';
export {
  type GroupInspection,
  inspectGroups,
  type PooledGroup,
  type VaryingCoefficient,
} from './analysis/groups/inspect-groups.ts';
export type { GroupEstimate, GroupedFits, GroupFit } from './analysis/groups/types.ts';
export type { Influence } from './analysis/loo/influence.ts';
export { type InfluentialRow, type Loo, loo } from './analysis/loo/loo.ts';
export type { LooOptions } from './analysis/loo/options.ts';
export { type FittedCurve, fittedCurve, type ObservedOutcomes } from './analysis/predict/curve.ts';
export { type Difference, type PredictedScenario, predictDifference } from './analysis/predict/difference.ts';
export { type PredictedDraws, predictDraws } from './analysis/predict/draws.ts';
export { predictionGrid } from './analysis/predict/grid.ts';
export { type LatentView, latentView } from './analysis/predict/latent.ts';
export type {
  CurveOptions,
  DifferenceOptions,
  GridOptions,
  LatentOptions,
  PredictDrawsOptions,
  PredictOptions,
  PredictorValue,
  Scale,
  Scenario,
} from './analysis/predict/options.ts';
export { type Prediction, type Predictions, predict } from './analysis/predict/predict.ts';
export { type PredictorSummary, predictorSummaries } from './analysis/predict/typical.ts';
export type { SignedEstimate } from './analysis/predictive/estimate.ts';
export type { TestedRatio } from './analysis/ratios/estimate-ratios.ts';
export type { CurveReading } from './analysis/ratios/read-curves.ts';
export type { TermTestKind } from './analysis/ratios/test-terms.ts';
export { type CheckOptions, check } from './analysis/score/check.ts';
export type {
  Bootstrap,
  CalibrationBin,
  Check,
  Corrected,
  ResidualBin,
  RocPoint,
  RSquared,
  Score,
  ThresholdMeasures,
} from './analysis/score/types.ts';
export { type TableOptions, table } from './analysis/table/table.ts';
export type { RatioRow, RatioTable, TableTerm } from './analysis/table/types.ts';
export {
  type AnalyseOptions,
  analyse,
  type ModelAnalysis,
  type Omission,
  type WholeAnalysis,
} from './analysis/whole/analyse.ts';
export { readCsv } from './data/csv/read-csv.ts';
export { writeCsv } from './data/csv/write-csv.ts';
export { type ColumnDescription, type Description, describe, type LevelCount } from './data/describe.ts';
export { declareMissing } from './data/missing/declare-missing.ts';
export type { MissingCodes } from './data/missing/option.ts';
export type { CategoricalColumn, Cell, Column, Data, NumericColumn, RowFilter, Table } from './data/table.ts';
export { toTable } from './data/to-table.ts';
export type { Design } from './fit/design/types.ts';
export { fit } from './fit/fit.ts';
export type { FitOptions, FitSettings, Method } from './fit/options.ts';
export {
  type BayesSummary,
  type ClassicalCoefficient,
  type ClassicalSummary,
  type PosteriorCoefficient,
  type Summary,
  summary,
} from './fit/summary.ts';
export type { BayesModel, ClassicalModel, Fit, Model } from './fit/types.ts';
export type { Encoding, OutcomeEncoding, Predictor } from './formula/terms/encoding.ts';
export type { Distribution } from './model/prior.ts';
export type { Estimate } from './numeric/estimate.ts';
export type { Link } from './numeric/kernel/links.ts';
export { type ErrorCode, type ErrorPlace, ExpitError, type Problem, type Warning } from './runtime/errors.ts';
export { limits, type SizeLimits } from './runtime/limits.ts';
export { type Monitor, monitored, type Progress } from './runtime/monitor.ts';
export type { SummaryOptions } from './runtime/options.ts';
export { drawsCsv } from './saved/draws-csv.ts';
export { type SavedModel, savedModelSchema } from './saved/format.ts';
export { loadModel } from './saved/load.ts';
export { saveModel } from './saved/save.ts';
export { type BestCurves, type BestCurvesOptions, bestCurves } from './teaching/loss/best-curves.ts';
export { type LogisticCurve, type LogisticOptions, logisticCurve } from './teaching/loss/curve.ts';
export type { CurveStep } from './teaching/loss/curve-model.ts';
export { type LogLoss, logLoss, type PointLoss } from './teaching/loss/log-loss.ts';
export { type LossExampleOptions, type LossPoints, lossExample } from './teaching/loss/points.ts';
export { type LossSurface, type LossSurfaceOptions, lossSurface } from './teaching/loss/surface.ts';
export {
  type PriorPredictive,
  type PriorPredictiveOptions,
  priorPredictive,
} from './teaching/simulate/prior-predictive.ts';
export { type SimulateOptions, type Simulation, simulate } from './teaching/simulate/simulate.ts';
export { type Study, type StudyOptions, type StudyResult, simulateStudy } from './teaching/simulate/study.ts';
