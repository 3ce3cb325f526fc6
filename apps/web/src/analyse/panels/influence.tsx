import { influencePlot, influenceRowsTable, looReport } from '@expit/report';
import { resultOfFit, useJob } from '@expit/view';
import { type ReactNode, useState } from 'react';
import { Figure } from '../../chart/figure.tsx';
import { Field } from '../../ui/controls.tsx';
import { JobView } from '../../ui/job.tsx';
import { ReportCard } from '../../ui/report.tsx';
import { TableView } from '../../ui/table.tsx';
import { pool } from '../../work/pool.ts';
import type { PanelProps } from './props.ts';

export function InfluencePanel({ data, result: { fit } }: PanelProps): ReactNode {
  const [row, setRow] = useState<number>();
  const job = useJob(
    async (run) => {
      const loo = await resultOfFit(pool, 'loo', fit, {}, run);
      return { loo, plot: influencePlot(loo) };
    },
    [fit],
  );
  return (
    <JobView job={job}>
      {({ loo, plot }) => (
        <>
          <Figure plot={plot} title="Influence of each row" onRow={setRow} />
          <div className="card stack">
            <div className="toolbar">
              <Field label="Look up a row" hint="Or click its point above.">
                {(attributes) => (
                  <input
                    {...attributes}
                    type="number"
                    min={1}
                    max={data.table.rowCount}
                    value={row ?? ''}
                    onChange={({ target }) => setRow(target.valueAsNumber || undefined)}
                  />
                )}
              </Field>
            </div>
            <TableView table={influenceRowsTable(loo, data.table, row)} />
          </div>
          <ReportCard title="Cross-validation" report={looReport(loo)} />
        </>
      )}
    </JobView>
  );
}
