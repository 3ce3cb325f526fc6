import { comparisonPlot, comparisonReport } from '@expit/report';
import { comparableModels, modelNames, useComparison } from '@expit/view';
import { type ReactNode, useMemo } from 'react';
import { Figure } from '../../chart/figure.tsx';
import { place, showAnalysis } from '../../shell/history.ts';
import { Button } from '../../ui/controls.tsx';
import { JobView } from '../../ui/job.tsx';
import { ReportCard } from '../../ui/report.tsx';
import { pool } from '../../work/pool.ts';
import type { Settings } from '../settings.ts';
import { useFolding } from './folding.tsx';
import type { PanelProps } from './props.ts';

const showModel = (settings: Settings): void => showAnalysis({ ...place.get().analysis, settings });

export function ComparePanel({ data, result, results }: PanelProps): ReactNode {
  const { fit, settings } = result;
  const models = useMemo(() => results.map((one) => one.fit), [results]);
  const hasRivals = comparableModels(models, fit).length > 1;
  const { options, foldsControl, holdOutControl } = useFolding(data, fit);
  const job = useComparison(pool, data.table, models, fit, hasRivals, options);
  const names = modelNames(models);
  const untried = data.example?.formulas.filter((one) => !models.some(({ formula }) => formula === one)) ?? [];

  return (
    <>
      {hasRivals && (
        <div className="toolbar">
          {foldsControl}
          {holdOutControl}
        </div>
      )}
      {hasRivals && (
        <JobView job={job}>
          {(comparison) => (
            <>
              <ReportCard report={comparisonReport(comparison)} />
              <Figure plot={comparisonPlot(comparison)} title="Distance from the best" />
            </>
          )}
        </JobView>
      )}
      <div className="card stack">
        <h2>Models so far</h2>
        <p className="note">Every model that you fit joins this list. Change the formula or a setting to add one.</p>
        <ul className="models">
          {models.map((model, i) => (
            <li key={names[i]}>
              <code>{names[i]}</code>
              {job.leftOut.includes(model) && <span className="note">Not ranked. {job.reasonFor(model)}</span>}
              {model === fit ? (
                <span className="note">Current</span>
              ) : (
                <>
                  <Button look="plain" aria-label={`Show ${names[i]}`} onClick={() => showModel(results[i].settings)}>
                    Show
                  </Button>
                  <Button
                    look="plain"
                    icon="close"
                    aria-label={`Remove ${names[i]}`}
                    onClick={() => data.results.set(results.toSpliced(i, 1))}
                  />
                </>
              )}
            </li>
          ))}
          {untried.map((formula) => (
            <li key={formula}>
              <code className="note">{formula}</code>
              <Button aria-label={`Fit and compare ${formula}`} onClick={() => showModel({ ...settings, formula })}>
                Fit and compare
              </Button>
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}
