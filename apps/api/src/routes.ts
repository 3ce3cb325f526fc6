// What each route takes, and which library calls answer it.
import {
  anova,
  check,
  compareFormulas,
  type Data,
  declareMissing,
  describe,
  effects,
  type Fit,
  fit,
  fitGroups,
  inspectGroups,
  loadModel,
  loo,
  predict,
  priorPredictive,
  table as ratioTable,
  readCsv,
  saveModel,
  simulate,
  simulateStudy,
  summary,
  type Table,
  toTable,
} from '@expit/core';
import {
  analyseOptions,
  anovaOptions,
  checkOptions,
  compareOptions,
  effectsOptions,
  filterRows,
  fitOptions,
  fitOptionsForAnova,
  groupOptions,
  looOptions,
  pickOptions,
  predictOptions,
  priorPredictiveOptions,
  simulateOptions,
  studyOptions,
  tableOptions,
} from '@expit/core/internal';
import { report, reportHtml } from '@expit/report/html';
import * as z from 'zod';

// The library checks tables and models itself, with better messages, so these two only describe them.
const table = (description: string): z.ZodCustom<Data | string, Data | string> =>
  z.custom<Data | string>().meta({
    description: `${description}: row objects, an object of columns, or CSV text`,
    anyOf: [
      { type: 'array', items: { type: 'object' } },
      { type: 'object', additionalProperties: { type: 'array' } },
      { type: 'string' },
    ],
  });
const model = z
  .custom<object>((value) => typeof value === 'object', 'it must be the object that fit returns with save')
  .meta({ $ref: '#/components/schemas/SavedModel' });

const formula = z.string().describe("The model, as 'y ~ x + group'");
const formulas = z.array(formula).describe('The models');
const data = table('The rows to fit');
const toFit = { formula, data, ...fitOptions.shape };
const toReport = { data, title: z.string().optional().describe("The report's title"), ...analyseOptions.shape };
const save = z.boolean().default(false).describe('Add the saved model to the result, as model');
const unpooled = z
  .boolean()
  .default(false)
  .describe("With group terms, add each group's unpooled estimates, as varying");

const { missing, where } = fitOptions.shape;

const newWeights = z.string().optional().describe('A column of weights for the average over the rows predicted');

const read = (given: Data | string): Table => (typeof given === 'string' ? readCsv(given) : toTable(given));
const fitted = (request: { formula: string; data: Data | string }): Fit =>
  fit(request.formula, read(request.data), pickOptions(fitOptions, request));

/** One way to call a route. A request takes the first form whose first required field it has, or else the last. */
export interface Form {
  readonly schema: z.ZodObject;
  readonly required: readonly string[];
  /** Gives a result for JSON, or the text of an HTML page. */
  readonly run: (request: never) => object | string;
}

function form<Shape extends z.ZodRawShape>(
  required: readonly (keyof Shape & string)[],
  shape: Shape,
  run: (request: z.input<z.ZodObject<Shape, z.core.$strict>>) => object | string,
): Form {
  return { schema: z.strictObject(shape), required, run };
}

const FORMULA_AND_DATA = ['formula', 'data'] as const;

