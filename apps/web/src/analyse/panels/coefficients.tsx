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
import { comparableModels, modelNames, resultOfFit, useJob } from '@expit/view';
import type { ReactNode } from 'react';
import { Figure } from '../../chart/figure.tsx';
import { Segments } from '../../ui/controls.tsx';
import { JobView } from '../../ui/job.tsx';
import { ReportCard } from '../../ui/report.tsx';
import { pool } from '../../work/pool.ts';
import type { PanelProps } from './props.ts';
import { useChoice } from './use-choice.ts';

/** The palette tells this many models apart. */
const MOST_MODELS = 6;

export function CoefficientsPanel({ result: { fit, summary }, results }: PanelProps): ReactNode {
  const scales = (Object.keys(coefficientScales) as CoefficientScale[]).filter(
    (one) => one === 'linear' || (fit.encoding.predictors.length > 0 && (one !== 'odds' || summary.link === 'logit')),
  );
  const [scale, setScale] = useChoice('scale', scales);
  const [isAll, setIsAll] = useChoice('all-models', [false, true]);
  const others = results.filter((one) => one.fit !== fit && comparableModels([one.fit], fit).length > 0);

  const job = useJob(
    async (run) => {
      const shown = [{ fit, summary }, ...(isAll ? others.slice(1 - MOST_MODELS) : [])];
      const labels = modelNames(shown.map((one) => one.fit));
      const effects =
        scale === 'linear' ? [] : await Promise.all(shown.map((one) => resultOfFit(pool, 'effects', one.fit, {}, run)));
      const plot: Plot =
        scale === 'linear'
          ? coefficientsPlot(
              shown.map((one) => one.summary),
              labels,
            )
          : scaledPlot(effects, scale, labels);
      return { plot, table: scaledTable(summary, { effects: effects[0], scale }) };
    },
    [fit, scale, isAll, isAll && results],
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
