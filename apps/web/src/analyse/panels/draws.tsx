import type { DrawInspection } from '@expit/core';
import { densityPlot, fitReport, priorPosteriorPlot, rankPlot, tracePlot, variationName } from '@expit/report';
import { useJob } from '@expit/view';
import type { ReactNode } from 'react';
import { Figure } from '../../chart/figure.tsx';
import { Select } from '../../ui/controls.tsx';
import { JobView } from '../../ui/job.tsx';
import { ReportCard } from '../../ui/report.tsx';
import { pool } from '../../work/pool.ts';
import type { SingleResult } from '../fitting.ts';
import type { PanelProps } from './props.ts';
import { useCoefficient } from './use-choice.ts';

interface InspectionProps extends Pick<SingleResult, 'fit'> {
  readonly quantities: readonly { readonly name: string }[];
  readonly children: (inspection: DrawInspection) => ReactNode;
}

function Inspection({ fit, quantities, children }: InspectionProps): ReactNode {
  const choice = useCoefficient(quantities);
  const job = useJob(
    (run) => pool.runOwn('inspectDraws', [fit, { coefficient: choice.value }], run),
    [fit, choice.value],
  );
  return (
    <>
      <div className="toolbar">
        <Select {...choice} />
      </div>
      <JobView job={job}>{children}</JobView>
    </>
  );
}

export function PriorPanel({ result }: PanelProps): ReactNode {
  return (
    <Inspection fit={result.fit} quantities={result.summary.coefficients}>
      {(inspection) => (
        <div className="pair">
          <Figure plot={priorPosteriorPlot(inspection)} />
          <Figure plot={densityPlot(inspection)} />
        </div>
      )}
    </Inspection>
  );
}

export function SamplingPanel({ result: { fit, summary } }: PanelProps): ReactNode {
  const variation = (summary.variation ?? []).map((one) => ({ name: variationName(one) }));
  return (
    <>
      <Inspection fit={fit} quantities={[...summary.coefficients, ...variation]}>
        {(inspection) => (
          <div className="pair">
            <Figure plot={tracePlot(inspection)} />
            <Figure plot={rankPlot(inspection)} />
          </div>
        )}
      </Inspection>
      <ReportCard report={fitReport(summary, { diagnostics: true }).filter(({ id }) => id.includes('diagnostics'))} />
    </>
  );
}
