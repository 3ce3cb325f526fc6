import { type LossPoints, type LossSurface, logLoss, lossSurface } from '@expit/core';
import { fixed, formatNumber, logisticPlot, lossSurfacePlot, type Tone } from '@expit/report';
import { type ReactNode, useState } from 'react';
import { Figure } from '../chart/figure.tsx';
import { Button, Slider, Switch } from '../ui/controls.tsx';
import { Notice } from '../ui/problem.tsx';
import { Handles } from './handles.tsx';

/** The same values of x, dealt out so that every 0 comes before every 1. */
const separated = ({ x, y }: LossPoints): LossPoints => ({
  x: x.toSorted((a, b) => a - b),
  y: y.toSorted((a, b) => a - b),
});

function finding(surface: LossSurface | null): [Tone, string] {
  if (!surface) return ['bad', 'The points all have the same x, so no steepness fits best. Move one of them.'];
  const { mle, withPrior, usePrior } = surface;
  if (usePrior) {
    const best = `the prior the best steepness is ${formatNumber(withPrior.steepness)}.`;
    return ['good', `${mle ? 'With' : 'Separated, but with'} ${best}`];
  }
  if (mle) return ['good', `The maximum-likelihood steepness is ${formatNumber(mle.steepness)}.`];
  return ['bad', 'Separated: there is no maximum-likelihood estimate.'];
}

export function Separation({ start }: { start: LossPoints }): ReactNode {
  const [points, setPoints] = useState(start);
  const [usePrior, setUsePrior] = useState(false);
  // Paths differ in length, so the last step is held as an infinite one.
  const [wantedStep, setStep] = useState(Number.POSITIVE_INFINITY);
  const surface = points.x.some((x) => x !== points.x[0]) ? lossSurface(points, { usePrior }) : null;
  const path = surface?.path ?? [];
  const last = Math.max(path.length - 1, 0);
  const step = Math.min(wantedStep, last);
  const loss = logLoss(points, { steepness: path[step]?.steepness ?? 0, midpoint: path[step]?.midpoint ?? 0 });
  const [tone, text] = finding(surface);
  const drawn = logisticPlot(loss.curve, loss.points);
  const ending = tone === 'good' ? 'The best curve' : surface ? 'Steeper without end' : 'No best curve';
  const plot = {
    ...drawn,
    title: step < last ? `The curve at step ${step}` : ending,
    note: 'Drag a point sideways. By keyboard, left and right move it, and up and down choose another.',
    marks: drawn.marks.filter(({ series }) => series !== 'muted'),
  };

  return (
    <>
      <div className="card console">
        <div className="row">
          <Button onClick={() => setPoints(separated(points))}>Separate them</Button>
          <Button onClick={() => setPoints(start)}>Reset</Button>
          <Switch label="Use a prior" value={usePrior} onChange={setUsePrior} />
        </div>
        <Slider
          label="Step of IRLS"
          min={0}
          max={last}
          step={1}
          value={step}
          text={`${step} of ${last}: total ${fixed(path[step]?.total ?? loss.total, 2)}`}
          onChange={(chosen) => setStep(chosen < last ? chosen : Number.POSITIVE_INFINITY)}
        />
        <div role="status">
          <Notice tone={tone}>{text}</Notice>
        </div>
      </div>
      <div className="pair">
        <Figure plot={plot} overlay={<Handles plot={plot} points={points} onChange={setPoints} />} />
        {surface && <Figure plot={lossSurfacePlot({ ...surface, path: path.slice(0, step + 1) })} />}
      </div>
      <p>
        A prior adds a charge of its own for a very steep curve. It is slight, but it turns the far end of the valley
        back up, so there is always a lowest point.
      </p>
    </>
  );
}
