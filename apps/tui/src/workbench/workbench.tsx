import { ExpitError } from '@expit/core';
import { useWhatIf } from '@expit/view';
import type { Dataset, Reading } from '@expit/view/jobs';
import { useApp, useStdout } from 'ink';
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Line } from '../layout/text.ts';
import { subjectOf } from './choices.ts';
import { ChoicesDialog } from './dialogs/choices.tsx';
import { FilterDialog, FormulaDialog, GroupDialog } from './dialogs/expressions.tsx';
import { CommandDialog, HelpDialog } from './dialogs/information.tsx';
import { OpenDialog } from './dialogs/open.tsx';
import { ReadingDialog } from './dialogs/reading.tsx';
import { SaveDialog } from './dialogs/save.tsx';
import { SettingsDialog } from './dialogs/settings.tsx';
import { useSession, type WorkbenchPool } from './session.ts';
import { Frame, type Shell } from './shell/frame.tsx';
import { type KeyHandler, useKeys } from './shell/keys.ts';
import { useSize } from './shell/size.ts';
import type { FullScreen } from './shell/terminal.ts';
import { useCompareTab } from './tabs/compare.ts';
import { useDataTab } from './tabs/data.ts';
import { useLearnTab } from './tabs/learn.ts';
import { useModelTab } from './tabs/model/model.ts';
import { usePlotsTab } from './tabs/plots.ts';
import { usePredictTab } from './tabs/predict.ts';
import { around, type Binding, binding, tabs, type View } from './view.ts';

const TABS = ['Data', 'Model', 'Plots', 'Predict', 'Compare', 'Learn'] as const;
type Tab = (typeof TABS)[number];
type Dialog = 'formula' | 'filter' | 'group' | 'settings' | 'choices' | 'open' | 'save' | 'command' | 'help';

interface WorkbenchProps {
  readonly pool: WorkbenchPool;
  readonly source: string;
  readonly reading: Reading;
  readonly suspend: FullScreen['suspend'];
  readonly onClose: () => void;
}

