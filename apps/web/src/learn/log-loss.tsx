import { bestCurves, logLoss, lossExample } from '@expit/core';
import { fixed, lossPlot, squaredErrorPlot } from '@expit/report';
import { type ReactNode, useState } from 'react';
import { Figure } from '../chart/figure.tsx';
import { Button } from '../ui/controls.tsx';
import { Readouts } from '../ui/report.tsx';
import { ShapeSliders, Try } from './parts.tsx';
import { Separation } from './separation.tsx';

const points = lossExample();

function Charges(): ReactNode {
  const [shape, setShape] = useState({ steepness: 3, midpoint: 1.5 });
  const loss = logLoss(points, shape);

  function showBest(): void {
    const { mle } = bestCurves(points);
    if (mle?.midpoint != null) setShape({ steepness: mle.steepness, midpoint: mle.midpoint });
  }

  return (
    <>
      <div className="card console">
        <ShapeSliders shape={shape} onChange={setShape} minSteepness={0} />
        <div className="row">
          <Readouts items={[{ label: 'Total log-loss', text: fixed(loss.total, 2) }]} />
          <Button onClick={showBest}>Show the best</Button>
        </div>
      </div>
      <div className="pair">
        <Figure plot={lossPlot(loss)} title="Log-loss" />
        <Figure plot={squaredErrorPlot(loss)} title="Squared error" />
      </div>
    </>
  );
}

export function LogLossLesson(): ReactNode {
  return (
    <>
      <p>
        A curve charges each point for being a surprise: −log <var>p</var> for a yes, and −log(1 − <var>p</var>) for a
        no. Below, each of 30 points is joined to its own curve of charges. The joins add up to the <b>log-loss</b>, and
        fitting looks for the curve that makes it least.
      </p>
      <Charges />
      <Try>
        <li>Get the total as low as you can by hand, and then ask for the best.</li>
        <li>At a steepness of 0.5 every point pays a little. At 7, only those on the wrong side pay, and dearly.</li>
        <li>Be sure and wrong: steepness 10, midpoint 4. Log-loss soars, while squared error stops at 1 a point.</li>
      </Try>
      <h2>When there is no best curve</h2>
      <p>
        Every steepness and midpoint has a total, and together they make a valley. Iteratively reweighted least squares
        (IRLS) walks to its floor in a few steps, which the slider replays. But <b>drag the points</b> until every no is
        left of every yes, and the floor is gone: a steeper curve is always better. That is separation.
      </p>
      <Separation start={points} />
    </>
  );
}
