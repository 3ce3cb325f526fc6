import type { Effects } from '@expit/core';
import { effectsReport, omitBlocks, type Report } from '@expit/report';
import { resultOfFit, useJob } from '@expit/view';
import type { ReactNode } from 'react';
import { JobView } from '../../ui/job.tsx';
import { ReportCard } from '../../ui/report.tsx';
import { pool } from '../../work/pool.ts';
import { withoutFindings } from '../findings.tsx';
import { Averages } from './averages.tsx';
import { useEffectsChoices } from './effects-choices.tsx';
import type { PanelProps } from './props.ts';

export function EffectsPanel({ data, result: { fit } }: PanelProps): ReactNode {
  const { options, controls } = useEffectsChoices(data, fit);
  const isChosen = [options.from, options.measure, options.within].some(Boolean);
  const job = useJob((run) => resultOfFit(pool, 'effects', fit, options, run), [fit, JSON.stringify(options)]);
  const reportOf = (effects: Effects): Report =>
    omitBlocks(isChosen ? effectsReport(effects) : withoutFindings(effectsReport(effects), effects), 'title', 'about');
  return (
    <>
      {controls}
      <JobView job={job}>{(effects) => <ReportCard report={reportOf(effects)} />}</JobView>
      <Averages {...{ data, fit }} />
    </>
  );
}
