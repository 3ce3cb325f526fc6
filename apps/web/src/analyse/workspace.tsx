import type { Fit } from '@expit/core';
import { addModel, useTask, type Work } from '@expit/view';
import { type ReactNode, useCallback, useEffect, useLayoutEffect, useState } from 'react';
import { Button } from '../ui/controls.tsx';
import { Working } from '../ui/job.tsx';
import { Notice } from '../ui/report.tsx';
import { writeAddress } from './address.ts';
import type { Dataset } from './dataset.ts';
import { fitSettings, type Result } from './fitting.ts';
import { FormulaField } from './inputs/formula-field.tsx';
import { ModelForm } from './inputs/model-form.tsx';
import { Results } from './results.tsx';
import { type Settings, settingsKey } from './settings.ts';

/** Everything that belongs to one data set: the form, the models fitted so far and the current result. */
export function Workspace({ dataset, isShown }: { dataset: Dataset; isShown: boolean }): ReactNode {
  const [settings, setSettings] = useState(dataset.settings);
  const [view, setView] = useState(dataset.view);
  const [models, setModels] = useState<readonly Fit[]>([]);
  const fitting = useTask<Result>();
  const { run, value: result, problem, isRunning } = fitting;

  const fitWith = useCallback(
    async (next: Settings, begun?: Work<Result>): Promise<boolean> => {
      setSettings(next);
      const fitted = await run(begun ?? ((options) => fitSettings(dataset.table, next, options)));
      if (fitted && 'fit' in fitted) setModels((old) => addModel(old, fitted.fit));
      return fitted !== null;
    },
    [dataset, run],
  );

  async function submit(next: Settings): Promise<void> {
    if ((await fitWith(next)) && !result) setView('curve');
  }

  // The fit starts before the browser lays the form out, and the two go on side by side.
  useLayoutEffect(() => {
    if (dataset.example) fitWith(dataset.settings, dataset.firstFit);
  }, [dataset, fitWith]);

  useEffect(() => {
    if (isShown) writeAddress(dataset.example?.name, result?.settings ?? dataset.settings, view);
  }, [isShown, dataset, result, view]);

  const isCancelled = problem?.code === 'cancelled';
  const isStale = result !== null && settingsKey(result.settings) !== settingsKey(settings);
  const notices = [isCancelled && 'The fit was cancelled.', isStale && 'These results are for earlier settings.'];

  return (
    <>
      <FormulaField
        value={settings.formula}
        onChange={(formula) => setSettings({ ...settings, formula })}
        columns={dataset.description.columns.map(({ name }) => name)}
        problem={isCancelled ? null : problem}
        onSubmit={() => submit(settings)}
      />
      <ModelForm columns={dataset.description.columns} settings={settings} onType={setSettings} onCommit={submit} />
      <section className="results" aria-label="Results" aria-busy={isRunning}>
        <Working work={fitting} label="Fitting" />
        <div className="stale-notice" role="status">
          {!isRunning && notices.some(Boolean) && (
            <Notice
              tone="warning"
              action={(isCancelled || !problem) && <Button onClick={() => submit(settings)}>Update</Button>}
            >
              {notices.filter(Boolean).join(' ')}
            </Notice>
          )}
        </div>
        <div className={`stack ${isStale ? 'outdated' : ''}`}>
          <Results {...{ dataset, result, models, setModels, view, setView, fitWith }} />
        </div>
      </section>
    </>
  );
}