export function Workbench({ pool, source, reading, suspend, onClose }: WorkbenchProps): ReactNode {
  const { exit } = useApp();
  const { write } = useStdout();
  const session = useSession(pool);
  const { data, current, opening, fitting } = session;
  const [tab, setTab] = useState<Tab>(source.startsWith('example:') ? 'Model' : 'Data');
  const [dialog, setDialog] = useState<Dialog | null>(null);
  const [notice, notify] = useState<Line | null>(null);
  const [by, setBy] = useState('');
  const handler = useRef<KeyHandler>(null);
  useKeys(handler);
  useLayoutEffect(() => onClose, []);
  useLayoutEffect(() => void session.open(source, reading), []);
  const undecoded = opening.problem?.option === 'encoding' && dialog !== 'choices' ? session.attempt : null;
  useEffect(() => {
    if (!data && !dialog && !undecoded && opening.problem)
      exit(opening.problem.code === 'cancelled' ? undefined : ExpitError.from(opening.problem));
  });

  // A slip in the formula puts the cursor back on it.
  useEffect(() => {
    const { source, position } = fitting.problem ?? {};
    if (position !== undefined && source === session.draft.formula) setDialog((open) => open ?? 'formula');
  }, [fitting.problem]);

  const size = useSize();
  const whatIf = useWhatIf((tab === 'Predict' || tab === 'Learn') && current ? current.fit : null);
  const showModel = (): void => setTab((old) => (old === 'Data' || old === 'Learn' ? 'Model' : old));
  const views: Record<Tab, View> = {
    Data: useDataTab(session, showModel),
    Model: useModelTab(session, Math.max(size.columns, 40) - 2),
    Plots: usePlotsTab(session, tab === 'Plots', by, () => setDialog('group')),
    Predict: usePredictTab(session, tab === 'Predict', whatIf),
    Compare: useCompareTab(session, tab === 'Compare'),
    Learn: useLearnTab(session, tab === 'Learn', whatIf),
  };
  const view = views[tab];
  const activities = [{ ...opening, label: 'Reading the data' }, { ...fitting, label: 'Fitting' }, view.activity];
  const running = [...activities, ...Object.values(views).map((one) => one.activity)].filter((one) => one?.isRunning);
  const shell: Shell = {
    session,
    handler,
    notice,
    notify,
    size,
    activity: running[0],
    // Ink draws its whole frame again after anything that is written past it.
    suspend: () => suspend(() => write('')),
    tabs: { items: TABS.map((name, i) => `${i + 1} ${name}`), chosen: TABS.indexOf(tab) },
    close: () => setDialog(null),
    quit: () => exit(),
  };

  const opens = (key: string, hint: string, name: Dialog, help: string, isPossible = true): Binding[] =>
    isPossible ? [binding(key, hint, () => setDialog(name), help)] : [];
  function cancel(): void {
    for (const activity of running) activity?.cancel();
    if (running.length === 0) fitting.dismiss();
  }
  const onData = [
    ...opens('o', 'open', 'open', 'Open a file or an example'),
    ...opens('/', 'filter', 'filter', 'Use only the rows that meet a condition', data !== null),
  ];
  const globals: Binding[] = [
    ...opens('e', 'options', 'choices', 'Change the options of what is on screen', view.choices !== undefined),
    ...(tab === 'Data' ? onData : []),
    ...opens('f', 'formula', 'formula', 'Write a formula and fit it', data !== null),
    ...opens('s', 'save', 'save', 'Save the model, a report, or the figure or tables on screen', current !== null),
    ...opens('m', 'method', 'settings', 'Change the method, link, priors, event or design', data !== null),
    ...(tab === 'Data' ? [] : onData),
    ...opens('c', 'command', 'command', 'Show the command for what is on screen', data !== null),
    {
      keys: TABS.map((_, i) => `${i + 1}`),
      label: `1-${TABS.length}`,
      help: 'Go to a tab',
      act: ({ name }) => setTab(TABS[Number(name) - 1]),
    },
    tabs(
      undefined,
      (step) => setTab(TABS[around(TABS.indexOf(tab) + step, TABS.length)]),
      'Next tab; with Shift, the one before',
    ),
    binding('Esc', undefined, cancel, 'Cancel the work under way, or clear an error'),
  ];
  const always = [...opens('?', 'help', 'help', 'List the keys'), binding('q', 'quit', shell.quit, 'Quit')];

  function showOpened({ example }: Dataset): void {
    shell.close();
    setTab(example ? 'Model' : 'Data');
  }
  function leaveReading(): void {
    if (!data) shell.quit();
    opening.dismiss();
    shell.close();
  }
  const readingOf = (file: Pick<Dataset, 'source' | 'reading'>, onOpened: (data: Dataset) => void): ReactNode => (
    <ReadingDialog shell={shell} file={file} onOpened={onOpened} onLeave={leaveReading} />
  );
  const subject = subjectOf(session);
  const dialogs: Record<Dialog, ReactNode> = {
    formula: <FormulaDialog shell={shell} behind={view} onFitted={showModel} />,
    filter: <FilterDialog shell={shell} behind={view} />,
    group: <GroupDialog shell={shell} behind={view} onChoose={setBy} />,
    settings: <SettingsDialog shell={shell} />,
    choices:
      view.choices === 'reading'
        ? data && readingOf(data, shell.close)
        : view.choices && subject && <ChoicesDialog shell={shell} subject={subject} name={view.choices} />,
    open: <OpenDialog shell={shell} onOpened={showOpened} />,
    save: subject && <SaveDialog shell={shell} subject={subject} shown={view.shown} />,
    command: <CommandDialog shell={shell} behind={view} />,
    help: <HelpDialog shell={shell} tab={tab} own={view.bindings} globals={[...globals, ...always]} />,
  };
  if (undecoded) return readingOf(undecoded, showOpened);
  if (dialog) return dialogs[dialog];
  return (
    <Frame
      key={tab}
      shell={shell}
      view={view}
      globals={globals}
      always={always}
      hidesModel={tab === 'Learn' && !fitting.problem}
    />
  );
}
