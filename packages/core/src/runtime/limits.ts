import { ExpitError } from './errors.ts';

/** Every size limit of the library. Each is checked before the memory is taken. */
export const limits = {
  /** Bytes of a data file, also once unpacked. */
  fileBytes: 2_000_000_000,
  /** Bytes of JSON, or of the XML in a workbook, which are held as one string. */
  markupBytes: 500_000_000,
  /** Characters in one row of delimited text. */
  rowLength: 10_000_000,
  rows: 20_000_000,
  /** Columns of a table. */
  tableColumns: 40_000,
  /** Rows times columns of a table. */
  tableCells: 250_000_000,
  /** Rows times columns of a sheet, up to its last used cell. */
  sheetCells: 50_000_000,
  /** Different texts in one column. */
  distinctTexts: 5_000_000,
  /** The same, summed over the columns. */
  tableTexts: 20_000_000,
  /** Columns of a design matrix: the number of coefficients. */
  designColumns: 1_000,
  /** Distinct rows times design columns. */
  designCells: 250_000_000,
  /** Characters of a formula or filter. */
  formulaLength: 20_000,
  formulaNesting: 100,
  /** Terms after `^`, `*` and `.` are expanded. */
  formulaTerms: 1_000,
  /** Values in `c(...)` or a range. */
  formulaList: 5_000,
  polyDegree: 25,
  splineKnots: 50,
  splineDegree: 7,
  /** Group terms after `||` and `/` are expanded, the coefficients of one, and its groups. */
  groupTerms: 30,
  groupColumns: 20,
  groupLevels: 200_000,
  /** Chains times draws times group effects, which take four bytes each. */
  groupDrawCells: 200_000_000,
  /** The same in a saved model, which is one string. */
  savedGroupDraws: 90_000_000,
  /** Multiply-adds of one factorisation in maximum likelihood: two crossed terms of about 3,000 groups each. */
  groupFactorWork: 5_000_000_000,
  /** Trials of a posterior. Past this, rounding in the log-likelihood would disturb the samplers. */
  trials: 1_000_000_000_000,
  chains: 64,
  drawsPerChain: 250_000,
  /** Chains times draws times coefficients. */
  drawCells: 50_000_000,
  folds: 1_000,
  /** Resamples of one bootstrap, and thresholds of one check. */
  resamples: 10_000,
  thresholds: 20,
  comparedModels: 50,
  /** Refits of one leave-one-out run. */
  refits: 5_000,
  /** Rows times draws of predictions that are asked for as draws. */
  predictedDraws: 10_000_000,
  /** Values of one predictor in a grid or a curve, and rows times predictors of a grid. */
  gridPoints: 2_000,
  gridCells: 2_000_000,
  /** Bins of calibration or residuals. */
  bins: 1_000,
  groups: 500,
  /** Rows times columns of one simulated data set, and prior draws times coefficients. */
  simulatedValues: 10_000_000,
  /** A simulation study's sample sizes, its data sets of each size, and the values in all of them. */
  studySizes: 20,
  replicates: 10_000,
  studyValues: 100_000_000,
  /** Points of the log-loss walk-through, and values along each side of its surface. */
  lossPoints: 1_000,
  surfaceResolution: 101,
  /** WebAssembly memory never shrinks, so only this much is kept between jobs; the rest goes to the collector. */
  retainedBytes: 32_000_000,
};

export type SizeLimits = typeof limits;

/** Lowers some limits for the length of a synchronous computation. */
export function withLimits<Result>(lower: Partial<SizeLimits> | undefined, compute: () => Result): Result {
  if (!lower) return compute();
  const outer = { ...limits };
  for (const name of Object.keys(lower) as (keyof SizeLimits)[]) {
    limits[name] = Math.min(outer[name], lower[name] ?? outer[name]);
  }
  try {
    return compute();
  } finally {
    Object.assign(limits, outer);
  }
}

/** Refuses `count` of something past its limit. `what` is a plural noun phrase, `remedy` a whole sentence. */
export function checkLimit(count: number, limit: number, what: string, remedy: string): void {
  if (count <= limit) return;
  const [needed, allowed] = [count, limit].map((value) => value.toLocaleString('en-US'));
  throw new ExpitError('limit-exceeded', `Too many ${what}: ${needed}, and the limit is ${allowed}. ${remedy}`);
}
