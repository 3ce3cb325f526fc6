import { groupsPlot, groupsReport, pickBlocks } from '@expit/report';
import type { ReactNode } from 'react';
import { Figure } from '../../chart/figure.tsx';
import { Select } from '../../ui/controls.tsx';
import { ReportCard } from '../../ui/report.tsx';
import type { GroupedResult } from '../fitting.ts';
import { useCoefficient } from './use-choice.ts';

export function GroupsPanel({ groups }: GroupedResult): ReactNode {
  const choice = useCoefficient(groups.coefficients);
  const report = pickBlocks(groupsReport(groups), `coefficient:${choice.value}`, 'note');
  return (
    <>
      <div className="toolbar">
        <Select {...choice} />
      </div>
      <Figure plot={groupsPlot(groups, choice.value)} />
      <ReportCard report={report} />
    </>
  );
}
