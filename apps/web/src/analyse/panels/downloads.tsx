import type { AnalyseOptions, Fit } from '@expit/core';
import { fileFormats, type ReportFormat } from '@expit/report';
import { useTask } from '@expit/view';
import { type ReactNode, useState } from 'react';
import { Failure, useProgress } from '../../shell/feedback.tsx';
import { Button, Switch } from '../../ui/controls.tsx';
import { download } from '../../ui/download.ts';
import { formatNames } from '../../ui/table-actions.tsx';
import { pool } from '../../work/pool.ts';
import type { OpenData } from '../data/dataset.ts';

export const SHELL = navigator.platform.startsWith('Win') ? 'powershell' : undefined;

interface DownloadsProps {
  readonly data: OpenData;
  readonly fit: Fit;
  /** The formulas fitted so far under the same options, the present one among them. */
  readonly formulas: readonly string[];
  readonly options: AnalyseOptions;
}

/** The report that `expit report` writes, the model and its draws. */
export function Downloads({ data, fit, formulas, options }: DownloadsProps): ReactNode {
  const saving = useTask<void>();
  useProgress(saving, 'Saving');
  const [hasAll, setHasAll] = useState(false);
  const save = (job: 'saveModel' | 'drawsCsv', name: string, extension: string): unknown =>
    saving.run(async (run) => download(name, extension, await pool.runOwn('write', [job, fit], run)));
  const saveReport = (format: ReportFormat): unknown =>
    saving.run(async (run) => {
      const [{ analysisReport, reportFile }, analysis] = await Promise.all([
        import('@expit/report/files'),
        pool.run('analyse', [hasAll ? formulas : fit.formula, data.table, options], run),
      ]);
      const source = { data: data.source, reading: data.reading, output: `report.${format}`, shell: SHELL } as const;
      download('report', format, await reportFile(analysisReport(analysis, source), format));
    });

  return (
    <div className="card stack" aria-busy={saving.isRunning}>
      <h2>Download</h2>
      <div className="row">
        {fileFormats.report.map((format) => (
          <Button key={format} look="primary" icon="download" onClick={() => saveReport(format)}>
            Report as {formatNames[format]}
          </Button>
        ))}
        <Button icon="download" onClick={() => save('saveModel', 'model', 'json')}>
          Model as JSON
        </Button>
        {fit.method === 'bayes' && (
          <Button icon="download" onClick={() => save('drawsCsv', 'draws', 'csv')}>
            Draws as CSV
          </Button>
        )}
      </div>
      {formulas.length > 1 && (
        <Switch label={`Report and compare all ${formulas.length} formulas`} value={hasAll} onChange={setHasAll} />
      )}
      {saving.problem && <Failure problem={saving.problem} lead="Not saved." />}
      <p className="note">
        The report has the tables, figures, checks and a methods paragraph. The model works with{' '}
        <code>expit predict</code>. Neither holds any of your rows.
      </p>
    </div>
  );
}
