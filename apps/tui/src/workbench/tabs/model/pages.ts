import type { Fit } from '@expit/core';
import { anovaOptions, pickOptions } from '@expit/core/internal';
import type { RunOptions } from '@expit/core/pool';
import {
  anovaReport,
  type CoefficientScale,
  checkReport,
  coefficientScales,
  effectsReport,
  fitReport,
  predictionsReport,
  type Report,
  tableReport,
} from '@expit/report';
import { keptWithFit, resultOfFit } from '@expit/view';
import {
  averageOptions,
  type ChoiceName,
  chosenAverages,
  chosenCheck,
  chosenEffects,
  chosenOptions,
  heldOutPath,
  populationPath,
  type Subject,
} from '../../choices.ts';
import { localCommand, modelCommand } from '../../commands.ts';

export interface Page {
  readonly name: string;
  /** Whether a model has this page. By default all do. */
  readonly suits?: (fit: Fit) => boolean;
  readonly choices?: ChoiceName;
  /** What can be shown while the whole report is awaited. */
  readonly early?: (subject: Subject) => Report;
  readonly report: (subject: Subject, monitor: RunOptions) => Promise<Report>;
  readonly commands: (subject: Subject) => string[];
}

const isLogit = ({ options }: Fit): boolean => options.link === 'logit';

const onScale = (scale: CoefficientScale): Page => ({
  name: coefficientScales[scale],
  early: scale === 'linear' ? ({ current }) => fitReport(current.summary) : undefined,
  report: async ({ pool, current }, monitor) =>
    fitReport(current.summary, { scale, effects: await resultOfFit(pool, 'effects', current.fit, {}, monitor) }),
  commands: (subject) => [
    modelCommand(subject, 'fit', [subject.current.draft], { oddsRatios: scale === 'odds' || undefined }),
  ],
});

export const checkFlags = (subject: Subject): NonNullable<Parameters<typeof modelCommand>[3]> => ({
  ...chosenOptions(subject, 'check'),
  heldOut: heldOutPath(subject),
});

export const pages: readonly Page[] = [
  { ...onScale('linear'), suits: isLogit },
  { ...onScale('linear'), suits: (fit) => !isLogit(fit), name: 'Coefficients' },
  { ...onScale('odds'), suits: isLogit },
  {
    name: coefficientScales.probability,
    choices: 'effects',
    report: async (subject, monitor) => effectsReport(await chosenEffects(subject, monitor)),
    commands: (subject) => [
      modelCommand(subject, 'effects', [subject.current.draft], chosenOptions(subject, 'effects')),
    ],
  },
  {
    name: 'Table',
    suits: isLogit,
    choices: 'table',
    report: async (subject, monitor) =>
      tableReport(
        await resultOfFit(subject.pool, 'table', subject.current.fit, chosenOptions(subject, 'table'), monitor),
      ),
    commands: (subject) => [modelCommand(subject, 'table', [subject.current.draft], chosenOptions(subject, 'table'))],
  },
  {
    name: 'Tests',
    suits: ({ method }) => method !== 'bayes',
    report: async ({ pool, current: { fit } }, monitor) =>
      anovaReport(await keptWithFit(fit, 'anova', () => pool.run('anova', [fit], monitor))),
    commands(subject) {
      const { formula, options } = subject.current.draft;
      return [modelCommand(subject, 'anova', [{ formula, options: pickOptions(anovaOptions, options) }])];
    },
  },
  {
    name: 'Groups',
    suits: ({ multilevel }) => Boolean(multilevel),
    report: async ({ current }) =>
      fitReport(current.summary, { groupEffects: true }).filter(({ id }) => /^(variation|group-effects)/.test(id)),
    commands: (subject) => [modelCommand(subject, 'fit', [subject.current.draft], { groupEffects: true })],
  },
  {
    name: 'Average',
    choices: 'average',
    report: async (subject, monitor) => predictionsReport(await chosenAverages(subject, monitor)),
    commands(subject) {
      const { data, current } = subject;
      const path = populationPath(subject);
      const reading = path === undefined ? data.reading : { encoding: data.reading.encoding };
      return [
        modelCommand(subject, 'fit', [current.draft], { save: 'model.json' }),
        localCommand('predict', ['model.json', path ?? data.source], { ...reading, ...averageOptions(subject) }),
      ];
    },
  },
  {
    name: 'Check',
    choices: 'check',
    report: async (subject, monitor) => checkReport(await chosenCheck(subject, monitor)),
    commands: (subject) => [modelCommand(subject, 'check', [subject.current.draft], checkFlags(subject))],
  },
];
