import type { Fit } from '@expit/core';
import { Activity, type ComponentProps, type ComponentType, memo, type ReactNode, useEffect, useState } from 'react';
import { Boundary } from '../shell/boundary.tsx';
import { choose } from '../shell/history.ts';
import { onDemand } from '../shell/on-demand.tsx';
import { useStore } from '../shell/store.ts';
import { Segments } from '../ui/controls.tsx';
import { Tabs } from '../ui/tabs.tsx';
import type { OpenData } from './data/dataset.ts';
import { Findings } from './findings.tsx';
import type { Result } from './fitting.ts';
import { CurvePanel } from './panels/curve.tsx';
import type { PanelProps } from './panels/props.ts';
import { hasOddsRatios, hasPredictors, isBayes, isMultilevel } from './panels/suits.ts';
import { useChosen } from './panels/use-choice.ts';

type Panels = typeof import('./panels/index.ts');

const panel = <Name extends keyof Panels>(name: Name): ComponentType<ComponentProps<Panels[Name]>> =>
  onDemand(async () => (await import('./panels/index.ts'))[name] as ComponentType<ComponentProps<Panels[Name]>>);

const [DataPanel, ExportPanel, GroupsPanel] = [panel('DataPanel'), panel('ExportPanel'), panel('GroupsPanel')];

const always = (): boolean => true;

/** What the user is doing. Only the views of one stage are on offer at a time. */
const STAGES = ['Explore', 'Check', 'Write up'] as const;
type Stage = (typeof STAGES)[number];

interface Named {
  readonly id: string;
  readonly title: string;
  readonly stage: Stage;
}

const fitViews: readonly (Named & { Panel: ComponentType<PanelProps>; suits: (fit: Fit) => boolean })[] = [
  { id: 'curve', title: 'Curve', stage: 'Explore', Panel: CurvePanel, suits: hasPredictors },
  { id: 'coefficients', title: 'Coefficients', stage: 'Explore', Panel: panel('CoefficientsPanel'), suits: always },
  { id: 'effects', title: 'Effects', stage: 'Explore', Panel: panel('EffectsPanel'), suits: hasPredictors },
  { id: 'groups', title: 'Groups', stage: 'Explore', Panel: panel('GroupEffectsPanel'), suits: isMultilevel },
  { id: 'what-if', title: 'What if', stage: 'Explore', Panel: panel('WhatIfPanel'), suits: hasPredictors },
  { id: 'checks', title: 'Checks', stage: 'Check', Panel: panel('ChecksPanel'), suits: always },
  { id: 'influence', title: 'Influence', stage: 'Check', Panel: panel('InfluencePanel'), suits: always },
  { id: 'compare', title: 'Compare', stage: 'Check', Panel: panel('ComparePanel'), suits: always },
  { id: 'prior', title: 'Prior', stage: 'Check', Panel: panel('PriorPanel'), suits: isBayes },
  { id: 'sampling', title: 'Sampling', stage: 'Check', Panel: panel('SamplingPanel'), suits: isBayes },
  { id: 'table', title: 'Table', stage: 'Write up', Panel: panel('TablePanel'), suits: hasOddsRatios },
  { id: 'tests', title: 'Tests', stage: 'Write up', Panel: panel('TestsPanel'), suits: hasPredictors },
];

interface View extends Named {
  readonly content: ReactNode;
}

interface ResultsProps {
  readonly data: OpenData;
  readonly result: Result | null;
  /** Whether the result is that of the analysis in the address, and not an earlier one. */
  readonly isDone: boolean;
}

function viewsOf(result: Result | null, shared: Omit<PanelProps, 'result'>): View[] {
  const columns = <DataPanel data={shared.data} missing={result?.settings.missing} />;
  const data: View = { id: 'data', title: 'Data', stage: 'Explore', content: columns };
  if (!result) return [data];
  const own: View[] =
    'groups' in result
      ? [{ id: 'groups', title: 'Groups', stage: 'Explore', content: <GroupsPanel {...result} /> }]
      : fitViews
          .filter(({ suits }) => suits(result.fit))
          .map(({ Panel, ...view }) => ({ ...view, content: <Panel {...shared} result={result} /> }));
  const exports = <ExportPanel {...shared} result={result} />;
  return [...own, data, { id: 'export', title: 'Export', stage: 'Write up', content: exports }];
}

/** The findings, and then one view at a time. It does not draw again while the form is typed in. */
export const Results = memo(function Results({ data, result, isDone }: ResultsProps): ReactNode {
  const views = viewsOf(result, { data, results: useStore(data.results) });
  const wanted = useChosen('view');
  const { id: current, stage } = views.find(({ id }) => id === wanted) ?? views[0];
  // The address names no view that this model lacks.
  useEffect(() => {
    if (isDone && wanted && wanted !== current) choose('view', undefined);
  }, [isDone, wanted, current]);
  // A view that was opened keeps its choices and results, but does no work while it is hidden.
  const [opened, setOpened] = useState<readonly string[]>([]);
  if (opened.at(-1) !== current) setOpened([...opened.filter((id) => id !== current), current]);
  const viewsAt = (one: Stage): View[] => views.filter((view) => view.stage === one);
  const stages = STAGES.filter((one) => viewsAt(one).length > 0);

  /** A stage opens on the view where it was left. */
  function showStage(next: Stage): void {
    const ids = viewsAt(next).map(({ id }) => id);
    choose('view', opened.findLast((id) => ids.includes(id)) ?? ids[0]);
  }

  return (
    <>
      <Findings result={result} />
      <Tabs
        label="Views"
        tabs={viewsAt(stage)}
        value={current}
        onChange={(id) => choose('view', id)}
        lead={stages.length > 1 && <Segments label="Stage" options={stages} value={stage} onChange={showStage} />}
      >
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
