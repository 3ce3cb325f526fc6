import { type Estimate, ExpitError, simulate } from '@expit/core';
import type { RunOptions } from '@expit/core/pool';
import { fixed, type Plot, priorPosteriorPlot, studyPlot, withMaximumLikelihood } from '@expit/report';
import { useJob } from '@expit/view';
import { type ReactNode, useState } from 'react';
import { Figure } from '../chart/figure.tsx';
import { Button, Segments, Slider } from '../ui/controls.tsx';
import { JobView } from '../ui/job.tsx';
import { type Readout, Readouts, ReportCard } from '../ui/report.tsx';
import { pool } from '../work/pool.ts';
import { Try } from './parts.tsx';

const SIZES = [10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500, 700, 1000, 2000, 5000];
const PRIORS: Readonly<Record<string, string>> = {
  Close: 'normal(0.5, 0.5)',
  Vague: 'normal(0, 2.5)',
  Wrong: 'normal(-1, 0.3)',
};

const readout = (label: string, slope: Omit<Estimate, 'se'> | null, lack = ''): Readout =>
  slope
    ? { label, text: fixed(slope.estimate, 2), detail: `${fixed(slope.lower, 2)} to ${fixed(slope.upper, 2)}` }
    : { label, text: 'None', detail: lack };

async function fitBoth(n: number, seed: number, prior: string, run: RunOptions): Promise<[Plot, Readout[]]> {
  const { formula, data, slopes } = simulate({ n, seed });
  const posterior = await pool.pipe('fit', [formula, data, { prior }], 'inspectDraws', run);
  const mle = await pool.pipe('fit', [formula, data, { method: 'mle' }], 'summary', run).then(
    ({ coefficients }) => coefficients[1],
    (error) => (error instanceof ExpitError && error.code === 'separation' ? null : Promise.reject(error)),
  );
  const plot = withMaximumLikelihood(priorPosteriorPlot(posterior), mle, slopes[0]);
  const lack = data.y.includes(1) ? 'Separated data' : 'No events in the data';
  return [
    { ...plot, title: `The slope, from ${n} rows`, x: { ...plot.x, label: 'Slope' } },
    [readout('Posterior', posterior), readout('MLE', mle, lack)],
  ];
}

/** Gives the two methods the colours that they have in the first plot. */
const recoloured = (plot: Plot): Plot => ({
  ...plot,
  marks: plot.marks.map((mark) => (mark.kind === 'interval' ? { ...mark, series: mark.series === 0 ? 2 : 0 } : mark)),
});

function OneDataSet({ priorName, onPrior }: { priorName: string; onPrior: (name: string) => void }): ReactNode {
  const [size, setSize] = useState(2);
  const [seed, setSeed] = useState(1);
  const [n, prior] = [SIZES[size], PRIORS[priorName]];
  const job = useJob((run) => fitBoth(n, seed, prior, run), [n, seed, prior], { finish: true });
  return (
    <div className="bench">
      <div className="card stack">
        <Slider label="Rows" min={0} max={SIZES.length - 1} step={1} value={size} text={`${n}`} onChange={setSize} />
        <Segments label="Prior" options={Object.keys(PRIORS)} value={priorName} onChange={onPrior} />
        <Button onClick={() => setSeed(seed + 1)}>Draw new data</Button>
        <div className={job.isStale ? 'outdated' : ''}>
          <Readouts items={(!job.problem && job.value?.[1]) || []} />
        </div>
      </div>
      <JobView job={{ ...job, isStale: false }}>{([plot]) => <Figure plot={plot} />}</JobView>
    </div>
  );
}

export function PriorLesson(): ReactNode {
  const [priorName, setPriorName] = useState('Close');
  const prior = PRIORS[priorName];
  const study = useJob(async (run) => studyPlot(await pool.run('simulateStudy', [{ prior }], run)), [prior]);
  return (
    <>
      <p>
        Maximum likelihood (MLE) listens to the data alone. A Bayesian fit also hears a <b>prior</b>: what was plausible
        beforehand. To see who does better, we make up data where we know the answer. The intercept is −2 and the true
        slope is <b>0.8</b>.
      </p>
      <OneDataSet priorName={priorName} onPrior={setPriorName} />
      <Try>
        <li>
          At 10 rows, draw new data a few times. The MLE leaps about or vanishes; the posterior stays near the prior.
        </li>
        <li>Slide up to 1,000 rows, and the two agree.</li>
        <li>Choose the wrong prior, which is also sure of itself. How many rows does it take to overrule it?</li>
      </Try>
      <h2>Over many data sets</h2>
      <p>One data set can be lucky. Here is the same experiment repeated 200 times at each size, with your prior.</p>
      <JobView job={study}>
        {(plot) => (
          <div className="pair">
            <Figure plot={recoloured(plot)} title="Where the estimates fall" />
            <ReportCard
              title="How each method does"
              report={[
                { ...plot.table, caption: undefined, reference: undefined },
                {
                  kind: 'note',
                  id: 'note',
                  text: 'RMSE is the typical size of the error. Coverage is the share of 95% intervals that hold the truth.',
                },
              ]}
            />
          </div>
        )}
      </JobView>
    </>
  );
}
