// The options of the results that have any, and those results. Every view of a result shares its options.
import type { Check, Effects, Predictions, Scenario, Table } from '@expit/core';
import {
  checkOptions,
  curveOptions,
  differenceOptions,
  effectsOptions,
  predictOptions,
  quoteName,
  tableOptions,
} from '@expit/core/internal';
import type { RunOptions } from '@expit/core/pool';
import type { Analysis } from '@expit/report';
import { resultOfFit } from '@expit/view';
import type { Dataset } from '@expit/view/jobs';
import type * as z from 'zod';
import { visible } from '../layout/visible.ts';
import { expandPath } from './dialogs/paths.ts';
import { amongColumns, optionsOf, type Setting, settingOf } from './forms.ts';
import { columnNames, type Fitted, type Session } from './session.ts';

/** A session that has a model. */
export interface Subject extends Session {
  readonly data: Dataset;
  readonly current: Fitted;
}

export const subjectOf = (session: Session): Subject | null =>
  session.data && session.current && { ...session, data: session.data, current: session.current };

const predictorNames = ({ current }: Subject): string[] => current.fit.encoding.predictors.map(({ name }) => name);
const ifGrouped = ({ current }: Subject, setting: Setting): Setting[] => (current.fit.multilevel ? [setting] : []);
const SCENARIO = { fallback: 'none; or as age=40, sex=f' };

/** A column's name must not be taken for an option's. */
const groupKey = (name: string): string => `in ${name}`;

/** The columns whose values are groups of the model. */
function groupingsIn({ data, current }: Subject): { name: string; levels: readonly string[] }[] {
  const factors = new Map(
    current.fit.encoding.groups.flatMap((term) => term.factors.map((one) => [one.expression, one])),
  );
  return columnNames(data).flatMap((name) => {
    const factor = factors.get(quoteName(name));
    return factor ? [{ name, levels: factor.levels }] : [];
  });
}

/** The groups that a scenario is in. */
export const chosenGroups = (subject: Subject): Scenario =>
  Object.fromEntries(
    groupingsIn(subject).flatMap(({ name }) => {
      const level = subject.choices.scenario?.[groupKey(name)];
      return level ? [[name, level]] : [];
    }),
  );

interface ChoiceForm {
  readonly title: string;
  readonly schema: z.ZodObject;
  readonly settings: (subject: Subject) => Setting[];
}

export const choiceForms = {
  effects: {
    title: 'What to compare',
    schema: effectsOptions,
    settings: ({ data }) => [
      settingOf(effectsOptions, 'measure', 'Measure'),
      settingOf(effectsOptions, 'within', 'Within', amongColumns(columnNames(data), 'all rows')),
      settingOf(effectsOptions, 'from', 'From', SCENARIO),
      settingOf(effectsOptions, 'to', 'To', SCENARIO),
      settingOf(effectsOptions, 'at', 'Other predictors'),
    ],
  },
  table: {
    title: 'What the odds ratios are against',
    schema: tableOptions,
    settings: () => [settingOf(tableOptions, 'reference', 'Reference values', { fallback: 'default; or as age=40' })],
  },
  check: {
    title: 'Which predictions to check',
    schema: checkOptions,
    settings: (subject) => [
      settingOf(checkOptions, 'loo', 'Cross-validate'),
      settingOf(checkOptions, 'folds', 'Folds', { fallback: 'none' }),
      settingOf(checkOptions, 'bootstrap', 'Bootstrap resamples', { fallback: 'none' }),
      settingOf(checkOptions, 'holdOut', 'Keep whole', amongColumns(columnNames(subject.data), 'automatic')),
      { name: 'heldOut', label: 'Another file', help: 'Rows to score in place of those fitted.', fallback: 'none' },
      settingOf(checkOptions, 'threshold', 'Thresholds', { fallback: 'none; or as 0.1, 0.25' }),
      settingOf(checkOptions, 'against', 'Residuals along', amongColumns(predictorNames(subject), 'the prediction')),
      settingOf(checkOptions, 'bins', 'Bins'),
    ],
  },
  average: {
    title: 'What to average over',
    schema: predictOptions,
    settings: (subject) => [
      {
        name: 'population',
        label: 'Population',
        help: 'A file with the predictors, and perhaps a count for each row.',
        fallback: 'the open data, as filtered',
      },
      settingOf(predictOptions, 'weights', 'Weighted by', { fallback: 'none' }),
      settingOf(predictOptions, 'within', 'For each', { fallback: 'all rows' }),
      ...ifGrouped(subject, settingOf(predictOptions, 'groups', 'Groups')),
    ],
  },
  scenario: {
    title: 'Which group to predict for',
    schema: differenceOptions,
    settings: (subject) => [
      ...groupingsIn(subject).map(({ name, levels }) => ({
        name: groupKey(name),
        label: visible(name),
        help: 'The group that the scenario is in.',
        ...amongColumns(levels, 'a new one'),
      })),
      settingOf(differenceOptions, 'groups', 'Groups'),
    ],
  },
  curve: {
    title: 'Which curves to draw',
    schema: curveOptions,
    settings: (subject) => [
      settingOf(curveOptions, 'by', 'A curve for each', amongColumns(predictorNames(subject), 'automatic')),
      settingOf(curveOptions, 'at', 'Other predictors', { fallback: 'typical; or as age=40, sex=f' }),
      settingOf(curveOptions, 'observed', 'Data shown as'),
      ...ifGrouped(subject, settingOf(curveOptions, 'groups', 'Groups')),
    ],
  },
} satisfies Record<string, ChoiceForm>;

