import { type Fit, latentView, summary } from '@expit/core';
import { fixed, percent, rescaledLatentPlot } from '@expit/report';
import { useJob } from '@expit/view';
import { type ReactNode, useState } from 'react';
import { Figure } from '../chart/figure.tsx';
import { Slider } from '../ui/controls.tsx';
import { JobView } from '../ui/job.tsx';
import { Readouts } from '../ui/report.tsx';
import { Try } from './parts.tsx';
import { fitVote } from './vote.ts';

function Threshold({ vote }: { vote: Fit }): ReactNode {
  const [income, setIncome] = useState(1);
  const [factor, setFactor] = useState(1);
  const view = latentView(vote, { at: { income } });
  return (
    <div className="bench">
      <div className="card stack">
        <Slider label="Income, poorest to richest" min={1} max={5} step={0.1} value={income} onChange={setIncome} />
        <Slider
          label="Stretch the whole scale"
          {...{ min: 0.5, max: 3, step: 0.1 }}
          value={factor}
          text={`× ${fixed(factor, 1)}`}
          onChange={setFactor}
        />
        <Readouts
          items={[
            { label: 'Share above zero', text: percent(view.probability, 1), detail: 'The chance of voting for Bush' },
          ]}
        />
      </div>
      <Figure plot={rescaledLatentPlot(view, factor)} title="Leanings at one income" />
    </div>
  );
}

export function LatentLesson(): ReactNode {
  const job = useJob(async (run) => {
    const fits = [await fitVote(run), await fitVote(run, { link: 'probit' })];
    const summaries = fits.map((fit) => summary(fit));
    return { vote: fits[0], slopes: summaries.map(({ coefficients }) => coefficients[1].estimate ?? Number.NaN) };
  }, []);

  return (
    <>
      <p>
        Suppose that each voter in the 1992 US election had a leaning, <var>z</var>, and chose Bush if it was above
        zero. The data record that as <code>rvote = 1</code>, a Republican vote. Income sets where the leanings are
        centred, and everything else scatters them. If that scatter has the logistic shape, the share above zero is just
        what logistic regression predicts.
      </p>
      <JobView job={job}>{({ vote }) => <Threshold vote={vote} />}</JobView>
      <Try>
        <li>Raise the income. The bump keeps its shape and slides across the line.</li>
        <li>Stretch the scale, which multiplies the coefficients and the scatter alike. The share does not move.</li>
      </Try>
      <h2>Why the scale is fixed</h2>
      <p>
        We see only which side of zero each voter fell on, so no data can tell one stretch from another, and we have to
        pick one. Probit regression picks a normal scatter with a standard deviation of 1. The logistic scatter is close
        to a normal one of 1.6, so its coefficients come out about 1.6 times as large.
      </p>
      {job.value && (
        <div className="card">
          <Readouts
            items={[
              { label: 'Logit slope for income', text: fixed(job.value.slopes[0], 2) },
              { label: 'Probit slope', text: fixed(job.value.slopes[1], 2) },
              { label: 'Their ratio', text: fixed(job.value.slopes[0] / job.value.slopes[1], 1) },
            ]}
          />
        </div>
      )}
    </>
  );
}
