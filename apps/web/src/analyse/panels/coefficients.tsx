import {
  type CoefficientScale,
  coefficientScales,
  coefficientsPlot,
  facts,
  fitFacts,
  type Plot,
  scaledPlot,
  scaledTable,
} from '@expit/report';
import { comparableModels, modelNames, useJob } from '@expit/view';
import { type ReactNode, useState } from 'react';
import { Figure } from '../../chart/figure.tsx';
import { Segments } from '../../ui/controls.tsx';
import { JobView } from '../../ui/job.tsx';
import { ReportCard } from '../../ui/report.tsx';
import { effectsOf, summaryOf } from '../../work/remembered.ts';
import type { PanelProps } from './props.ts';
import { useChoice } from './use-choice.ts';

/** The palette tells this many models apart. */
const MOST_MODELS = 6;

export function CoefficientsPanel({ result: { fit, summary }, models }: PanelProps): ReactNode {
  const scales = (Object.keys(coefficientScales) as CoefficientScale[]).filter(
    (one) => one === 'linear' || (fit.encoding.predictors.length > 0 && (one !== 'odds' || summary.link === 'logit')),
  );
  const [scale, setScale] = useChoice(scales);
  const [isAll, setIsAll] = useState(false);
  const others = comparableModels(models, fit).filter((one) => one !== fit);

  const job = useJob(
    async (run) => {
      const shown = [fit, ...(isAll ? others.slice(1 - MOST_MODELS) : [])];
      const labels = modelNames(shown);
      const effects = scale === 'linear' ? [] : await Promise.all(shown.map((one) => effectsOf(one, run)));
      const plot: Plot =
        scale === 'linear'
          ? coefficientsPlot(await Promise.all(shown.map((one) => summaryOf(one, run))), labels)
          : scaledPlot(effects, scale, labels);
      return { plot, table: scaledTable(summary, { effects: effects[0], scale }) };
    },
    [fit, scale, isAll, isAll && models],
  );

  return (
    <>
      <div className="toolbar">
        <Segments
          label="Scale"
          options={scales}
          nameOf={(one) => (one === 'linear' && summary.link !== 'logit' ? 'Linear' : coefficientScales[one])}
          value={scale}
          onChange={setScale}
        />
        {others.length > 0 && (
          <Segments
            label="Models"
            options={[false, true]}
            nameOf={(all) => (all ? `The latest ${Math.min(others.length + 1, MOST_MODELS)}` : 'This one')}
            value={isAll}
            onChange={setIsAll}
          />
        )}
      </div>
      <JobView job={job}>
        {({ plot, table }) => (
          <>
            <Figure plot={plot} title="Estimates and intervals" />
            <ReportCard report={[table, facts('about', ...fitFacts(summary))]} />
          </>
        )}
      </JobView>
    </>
  );
}
