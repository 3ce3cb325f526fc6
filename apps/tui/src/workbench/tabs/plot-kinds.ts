import type { DrawInspection, GroupedFits } from '@expit/core';
import { applicableOptions, quoteName } from '@expit/core/internal';
import type { RunOptions } from '@expit/core/pool';
import {
  calibrationPlot,
  coefficientsPlot,
  curvePlot,
  densityPlot,
  groupsPlot,
  groupVerdicts,
  type Plot,
  priorPosteriorPlot,
  rankPlot,
  residualsPlot,
  tracePlot,
} from '@expit/report';
import { modelNames } from '@expit/view';
import type { Dataset } from '@expit/view/jobs';
import { modelCommand, modelsCommands } from '../commands.ts';
import type { Fitted, Session } from '../session.ts';

/** What to plot: `item` is a predictor or a coefficient, and `by` the grouping column as it was typed. */
export interface Subject extends Session {
  readonly data: Dataset;
  readonly current: Fitted;
  readonly item?: string;
  readonly by: string;
}

export interface PlotKind {
  readonly name: string;
  /** What ↑ and ↓ choose. */
  readonly each?: 'predictor' | 'coefficient';
  readonly needsDraws?: true;
  readonly plot: (subject: Subject, monitor: RunOptions) => Promise<Plot>;
  readonly commands: (subject: Subject) => string[];
}

const results = new WeakMap<Fitted, Map<string, unknown>>();

/** Keeps a slow result for as long as its model, so that going back to a plot is instant. */
async function kept<Value>(model: Fitted, key: string, compute: () => Promise<Value>): Promise<Value> {
  const known = results.get(model) ?? new Map<string, unknown>();
  results.set(model, known);
  if (!known.has(key)) known.set(key, await compute());
  return known.get(key) as Value;
}

const plotCommand =
  (name: string, each?: string) =>
  (subject: Subject): string[] => [
    modelCommand(subject, `plot ${name}`, [subject.current.draft], each ? { [each]: subject.item } : {}),
  ];

const ofDraws = (name: string, command: string, draw: (inspection: DrawInspection) => Plot): PlotKind => ({
  name,
  each: 'coefficient',
  needsDraws: true,
  commands: plotCommand(command, 'coefficient'),
  plot: async ({ pool, current, item }, monitor) =>
    draw(
      await kept(current, `draws ${item}`, () =>
        pool.runOwn('inspectDraws', [current.fit, { coefficient: item }], monitor),
      ),
    ),
});

const ofCheck = (name: string, draw: typeof calibrationPlot): PlotKind => ({
  name,
  plot: async ({ pool, current }, monitor) =>
    draw(await kept(current, 'check', () => pool.run('check', [current.fit], monitor))),
  commands: plotCommand(name.toLowerCase()),
});

const groupColumn = ({ data, by }: Subject): string =>
  data.table.columns.find(({ name }) => quoteName(name) === by)?.name ?? by;

/** A group that has no fit, or a doubtful one, is named under the plot. */
function withVerdicts(fits: GroupedFits, coefficient?: string): Plot {
  const plot = groupsPlot(fits, coefficient);
  const doubts = groupVerdicts(fits).filter(({ tone }) => tone !== 'good');
  const more = doubts.length > 1 ? `(+${doubts.length - 1} more)` : '';
  return { ...plot, note: [plot.note, doubts[0]?.text, more].filter(Boolean).join(' ') };
}

export const plotKinds: readonly PlotKind[] = [
  {
    name: 'Curve',
    each: 'predictor',
    plot: async ({ pool, current, item }, monitor) =>
      curvePlot(
        await kept(current, `curve ${item}`, () =>
          pool.run('fittedCurve', [current.fit, { predictor: item, curves: 0 }], monitor),
        ),
      ),
    commands: (subject) => [
      modelCommand(subject, 'plot curve', [subject.current.draft], { predictor: subject.item, curves: 0 }),
    ],
  },
  ofDraws('Density', 'density', densityPlot),
  ofDraws('Prior', 'prior', priorPosteriorPlot),
  ofDraws('Trace', 'trace', tracePlot),
  ofDraws('Ranks', 'rank', rankPlot),
  ofCheck('Calibration', calibrationPlot),
  ofCheck('Residuals', residualsPlot),
  {
    name: 'Pareto k',
    needsDraws: true,
    plot: ({ pool, current }, monitor) =>
      kept(current, 'loo', () => pool.pipe('loo', [current.fit], 'paretoPlot', monitor)),
    commands: plotCommand('pareto'),
  },
  {
    name: 'Models',
    plot: async ({ models }) =>
      coefficientsPlot(
        models.map(({ summary }) => summary),
        modelNames(models.map(({ fit }) => fit)),
      ),
    commands: (subject) =>
      modelsCommands(
        subject,
        'plot coefficients',
        'plot coefficients',
        subject.models.map(({ draft }) => draft),
      ),
  },
  {
    name: 'Groups',
    each: 'coefficient',
    async plot(subject, monitor) {
      const { pool, current, data, item } = subject;
      const options = { ...applicableOptions(current.draft.options), by: groupColumn(subject) };
      const fitGroups = (): Promise<GroupedFits> =>
        pool.run('fitGroups', [current.draft.formula, data.table, options], monitor);
      return withVerdicts(await kept(current, `groups ${options.by}`, fitGroups), item);
    },
    commands: (subject) => [
      modelCommand(subject, 'plot coefficients', [subject.current.draft], {
        by: groupColumn(subject),
        coefficient: subject.item,
      }),
    ],
  },
];
