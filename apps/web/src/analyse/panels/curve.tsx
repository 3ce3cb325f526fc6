import { curvePlot } from '@expit/report';
import { useJob } from '@expit/view';
import type { ReactNode } from 'react';
import { Figure } from '../../chart/figure.tsx';
import { Segments, Select } from '../../ui/controls.tsx';
import { JobView } from '../../ui/job.tsx';
import { pool } from '../../work/pool.ts';
import { useGroupChoice } from './group-choice.tsx';
import type { PanelProps } from './props.ts';
import { useChoice } from './use-choice.ts';

const MOST_POINTS = 5000;

const STYLES = ['Curves', 'Band'];

export function CurvePanel({ result: { fit } }: PanelProps): ReactNode {
  const names = fit.encoding.predictors.flatMap(({ name, offsetOnly }) => (offsetOnly ? [] : name));
  // Until they are chosen, the core picks the predictors.
  const [predictor, setPredictor] = useChoice<string | undefined>('along', [undefined, ...names]);
  const [by, setBy] = useChoice<string | false | undefined>('overlay', [
    undefined,
    false,
    ...names.filter((name) => name !== predictor),
  ]);
  const [style, setStyle] = useChoice('uncertainty', STYLES);
  const { groups, at, controls } = useGroupChoice(fit);
  const options = { predictor, by, groups, at, maxObserved: MOST_POINTS, ...(style === 'Band' && { curves: 0 }) };
  const job = useJob(
    async (run) => {
      const curve = await pool.run('fittedCurve', [fit, options], run);
      return {
        plot: curvePlot(curve),
        along: curve.predictor.name,
        overlay: curve.overlay?.predictor ?? (false as const),
      };
    },
    [fit, JSON.stringify(options)],
  );
  return (
    <JobView job={job}>
      {({ plot, along, overlay }) => (
        <Figure plot={plot} title="Fitted probability">
          <div className="toolbar">
            <Select label="Along" options={names} value={predictor ?? along} onChange={setPredictor} />
            {names.length > 1 && (
              <Select<string | false>
                label="For each"
                options={[false, ...names.filter((name) => name !== along)]}
                nameOf={(name) => name || 'One curve'}
                value={by ?? overlay}
                onChange={(name) => {
                  setPredictor(along);
                  setBy(name);
                }}
              />
            )}
            {controls}
            {!(plot.x.categories || overlay) && (
              <Segments label="Uncertainty" options={STYLES} value={style} onChange={setStyle} />
            )}
          </div>
        </Figure>
      )}
    </JobView>
  );
}
