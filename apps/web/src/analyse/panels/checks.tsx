import { calibrationPlot, checkReport, omitBlocks, residualsPlot } from '@expit/report';
import { resultOfFit, useJob } from '@expit/view';
import type { ReactNode } from 'react';
import { Figure } from '../../chart/figure.tsx';
import { JobView } from '../../ui/job.tsx';
import { ReportCard } from '../../ui/report.tsx';
import { pool } from '../../work/pool.ts';
import { useCheckChoices } from './check-options.tsx';
import { Decisions } from './decisions.tsx';
import type { PanelProps } from './props.ts';

export function ChecksPanel({ data, result: { fit } }: PanelProps): ReactNode {
  const { options, heldOut, controls } = useCheckChoices(data, fit);
  const job = useJob(
    heldOut === null
      ? null
      : (run) =>
          heldOut
            ? pool.run('check', [fit, { ...options, heldOut: heldOut.table }], run)
            : resultOfFit(pool, 'check', fit, options, run),
    [fit, heldOut, JSON.stringify(options)],
  );
  return (
    <>
      {controls}
      {heldOut === null ? (
        <p className="card">Choose a file of rows that the model has not seen, with its outcome and predictors.</p>
      ) : (
        <JobView job={job}>
          {(check) => (
            <>
              <div className="pair">
                <Figure plot={calibrationPlot(check)} title="Calibration" />
                <Figure plot={residualsPlot(check)} title="Binned residuals" />
              </div>
              {/* The calibration table is behind its plot. */}
              <ReportCard title="Scores" report={omitBlocks(checkReport(check), 'calibration')} />
              {check.decisionCurve.length > 0 && <Decisions check={check} />}
            </>
          )}
        </JobView>
      )}
    </>
  );
}