export const routes = {
  describe: {
    summary: "Give each column's type, missing count, and range or levels",
    forms: [
      form(['data'], { data: table('The rows to describe'), missing, where }, ({ data, missing, where }) => {
        const rows = declareMissing(read(data), missing);
        return describe(where ? filterRows(rows, where) : rows);
      }),
    ],
  },
  fit: {
    summary: 'Fit a model and summarise its coefficients',
    forms: [
      form(['by', ...FORMULA_AND_DATA], { formula, data, ...groupOptions.shape }, ({ formula, data, ...options }) =>
        fitGroups(formula, read(data), options),
      ),
      form(FORMULA_AND_DATA, { ...toFit, save, unpooled }, (request) => {
        const found = fitted(request);
        return {
          ...summary(found),
          ...(request.unpooled && { varying: inspectGroups(found).varying }),
          ...(request.save && { model: JSON.parse(saveModel(found)) }),
        };
      }),
    ],
  },
  table: {
    summary: 'Tabulate counts, and crude and adjusted odds ratios',
    forms: [
      form(FORMULA_AND_DATA, { ...tableOptions.shape, ...toFit }, (request) =>
        ratioTable(fitted(request), pickOptions(tableOptions, request)),
      ),
    ],
  },
  anova: {
    summary: 'Test each term of a model',
    forms: [
      form(FORMULA_AND_DATA, { formula, data, ...anovaOptions.shape }, ({ formula, data, ...options }) =>
        anova(fit(formula, read(data), fitOptionsForAnova(options))),
      ),
    ],
  },
  predict: {
    summary: 'Predict with intervals, from a saved model or from a formula',
    forms: [
      form(
        FORMULA_AND_DATA,
        {
          ...predictOptions.shape,
          ...toFit,
          interval: predictOptions.shape.interval,
          newWeights,
          newData: table('The rows to predict, if not those of data').optional(),
        },
        ({ interval, newWeights, ...request }) => {
          const rows = read(request.data);
          // Here weights and where are the fit's. They count and choose the rows of data in an average too.
          const isOwnAverage = !request.newData && (request.average || request.within !== undefined);
          const weights = newWeights ?? (isOwnAverage ? (request.samplingWeights ?? request.weights) : undefined);
          const options = {
            ...pickOptions(predictOptions, request),
            interval,
            weights,
            where: isOwnAverage ? request.where : undefined,
          };
          return predict(fitted({ ...request, data: rows }), read(request.newData ?? rows), options);
        },
      ),
      form(
        ['model', 'data'],
        { model, data: table('The rows to predict'), missing, ...predictOptions.shape },
        ({ model, data, missing, ...options }) =>
          predict(loadModel(model), declareMissing(read(data), missing), options),
      ),
    ],
  },
  effects: {
    summary: "Give each predictor's effect on the probability",
    forms: [
      form(FORMULA_AND_DATA, { ...effectsOptions.shape, ...toFit }, (request) =>
        effects(fitted(request), pickOptions(effectsOptions, request)),
      ),
    ],
  },
  check: {
    summary: "Score a model's probabilities and check their calibration",
    forms: [
      form(
        ['model', 'data'],
        {
          model,
          data: table('The rows to score'),
          missing,
          where,
          ...checkOptions.pick({ threshold: true, bins: true, against: true, level: true }).shape,
        },
        ({ model, data, missing, ...options }) =>
          check(loadModel(model), { ...options, heldOut: declareMissing(read(data), missing) }),
      ),
      form(
        FORMULA_AND_DATA,
        { ...checkOptions.shape, ...toFit, heldOut: table('The rows to score, if not those of data').optional() },
        ({ heldOut, ...request }) =>
          check(fitted(request), {
            ...pickOptions(checkOptions, request),
            heldOut: heldOut === undefined ? undefined : read(heldOut),
          }),
      ),
    ],
  },
  loo: {
    summary: 'Cross-validate a model',
    forms: [
      form(FORMULA_AND_DATA, { ...toFit, ...looOptions.shape }, (request) =>
        loo(fitted(request), pickOptions(looOptions, request)),
      ),
    ],
  },
  compare: {
    summary: 'Rank models on the rows that all of them can use',
    forms: [
      form(['formulas', 'data'], { formulas, data, ...compareOptions.shape }, ({ formulas, data, ...options }) =>
        compareFormulas(formulas, read(data), options),
      ),
    ],
  },
  report: {
    summary: 'Write a whole analysis as one self-contained HTML page',
    forms: [
      form(['formulas', 'data'], { formulas, ...toReport }, ({ formulas, data, ...options }) =>
        reportHtml(report(formulas, read(data), options)),
      ),
      form(FORMULA_AND_DATA, { formula, ...toReport }, ({ formula, data, ...options }) =>
        reportHtml(report(formula, read(data), options)),
      ),
    ],
  },
  simulate: {
    summary: 'Simulate a data set, a study of the methods, or what a prior expects',
    forms: [
      form(
        ['study'],
        { study: z.literal(true).describe('Run a simulation study'), ...studyOptions.shape },
        ({ study: _, ...options }) => simulateStudy(options),
      ),
      form(FORMULA_AND_DATA, { formula, data, ...priorPredictiveOptions.shape }, ({ formula, data, ...options }) =>
        priorPredictive(formula, read(data), options),
      ),
      form([], simulateOptions.shape, simulate),
    ],
  },
};

/** The fields that hold tables. */
export const tableFields = ['data', 'newData', 'heldOut'];

export type RouteName = keyof typeof routes;
