import { coefficientScales, groupsPlot, groupsReport, pickBlocks } from '@expit/report';
import type { ReactNode } from 'react';
import { Figure } from '../../chart/figure.tsx';
import { Segments, Select } from '../../ui/controls.tsx';
import { ReportCard } from '../../ui/report.tsx';
import type { GroupedResult } from '../fitting.ts';
import { useChoice, useCoefficient } from './use-choice.ts';

export function GroupsPanel({ groups }: GroupedResult): ReactNode {
  const choice = useCoefficient(groups.coefficients);
  const hasRatio = groups.oddsRatios.some(({ name }) => name === choice.value);
  const scales = hasRatio ? (['linear', 'odds'] as const) : (['linear'] as const);
  const [scale, setScale] = useChoice<'linear' | 'odds'>('scale', scales);
  const table = `${scale === 'odds' ? 'odds-ratio' : 'coefficient'}:${choice.value}`;
  const report = pickBlocks(groupsReport(groups, { scale }), table, 'note');
  return (
    <>
      <div className="toolbar">
        <Select {...choice} />
        {hasRatio && (
          <Segments
            label="Table"
            options={scales}
            nameOf={(one) => coefficientScales[one]}
            value={scale}
            onChange={setScale}
          />
        )}
      </div>
      <Figure plot={groupsPlot(groups, choice.value)} />
      <ReportCard report={report} />
    </>
  );
}
