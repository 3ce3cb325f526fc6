// Option schemas and helpers for our own front ends. They may change in any release.

export { anovaOptions, fitOptionsForAnova } from './analysis/anova/anova.ts';
export { compareOptions } from './analysis/compare/options.ts';
export { inspectOptions } from './analysis/draws/inspect-draws.ts';
export { effectsOptions } from './analysis/effects/effects.ts';
export { groupOptions } from './analysis/groups/fit-groups.ts';
export { looOptions } from './analysis/loo/options.ts';
export { predictionsTable } from './analysis/predict/csv.ts';
export { NEW_GROUP } from './analysis/predict/grid.ts';
export {
  curveOptions,
  differenceOptions,
  gridOptions,
  latentOptions,
  predictDrawsOptions,
  predictOptions,
} from './analysis/predict/options.ts';
export { groupingColumns } from './analysis/predict/structure.ts';
export { curvesOf } from './analysis/ratios/curves.ts';
export { checkOptions } from './analysis/score/check.ts';
export { tableOptions } from './analysis/table/table.ts';
export { analyseOptions } from './analysis/whole/analyse.ts';
export { cellText } from './data/as-levels.ts';
export { csvPieces } from './data/csv/write-csv.ts';
export { commonEncodings } from './data/files/encodings.ts';
export { fitOptions } from './fit/options.ts';
export { applicableOptions, hasDesign, intervalsOf, takesOption, withImpliedMethod } from './fit/settings.ts';
export { formulaFunctions } from './formula/expression/functions.ts';
export { columnsNamed, outlineTerms, respaced, type TermOutline } from './formula/outline.ts';
export { filterRows } from './formula/rows.ts';
export { quoteName } from './formula/syntax/deparse.ts';
export { checkLimit } from './runtime/limits.ts';
export { parseOptions, pickOptions } from './runtime/options.ts';
export type { Stage } from './runtime/plan.ts';
export { drawsTable } from './saved/draws-csv.ts';
export { logisticOptions } from './teaching/loss/curve.ts';
export { lossExampleOptions } from './teaching/loss/points.ts';
export { lossSurfaceOptions } from './teaching/loss/surface.ts';
export { priorPredictiveOptions } from './teaching/simulate/prior-predictive.ts';
export { simulateOptions } from './teaching/simulate/simulate.ts';
export { studyOptions } from './teaching/simulate/study.ts';
