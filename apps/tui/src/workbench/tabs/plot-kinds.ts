import type { CurveOptions, Fit, GroupedFits, Model, Summary } from '@expit/core';
import { applicableOptions, quoteName } from '@expit/core/internal';
import type { RunOptions } from '@expit/core/pool';
import {
  type Analysis,
  groupVerdicts,
  type Plot,
  type PlotEntry,
  type PlotName,
  plotEntries,
  type SideBySide,
  type SourceName,
} from '@expit/report';
import { comparableModels, keptWithFit, modelNames, onCommonRows, resultOfFit } from '@expit/view';
import { type ChoiceName, chosenCheck, chosenOptions, type Subject } from '../choices.ts';
import { modelCommand, modelsCommands } from '../commands.ts';
import type { Fitted } from '../session.ts';
import { checkFlags } from './model/pages.ts';

/** What to plot: `item` is a predictor or a coefficient, and `by` the grouping column as it was typed. */
export interface Plotted extends Subject {
  readonly item?: string;
  readonly by: string;
}

export interface PlotKind {
  readonly name: string;
  /** What ↑ and ↓ choose. */
  readonly each?: PlotEntry['each'];
  readonly choices?: ChoiceName;
  readonly suits: (model: Model) => boolean;
  readonly plot: (subject: Plotted, monitor: RunOptions) => Promise<Plot>;
  readonly commands: (subject: Plotted) => string[];
}

type Entry = PlotEntry & { readonly name: PlotName };

/** How the workbench draws the plots of one kind of result. */
interface Source {
  readonly plot: (entry: Entry, subject: Plotted, monitor: RunOptions) => Promise<Plot>;
  /** The flags with which a command draws the same. */
  readonly flags?: (subject: Plotted) => Analysis['options'];
  readonly choices?: ChoiceName;
  readonly showsRivals?: true;
}

/** The models that can be read beside the current one: those of its outcome that have this plot. */
function rivalsOf({ models, current }: Plotted, { suits = () => true }: Entry): Fitted[] {
  const fits = comparableModels(
    models.map(({ fit }) => fit),
    current.fit,
  );
  return models.filter(({ fit }) => fits.includes(fit) && suits(fit));
}

/** A result for each rival, from the rows that they have in common. */
async function sideBySide<Result>(
  entry: Entry,
  subject: Plotted,
  monitor: RunOptions,
  resultOf: (fit: Fit) => Promise<Result>,
): Promise<SideBySide<Result>> {
  const own = rivalsOf(subject, entry).map(({ fit }) => fit);
  const fits = await onCommonRows(subject.pool, own, subject.data.table, monitor);
  const results = await Promise.all(fits.map(resultOf));
  return { results, labels: modelNames(own), encodings: fits.map(({ encoding }) => encoding) };
}

const groupColumn = ({ data, by }: Plotted): string =>
  data.table.columns.find(({ name }) => quoteName(name) === by)?.name ?? by;

/** A group that has no fit, or a doubtful one, is named under the plot. */
function withVerdicts(plot: Plot, fits: GroupedFits): Plot {
  const doubts = groupVerdicts(fits).filter(({ tone }) => tone !== 'good');
  const more = doubts.length > 1 ? `(+${doubts.length - 1} more)` : '';
  return { ...plot, note: [plot.note, doubts[0]?.text, more].filter(Boolean).join(' ') };
}

/** The predictor along the axis cannot also part the curves, or be held at a value. */
function curveFlags(subject: Plotted): CurveOptions & Analysis['options'] {
  const { by, at, ...others } = chosenOptions(subject, 'curve');
  const held = Object.entries(at ?? {}).filter(([name]) => name !== subject.item);
  return {
    predictor: subject.item,
    curves: 0,
    ...others,
    by: by === subject.item ? undefined : by,
    at: held.length > 0 ? Object.fromEntries(held) : undefined,
  };
}

const sources: Partial<Record<SourceName, Source>> = {
  fittedCurve: {
    plot: async ({ draw }, subject, monitor) =>
      draw(await resultOfFit(subject.pool, 'fittedCurve', subject.current.fit, curveFlags(subject), monitor)),
    flags: curveFlags,
    choices: 'curve',
  },
  inspectDraws: {
    plot: async ({ draw }, { pool, current: { fit }, item }, monitor) =>
      draw(
        await keptWithFit(fit, ['draws', item], () =>
          pool.runOwn('inspectDraws', [fit, { coefficient: item }], monitor),
        ),
      ),
    flags: ({ item }) => ({ coefficient: item }),
  },
  inspectGroups: {
    plot: async ({ draw }, { pool, current: { fit }, item }, monitor) =>
      draw(await keptWithFit(fit, 'inspectGroups', () => pool.run('inspectGroups', [fit], monitor)), item),
    flags: ({ item }) => ({ coefficient: item }),
  },
  check: {
    plot: async ({ draw }, subject, monitor) => draw(await chosenCheck(subject, monitor)),
    flags: checkFlags,
    choices: 'check',
  },
  loo: {
    plot: async ({ name }, { pool, current: { fit } }, monitor) =>
      (await keptWithFit(fit, 'looPlots', () => pool.pipe('loo', [fit], 'looPlots', monitor)))[name] as Plot,
  },
  summary: {
    async plot(entry, subject, monitor) {
      const known = (fit: Fit): Fitted | undefined => subject.models.find((model) => model.fit === fit);
      const summaryOf = async (fit: Fit): Promise<Summary> =>
        (known(fit) ?? (await subject.pool.runOwn('summarise', [fit], monitor))).summary;
      return entry.draw(await sideBySide(entry, subject, monitor, summaryOf));
    },
    showsRivals: true,
  },
  effects: {
    plot: async (entry, subject, monitor) =>
      entry.draw(
        await sideBySide(entry, subject, monitor, (fit) => resultOfFit(subject.pool, 'effects', fit, {}, monitor)),
      ),
    showsRivals: true,
  },
  fitGroups: {
    async plot({ draw }, subject, monitor) {
      const { pool, current, data, item } = subject;
      const options = { ...applicableOptions(current.draft.options), by: groupColumn(subject) };
      const fits = await keptWithFit(current.fit, ['fitGroups', options.by], () =>
        pool.run('fitGroups', [current.draft.formula, data.table, options], monitor),
      );
      return withVerdicts(draw(fits, item), fits);
    },
    flags: (subject) => ({ by: groupColumn(subject), coefficient: subject.item }),
  },
};

function kindOf(entry: Entry, { plot, flags, choices, showsRivals }: Source): PlotKind {
  const command = `plot ${entry.name}`;
  return {
    name: entry.title,
    each: entry.each,
    choices,
    suits: entry.suits ?? (() => true),
    plot: (subject, monitor) => plot(entry, subject, monitor),
    commands: (subject) =>
      showsRivals
        ? modelsCommands(
            subject,
            command,
            command,
            rivalsOf(subject, entry).map(({ draft }) => draft),
          )
        : [modelCommand(subject, command, [subject.current.draft], flags?.(subject))],
  };
}

/** The catalogue's plots of a fitted model. Its others are on the Compare and Learn tabs. */
export const plotKinds: readonly PlotKind[] = plotEntries().flatMap((entry) => {
  const source = sources[entry.from];
  return source ? [kindOf(entry, source)] : [];
});
