import { calibrationPlot, checkReport, omitBlocks, residualsPlot } from '@expit/report';
import { resultOfFit, useJob } from '@expit/view';
import type { ReactNode } from 'react';
import { Figure } from '../../chart/figure.tsx';
import { Segments } from '../../ui/controls.tsx';
import { JobView } from '../../ui/job.tsx';
import { ReportCard } from '../../ui/report.tsx';
import { pool } from '../../work/pool.ts';
import type { PanelProps } from './props.ts';
import { useChoice } from './use-choice.ts';

export function ChecksPanel({ result: { fit } }: PanelProps): ReactNode {
  const [loo, setLoo] = useChoice('loo', [false, true]);
  const job = useJob((run) => resultOfFit(pool, 'check', fit, { loo }, run), [fit, loo]);
  return (
    <>
      <div className="toolbar">
        <Segments
          label="Predictions"
          options={[false, true]}
          nameOf={(isLoo) => (isLoo ? 'Cross-validated' : 'As fitted')}
          value={loo}
          onChange={setLoo}
        />
      </div>
      <JobView job={job}>
        {(check) => (
          <>
            <div className="pair">
              <Figure plot={calibrationPlot(check)} title="Calibration" />
              <Figure plot={residualsPlot(check)} title="Binned residuals" />
            </div>
            {/* The calibration table is behind its plot. */}
            <ReportCard title="Scores" report={omitBlocks(checkReport(check), 'calibration')} />
          </>
        )}
      </JobView>
    </>
  );
}
