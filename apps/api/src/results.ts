// The main fields of each response, for the OpenAPI document. The tests hold real responses to them.
import * as z from 'zod';
import type { RouteName } from './routes.ts';

const list = (shape: z.ZodRawShape): z.ZodArray => z.array(z.looseObject(shape));
const [text, count, number] = [z.string(), z.int(), z.number().nullable()];
const estimate = { estimate: number, se: number, lower: number, upper: number };
const limits = { estimate: number, lower: number, upper: number };
const effect = { term: text, contrast: text, group: text.optional(), ...limits, se: number.optional() };
const warnings = list({ code: text, message: text });
const rows = { n: count, dropped: count, event: text, warnings };
const score = z.looseObject({ model: number, coinFlip: number, interceptOnly: number });
const bin = { predicted: number, observed: number, trials: number };
const ratio = z.looseObject({ estimate: number, lower: number, upper: number, p: number });
const test = z.looseObject({ statistic: number, df: count, p: number });
const fitted = { method: text, ...rows };
const optional = (...names: string[]): z.ZodRawShape =>
  Object.fromEntries(names.map((name) => [name, number.optional()]));

export const results: Record<RouteName, z.ZodType> = {
  describe: z.looseObject({ rowCount: count, columns: list({ name: text, type: text, missing: count }) }),
  fit: z.union([
    z.looseObject({
      ...fitted,
      coefficients: list({ name: text, ...estimate, ...optional('rhat', 'essBulk', 'essTail', 'z', 'p') }),
      ...optional('deviance', 'aic', 'df'),
      variation: list({ group: text, kind: z.enum(['sd', 'correlation']), term: text, ...estimate }).optional(),
      groupEffects: list({ group: text, level: text, term: text, ...estimate }).optional(),
      varying: list({
        name: text,
        groups: list({ level: text, ...estimate, unpooled: z.looseObject(estimate).nullable() }),
      }).optional(),
      model: z.unknown().meta({ $ref: '#/components/schemas/SavedModel' }).optional(),
    }),
    z.looseObject({
      ...fitted,
      by: text,
      coefficients: list({ name: text, groups: list({ group: text, ...estimate }) }),
    }),
  ]),
  table: z.looseObject({
    ...fitted,
    test: text,
    terms: list({ term: text, label: text, crude: test.nullable(), adjusted: test }),
    rows: list({
      term: text,
      level: text.nullable(),
      n: number,
      events: number,
      crude: ratio.nullable(),
      adjusted: ratio,
    }),
  }),
  anova: z.looseObject({
    ...fitted,
    test: text,
    tests: list({ term: text, statistic: number, df: count, p: number }),
    ...optional('df'),
  }),
  predict: z.looseObject({
    predictions: list(estimate),
    averages: list({ group: text.nullable(), ...estimate }).optional(),
    warnings,
  }),
  effects: z.looseObject({
    ...rows,
    effects: list({ ...effect, comparison: z.looseObject({ step: number, ...limits }).nullish() }),
    differences: list({ ...effect, versus: text }),
  }),
  check: z.looseObject({
    ...rows,
    logScore: score,
    brier: score,
    auc: number,
    aucInterval: z.looseObject({ lower: number, upper: number }).nullable(),
    calibrationSlope: z.looseObject(estimate).nullable(),
    calibrationIntercept: z.looseObject(estimate).nullable(),
    roc: list({ threshold: number, sensitivity: number, specificity: number }),
    thresholds: list({
      threshold: number,
      sensitivity: number,
      specificity: number,
      ppv: number,
      npv: number,
      netBenefit: number,
    }),
    bootstrap: z.looseObject({ resamples: count, failed: count }).nullable(),
    calibration: list(bin),
    residuals: list(bin),
  }),
  loo: z.looseObject({ ...rows, elpd: number, se: number, pLoo: number, paretoK: z.array(number), refits: count }),
  compare: z.looseObject({
    ...rows,
    models: list({ formula: text, weight: number, ...optional('elpd', 'se', 'pLoo', 'elpdDiff', 'diffSe', 'aic') }),
  }),
  report: text,
  simulate: z.union([
    z.looseObject({ formula: text, n: count, warnings }),
    z.looseObject({ formula: text, data: z.record(text, z.array(z.number())) }),
    z.looseObject({
      results: list({ name: text, n: count, method: text, bias: number, rmse: number, coverage: number }),
    }),
  ]),
};

export const problem = z.looseObject({
  type: text,
  title: text,
  status: count,
  code: text.describe('Stable identifier of what went wrong'),
  detail: text.describe('The cause and the remedy'),
  ...z.object({ source: text, position: count, row: count, line: count, column: text }).partial().shape,
});
