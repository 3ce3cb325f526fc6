import { descriptionReport, previewTable } from '@expit/report';
import { useJob } from '@expit/view';
import { memo, type ReactNode } from 'react';
import { JobView } from '../../ui/job.tsx';
import { ReportCard } from '../../ui/report.tsx';
import { pool } from '../../work/pool.ts';
import type { OpenData } from '../data/dataset.ts';
import { optionsOf } from '../settings.ts';

/** The columns as the model takes them, without any codes for `missing`, and the first rows as the file has them. */
export const DataPanel = memo(function DataPanel({ data, missing }: { data: OpenData; missing?: string }): ReactNode {
  const rules = optionsOf({ formula: '', missing }).missing;
  const job = useJob(
    async (run) => (rules ? pool.runOwn('describeWithout', [data.table, rules], run) : data.description),
    [missing],
  );
  return (
    <>
      <JobView job={job}>{(columns) => <ReportCard title="Columns" report={descriptionReport(columns)} />}</JobView>
      <ReportCard report={[previewTable(data.table)]} />
    </>
  );
});
