import { curvePlot } from '@expit/report';
import { useJob } from '@expit/view';
import type { ReactNode } from 'react';
import { Figure } from '../../chart/figure.tsx';
import { Segments, Select } from '../../ui/controls.tsx';
import { JobView } from '../../ui/job.tsx';
import { pool } from '../../work/pool.ts';
import type { PanelProps } from './props.ts';
import { useChoice } from './use-choice.ts';

const MOST_POINTS = 5000;

const STYLES = ['Curves', 'Band'];

export function CurvePanel({ result: { fit } }: PanelProps): ReactNode {
  const names = fit.encoding.predictors.map(({ name }) => name);
  // Until one is chosen, the core picks the predictor.
  const [predictor, setPredictor] = useChoice<string | undefined>('along', [undefined, ...names]);
  const [style, setStyle] = useChoice('uncertainty', STYLES);
  const options = { predictor, maxObserved: MOST_POINTS, ...(style === 'Band' && { curves: 0 }) };
  const job = useJob(
    async (run) => curvePlot(await pool.run('fittedCurve', [fit, options], run)),
    [fit, predictor, style],
  );
  return (
    <JobView job={job}>
      {(plot) => (
        <Figure plot={plot} title="Fitted probability">
          <div className="toolbar">
            <Select label="Along" options={names} value={predictor ?? plot.x.label} onChange={setPredictor} />
            {!plot.x.categories && <Segments label="Uncertainty" options={STYLES} value={style} onChange={setStyle} />}
          </div>
        </Figure>
      )}
    </JobView>
  );
}
