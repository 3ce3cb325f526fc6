export { addModel, comparableModels, type ModelComparison, modelNames, onCommonRows, useComparison } from './models.ts';
export { keptWithFit, resultOfFit } from './per-fit.ts';
export {
  columnsIn,
  curvesOf,
  type FormulaParts,
  formulaParts,
  groupingsOf,
  haveSameOutcome,
  predictorsOf,
  toggleCurve,
  toggleGrouping,
  toggleTerm,
  withOutcome,
} from './picking.ts';
export { type RunState, toProblem, type Work } from './runner.ts';
export { type Job, type JobOptions, type Task, useJob, useTask } from './use-job.ts';
export { stepSize, stepValue, useWhatIf, type WhatIf } from './what-if.ts';
