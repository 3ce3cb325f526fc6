import type { Fit } from '@expit/core';
import { Activity, type ComponentProps, type ComponentType, memo, type ReactNode, useEffect, useState } from 'react';
import { Boundary } from '../shell/boundary.tsx';
import { choose } from '../shell/history.ts';
import { onDemand } from '../shell/on-demand.tsx';
import { useStore } from '../shell/store.ts';
import { Tabs } from '../ui/tabs.tsx';
import type { OpenData } from './data/dataset.ts';
import { Findings } from './findings.tsx';
import type { Result } from './fitting.ts';
import { CurvePanel } from './panels/curve.tsx';
import type { PanelProps } from './panels/props.ts';
import { useChosen } from './panels/use-choice.ts';

type Panels = typeof import('./panels/index.ts');

const panel = <Name extends keyof Panels>(name: Name): ComponentType<ComponentProps<Panels[Name]>> =>
  onDemand(async () => (await import('./panels/index.ts'))[name] as ComponentType<ComponentProps<Panels[Name]>>);

const [DataPanel, ExportPanel, GroupsPanel] = [panel('DataPanel'), panel('ExportPanel'), panel('GroupsPanel')];

const always = (): boolean => true;
const isBayes = ({ method }: Fit): boolean => method === 'bayes';
const hasPredictors = ({ encoding }: Fit): boolean => encoding.predictors.some(({ offsetOnly }) => !offsetOnly);

const fitViews = [
  { id: 'curve', title: 'Curve', Panel: CurvePanel, suits: hasPredictors },
  { id: 'coefficients', title: 'Coefficients', Panel: panel('CoefficientsPanel'), suits: always },
  { id: 'effects', title: 'Effects', Panel: panel('EffectsPanel'), suits: hasPredictors },
  { id: 'what-if', title: 'What if', Panel: panel('WhatIfPanel'), suits: hasPredictors },
  { id: 'prior', title: 'Prior', Panel: panel('PriorPanel'), suits: isBayes },
  { id: 'sampling', title: 'Sampling', Panel: panel('SamplingPanel'), suits: isBayes },
  { id: 'checks', title: 'Checks', Panel: panel('ChecksPanel'), suits: always },
  { id: 'influence', title: 'Influence', Panel: panel('InfluencePanel'), suits: always },
  { id: 'compare', title: 'Compare', Panel: panel('ComparePanel'), suits: always },
];

interface View {
  readonly id: string;
  readonly title: string;
  readonly content: ReactNode;
}

interface ResultsProps {
  readonly data: OpenData;
  readonly result: Result | null;
  /** Whether the result is that of the analysis in the address, and not an earlier one. */
  readonly isDone: boolean;
}

function viewsOf(result: Result | null, shared: Omit<PanelProps, 'result'>): View[] {
  const columns = {
    id: 'data',
    title: 'Data',
    content: <DataPanel data={shared.data} missing={result?.settings.missing} />,
  };
  if (!result) return [columns];
  const last = [columns, { id: 'export', title: 'Export', content: <ExportPanel {...shared} result={result} /> }];
  if ('groups' in result) return [{ id: 'groups', title: 'Groups', content: <GroupsPanel {...result} /> }, ...last];
  const views = fitViews
    .filter(({ suits }) => suits(result.fit))
    .map(({ id, title, Panel }) => ({ id, title, content: <Panel {...shared} result={result} /> }));
  return [...views, ...last];
}

/** The findings, and then one view at a time. It does not draw again while the form is typed in. */
export const Results = memo(function Results({ data, result, isDone }: ResultsProps): ReactNode {
  const views = viewsOf(result, { data, results: useStore(data.results) });
  const wanted = useChosen('view');
  const current = (views.find(({ id }) => id === wanted) ?? views[0]).id;
  // The address names no view that this model lacks.
  useEffect(() => {
    if (isDone && wanted && wanted !== current) choose('view', undefined);
  }, [isDone, wanted, current]);
  // A view that was opened keeps its choices and results, but does no work while it is hidden.
  const [opened, setOpened] = useState<readonly string[]>([]);
  if (!opened.includes(current)) setOpened([...opened, current]);

  return (
    <>
      <Findings result={result} />
      <Tabs label="Views" tabs={views} value={current} onChange={(id) => choose('view', id)}>
        {views
          .filter(({ id }) => opened.includes(id))
          .map(({ id, content }) => (
            <Activity key={id} mode={id === current ? 'visible' : 'hidden'}>
              <Boundary>{content}</Boundary>
            </Activity>
          ))}
      </Tabs>
    </>
  );
});
