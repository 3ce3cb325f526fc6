import type { Effects, Fit, Summary } from '@expit/core';
import {
  type CoefficientScale,
  coefficientScales,
  coefficientsPlot,
  fitReport,
  omitBlocks,
  pickBlocks,
  scaledPlot,
} from '@expit/report';
import { comparableModels, curvesOf, modelNames, onCommonRows, resultOfFit, useJob } from '@expit/view';
import type { ReactNode } from 'react';
import { Figure } from '../../chart/figure.tsx';
import { Segments } from '../../ui/controls.tsx';
import { JobView } from '../../ui/job.tsx';
import { ReportCard } from '../../ui/report.tsx';
import { pool } from '../../work/pool.ts';
import { withoutFindings } from '../findings.tsx';
import type { PanelProps } from './props.ts';
import { useChoice } from './use-choice.ts';

/** The palette tells this many models apart. */
const MOST_MODELS = 6;

export function CoefficientsPanel({ data, result: { fit, summary }, results }: PanelProps): ReactNode {
  const scales = (Object.keys(coefficientScales) as CoefficientScale[]).filter(
    (one) => one === 'linear' || (fit.encoding.predictors.length > 0 && (one !== 'odds' || summary.link === 'logit')),
  );
  const [scale, setScale] = useChoice('scale', scales);
  const [isAll, setIsAll] = useChoice('all-models', [false, true]);
  const others = comparableModels(
    results.map((one) => one.fit),
    fit,
  ).filter((one) => one !== fit);

  const job = useJob(
    async (run) => {
      const own = [fit, ...(isAll ? others.slice(1 - MOST_MODELS) : [])];
      const fits = await onCommonRows(pool, own, data.table, run);
      const [labels, encodings] = [modelNames(own), fits.map(({ encoding }) => encoding)];
      const known = (one: Fit): Summary | undefined => results.find((result) => result.fit === one)?.summary;
      const summaries = await Promise.all(fits.map((one) => known(one) ?? pool.runOwn('summary', [one], run)));
      const effectsOf = (one: Fit): Promise<Effects> => resultOfFit(pool, 'effects', one, {}, run);
      // A curve's coefficients mean nothing one by one, so its odds ratios go with them.
      const needing = scale === 'linear' ? fits.slice(0, 1).filter(({ formula }) => curvesOf(formula).size > 0) : fits;
      const effects = await Promise.all(needing.map(effectsOf));
      return {
        plot:
          scale === 'linear'
            ? coefficientsPlot(summaries, labels, encodings)
            : scaledPlot(effects, scale, labels, encodings),
        report: omitBlocks(
          withoutFindings(fitReport(summaries[0], { effects: effects[0], scale }), effects[0]),
          'title',
        ),
      };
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
        {({ plot, report }) => (
          <>
            <Figure plot={plot} title="Estimates and intervals" />
            <ReportCard report={[...omitBlocks(report, 'about'), ...pickBlocks(report, 'about')]} />
          </>
        )}
      </JobView>
    </>
  );
}
