import { anovaReport, omitBlocks } from '@expit/report';
import { keptWithFit, useJob } from '@expit/view';
import type { ReactNode } from 'react';
import { place, showAnalysis } from '../../shell/history.ts';
import { Button } from '../../ui/controls.tsx';
import { JobView } from '../../ui/job.tsx';
import { ReportCard } from '../../ui/report.tsx';
import { pool } from '../../work/pool.ts';
import { withOption } from '../settings.ts';
import type { PanelProps } from './props.ts';

export function TestsPanel({ result: { fit, settings } }: PanelProps): ReactNode {
  const isClassical = fit.method !== 'bayes';
  const job = useJob(isClassical ? (run) => keptWithFit(fit, 'anova', () => pool.run('anova', [fit], run)) : null, [
    fit,
  ]);
  if (isClassical) {
    return (
      <JobView job={job}>{(tests) => <ReportCard report={omitBlocks(anovaReport(tests), 'title', 'about')} />}</JobView>
    );
  }
  return (
    <div className="card stack">
      <p>A posterior has no tests of terms. Compare the models with and without a term, or test a classical fit.</p>
      <div className="row">
        <Button
          onClick={() => showAnalysis({ ...place.get().analysis, settings: withOption(settings, 'method', 'mle') })}
        >
          Fit by maximum likelihood
        </Button>
      </div>
    </div>
  );
}