export type ChoiceName = keyof typeof choiceForms;

/** The options that were chosen for a result, as the library takes them. */
export const chosenOptions = <Name extends ChoiceName>(
  { choices }: Session,
  name: Name,
): z.input<(typeof choiceForms)[Name]['schema']> & Analysis['options'] =>
  optionsOf<(typeof choiceForms)[Name]['schema']>(choiceForms[name].schema, choices[name] ?? {});

const pathOf = (typed = ''): string | undefined => (typed.trim() ? expandPath(typed.trim()) : undefined);

export const heldOutPath = ({ choices }: Session): string | undefined => pathOf(choices.check?.heldOut);
export const populationPath = ({ choices }: Session): string | undefined => pathOf(choices.average?.population);

/** A second file, in the encoding of the first. The model remembers the codes for missing values. */
const otherRows = async ({ pool, data }: Subject, path: string, monitor: RunOptions): Promise<Table> =>
  (await pool.runOwn('open', [path, { encoding: data.reading.encoding }], monitor)).table;

export const chosenEffects = (subject: Subject, monitor: RunOptions): Promise<Effects> =>
  resultOfFit(subject.pool, 'effects', subject.current.fit, chosenOptions(subject, 'effects'), monitor);

export async function chosenCheck(subject: Subject, monitor: RunOptions): Promise<Check> {
  const { pool, current } = subject;
  const [options, path] = [chosenOptions(subject, 'check'), heldOutPath(subject)];
  if (path === undefined) return resultOfFit(pool, 'check', current.fit, options, monitor);
  // A file may change, so its result is not kept.
  return pool.run('check', [current.fit, { ...options, heldOut: await otherRows(subject, path, monitor) }], monitor);
}

/** The open data's rows are chosen and count as they did in the fit, unless other weights are chosen. */
export function averageOptions(subject: Subject): z.input<typeof predictOptions> & Analysis['options'] {
  const { options } = subject.current.fit;
  const asFitted = { weights: options.samplingWeights ?? options.weights, where: options.where };
  return {
    average: true,
    ...(populationPath(subject) === undefined && asFitted),
    ...chosenOptions(subject, 'average'),
  };
}

export async function chosenAverages(subject: Subject, monitor: RunOptions): Promise<Predictions> {
  const { pool, current, data } = subject;
  const path = populationPath(subject);
  const rows = path === undefined ? data.table : await otherRows(subject, path, monitor);
  return pool.run('predict', [current.fit, rows, averageOptions(subject)], monitor);
}
