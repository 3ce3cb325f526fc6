import { useJob } from '@expit/view';
import type { ReactNode } from 'react';
import { type Analysis, isOwn } from '../shell/address.ts';
import { useStore } from '../shell/store.ts';
import { ProblemView } from '../ui/problem.tsx';
import { DataBar } from './data/data-bar.tsx';
import { datasets, openExample } from './data/dataset.ts';
import type { Opener } from './data/opener.ts';
import { Workspace } from './workspace.tsx';

function MissingData({ analysis }: { analysis: Analysis }): ReactNode {
  const name = String(analysis.data);
  const { problem, start } = useJob(isOwn(analysis) ? null : () => openExample(name), [name]);
  if (problem) return <ProblemView problem={problem} retry={start} />;
  if (!isOwn(analysis)) return <div className="placeholder" aria-busy="true" />;
  return (
    <div className="card stack">
      <h2>This data is no longer in the tab</h2>
      <p>Your data is never stored, so it does not outlast a reload. Open the file again, or choose an example.</p>
    </div>
  );
}

export function AnalysePage({ analysis, opener }: { analysis: Analysis; opener: Opener }): ReactNode {
  const data = useStore(datasets).find(({ key }) => key === analysis.data);
  return (
    <div className={data ? 'analyse' : 'stack'}>
      <DataBar data={data} open={opener.open} />
      {data ? <Workspace key={data.key} {...{ data, analysis }} /> : <MissingData analysis={analysis} />}
    </div>
  );
}
