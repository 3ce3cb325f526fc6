import { omitBlocks, tableReport } from '@expit/report';
import { resultOfFit, useJob } from '@expit/view';
import type { ReactNode } from 'react';
import { JobView } from '../../ui/job.tsx';
import { ReportCard } from '../../ui/report.tsx';
import { pool } from '../../work/pool.ts';
import type { PanelProps } from './props.ts';
import { useReferences } from './references.tsx';

export function TablePanel({ result: { fit } }: PanelProps): ReactNode {
  const { reference, controls } = useReferences(fit);
  const job = useJob((run) => resultOfFit(pool, 'table', fit, { reference }, run), [fit, JSON.stringify(reference)]);
  return (
    <>
      <div className="toolbar">{controls}</div>
      <JobView job={job}>{(table) => <ReportCard report={omitBlocks(tableReport(table), 'title', 'about')} />}</JobView>
    </>
  );
}
