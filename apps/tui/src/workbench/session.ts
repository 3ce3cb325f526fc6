import type { FitOptions, Table } from '@expit/core';
import { applicableOptions } from '@expit/core/internal';
import type { Pool } from '@expit/core/pool';
import { addModel, columnsIn, haveSameOutcome, type Task, useTask } from '@expit/view';
import type { Dataset, Reading, Summarised } from '@expit/view/jobs';
import { useState } from 'react';
import type { ChoiceName } from './choices.ts';
import type { Texts } from './forms.ts';
import type { workbenchJobs } from './jobs.ts';

export type WorkbenchPool = Pool<typeof workbenchJobs>;

/** A model as the user has written it, fitted or not. */
export interface Draft {
  readonly formula: string;
  readonly options: FitOptions;
}

export interface Fitted extends Summarised {
  readonly draft: Draft;
}

interface State {
  readonly data: Dataset | null;
  /** The data that was last asked for, whether or not it could be read. */
  readonly attempt: Pick<Dataset, 'source' | 'reading'> | null;
  readonly choices: Partial<Record<ChoiceName, Texts>>;
  readonly draft: Draft;
  /** Every model fitted to this data, and the one that the tabs show. */
  readonly models: readonly Fitted[];
  readonly current: Fitted | null;
  /** Formulas that were entered, oldest first. */
  readonly history: readonly string[];
}

export interface Session extends State {
  readonly pool: WorkbenchPool;
  readonly opening: Task<Dataset>;
  readonly fitting: Task<Fitted>;
  open(source: string, reading: Reading): Promise<Dataset | null>;
  /** Changes the draft without fitting it. */
  revise(change: Partial<Draft>): void;
  fit(change?: Partial<Draft>): Promise<Fitted | null>;
  choose(name: ChoiceName, texts: Texts): void;
  select(model: Fitted): void;
  forget(model: Fitted): void;
}

export const columnNames = (data: Dataset | null, type?: 'numeric'): string[] =>
  data?.description.columns.filter((column) => !type || column.type === type).map(({ name }) => name) ?? [];

const BLANK: Draft = { formula: '', options: {} };

const remember = (history: readonly string[], formula: string): string[] => [
  ...history.filter((other) => other !== formula),
  formula,
];

function revised(draft: Draft, change: Partial<Draft>): Draft {
  const next = { ...draft, ...change };
  if (haveSameOutcome(next.formula, draft.formula) || !draft.formula) return next;
  // An event is a value of one outcome.
  return { ...next, options: { ...next.options, event: undefined } };
}

function withModel(models: readonly Fitted[], model: Fitted): Fitted[] {
  const fits = models.map(({ fit }) => fit);
  return addModel(fits, model.fit).map((fit) => models[fits.indexOf(fit)] ?? model);
}

/** The data, the models and the work that changes them. A failure leaves all of them as they were. */
export function useSession(pool: WorkbenchPool): Session {
  const [state, setState] = useState<State>({
    data: null,
    attempt: null,
    choices: {},
    draft: BLANK,
    models: [],
    current: null,
    history: [],
  });
  const [opening, fitting] = [useTask<Dataset>(), useTask<Fitted>()];
  const update = (change: (old: State) => Partial<State>): void => setState((old) => ({ ...old, ...change(old) }));

  async function fitDraft(draft: Draft, table: Table): Promise<Fitted | null> {
    update(({ history }) => ({ draft, history: remember(history, draft.formula) }));
    const model = await fitting.run(async (monitor) => {
      const options = applicableOptions(draft.options);
      return { draft, ...(await pool.pipe('fit', [draft.formula, table, options], 'summarise', monitor)) };
    });
    if (model) update(({ models }) => ({ models: withModel(models, model), current: model }));
    return model;
  }

  async function open(source: string, reading: Reading): Promise<Dataset | null> {
    update(() => ({ attempt: { source, reading } }));
    const data = await opening.run((monitor) => pool.runOwn('open', [source, reading], monitor));
    if (!data) return null;
    fitting.dismiss();
    const formulas = data.example?.formulas ?? [];
    // A file that is read again, as after a correction or with codes for missing values, keeps its model.
    const isKept =
      source === state.data?.source && columnsIn(state.draft.formula).every((name) => columnNames(data).includes(name));
    const draft = isKept ? state.draft : { ...BLANK, formula: formulas[0] ?? '' };
    update(({ history, choices }) => ({
      data,
      draft,
      choices: isKept ? choices : {},
      models: [],
      current: null,
      history: formulas.toReversed().reduce(remember, history),
    }));
    if (draft.formula) void fitDraft(draft, data.table);
    return data;
  }

  return {
    ...state,
    pool,
    opening,
    fitting,
    open,
    revise: (change) => update(({ draft }) => ({ draft: revised(draft, change) })),
    async fit(change = {}) {
      const draft = revised(state.draft, change);
      if (state.data && draft.formula.trim()) return fitDraft(draft, state.data.table);
      update(() => ({ draft }));
      return null;
    },
    choose: (name, texts) => update(({ choices }) => ({ choices: { ...choices, [name]: texts } })),
    select(model) {
      fitting.dismiss();
      update(() => ({ current: model, draft: model.draft }));
    },
    forget: (model) =>
      update(({ models, current, draft }) => {
        const rest = models.filter((other) => other !== model);
        const next = current === model ? (rest.at(-1) ?? null) : current;
        return { models: rest, current: next, draft: current?.draft === draft && next ? next.draft : draft };
      }),
  };
}
