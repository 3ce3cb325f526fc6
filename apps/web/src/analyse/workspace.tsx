import type { Problem } from '@expit/core';
import { haveSameOutcome, useJob } from '@expit/view';
import { type ReactNode, useId, useState } from 'react';
import type { Analysis } from '../shell/address.ts';
import { Failure, useProgress } from '../shell/feedback.tsx';
import { showAnalysis } from '../shell/history.ts';
import { Button } from '../ui/controls.tsx';
import { Notice } from '../ui/problem.tsx';
import type { OpenData } from './data/dataset.ts';
import { fitSettings, settingsOf } from './fitting.ts';
import { joinFirstFit } from './head-start.ts';
import { FormulaField } from './inputs/formula-field.tsx';
import { ModelForm } from './inputs/model-form.tsx';
import { Results } from './results.tsx';
import { type Settings, settingsKey } from './settings.ts';

/** The analysis's settings with whatever has been typed since. Going to another analysis forgets what was typed. */
function useDraft(committed: Settings, analysis: Analysis): [Settings, (change: Partial<Settings>) => void] {
  const [draft, setDraft] = useState({ of: analysis.settings, typed: {} });
  if (draft.of !== analysis.settings) setDraft({ of: analysis.settings, typed: {} });
  const settings = { ...committed, ...draft.typed };
  return [
    // An event is a value of one outcome.
    haveSameOutcome(settings.formula, committed.formula) ? settings : { ...settings, event: undefined },
    (change) => setDraft((old) => ({ ...old, typed: { ...old.typed, ...change } })),
  ];
}

/** The fields that an error is about: the one that it points into, or else those changed since a fit last worked. */
function faultyFields({ code, source, option }: Problem, tried: Settings, worked: Partial<Settings> = {}): string[] {
  const names = Object.keys(tried) as (keyof Settings)[];
  if (option) return [option];
  if (source) return names.filter((name) => tried[name]?.trim() === source.trim());
  const changed = names.filter((name) => (tried[name] ?? '') !== (worked[name] ?? ''));
  return code === 'cancelled' ? [] : changed.filter((name) => name !== 'formula' || code !== 'invalid-option');
}

interface WorkspaceProps {
  readonly data: OpenData;
  readonly analysis: Analysis;
}

/** The form and the results of the analysis that the history is at. */
export function Workspace({ data, analysis }: WorkspaceProps): ReactNode {
  const committed = settingsOf(data, analysis);
  const [settings, type] = useDraft(committed, analysis);
  const isAsked = data.example !== undefined || analysis.settings.formula !== undefined;
  const key = settingsKey(committed);
  const fitting = useJob(isAsked ? (run) => joinFirstFit(analysis, run) ?? fitSettings(data, committed, run) : null, [
    key,
  ]);
  useProgress(fitting, 'Fitting');
  const { problem } = fitting;
  const result = isAsked ? fitting.value : null;
  const isDone = result !== null && !fitting.isStale;
  const isBusy = isAsked && !isDone && !problem;
  const problemId = useId();

  function submit(next: Settings): void {
    const isSame = isAsked && settingsKey(next) === key;
    const choices = isAsked ? analysis.choices : {};
    // An attempt that gave no result is not worth going back to.
    showAnalysis({ ...analysis, settings: next, choices }, isSame || (isAsked && !isDone));
    if (isSame && problem) fitting.start();
  }

  const isCancelled = problem?.code === 'cancelled';
  const isStale = result !== null && settingsKey(result.settings) !== settingsKey(settings);
  const notices = [
    problem && (isCancelled ? 'The fit was cancelled.' : 'The model could not be fitted.'),
    isStale && 'These results are for earlier settings.',
  ].filter(Boolean);
  const faulty = problem ? faultyFields(problem, committed, result?.settings) : [];
  const errorOf = (name: keyof Settings): string | undefined =>
    faulty.includes(name) && settings[name] === committed[name] ? problemId : undefined;

  return (
    <>
      {problem && <Failure problem={problem} lead="Not fitted." id={problemId} retry={fitting.start} />}
      <FormulaField
        value={settings.formula}
        onChange={(formula) => type({ formula })}
        columns={data.description.columns.map(({ name }) => name)}
        errorId={errorOf('formula')}
        onSubmit={() => submit(settings)}
      />
      <ModelForm
        columns={data.description.columns}
        {...{ settings, committed, errorOf }}
        onType={type}
        onCommit={submit}
      />
      <section className="results" aria-label="Results" aria-busy={isBusy}>
        <div className="stale-notice" role="status">
          {!isBusy && notices.length > 0 && (
            <Notice tone="warning" action={<Button onClick={() => submit(settings)}>Update</Button>}>
              {notices.join(' ')}
            </Notice>
          )}
        </div>
        <div className={`stack ${isStale ? 'outdated' : ''}`}>
          {(result || !isAsked || (problem && data.file)) && <Results {...{ data, result, isDone }} />}
        </div>
      </section>
    </>
  );
}
