import type { Fit } from '@expit/core';
import { omitBlocks, predictionsReport } from '@expit/report';
import { useJob } from '@expit/view';
import type { Dataset } from '@expit/view/jobs';
import type { ReactNode } from 'react';
import { useStore } from '../../shell/store.ts';
import { Select } from '../../ui/controls.tsx';
import { JobView } from '../../ui/job.tsx';
import { BlockView } from '../../ui/report.tsx';
import { pool } from '../../work/pool.ts';
import { type OpenData, subgroupColumns } from '../data/dataset.ts';
import { OtherRows } from '../data/other-rows.tsx';
import { useChoice } from './use-choice.ts';

function AverageOver({ rows, fit }: { rows: Dataset; fit: Fit }): ReactNode {
  const numbers = ['', ...rows.description.columns.flatMap(({ name, type }) => (type === 'numeric' ? name : []))];
  const subgroups = ['', ...subgroupColumns(rows)];
  const [weights, setWeights] = useChoice('average-weights', numbers);
  const [within, setWithin] = useChoice('average-within', subgroups);
  const options = { average: true, weights: weights || undefined, within: within || undefined };
  const job = useJob((run) => pool.run('predict', [fit, rows.table, options], run), [fit, rows, weights, within]);
  return (
    <>
      <div className="toolbar">
        <Select
          label="Weighted by"
          options={numbers}
          nameOf={(one) => one || 'Nothing'}
          value={weights}
          onChange={setWeights}
        />
        <Select
          label="For each"
          options={subgroups}
          nameOf={(one) => one || 'All rows'}
          value={within}
          onChange={setWithin}
        />
      </div>
      <JobView job={job}>
        {(averaged) =>
          omitBlocks(predictionsReport(averaged), 'title').map((block, i) => <BlockView key={i} block={block} />)
        }
      </JobView>
    </>
  );
}

/** The average probability over other rows. With a population's counts as weights, it is poststratification. */
export function Averages({ data, fit }: { data: OpenData; fit: Fit }): ReactNode {
  const rows = useStore(data.population);
  return (
    <div className="card stack">
      <h2>Average over a population</h2>
      <p className="note">
        Give a file with the predictors, and perhaps a count for each row, to average the probability over it.
      </p>
      <OtherRows data={data} rows={data.population} label="Choose a population" />
      {rows && <AverageOver {...{ rows, fit }} />}
    </div>
  );
}
