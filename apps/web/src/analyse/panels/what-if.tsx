import { fittedCurve, type PredictorSummary, type PredictorValue, predictDifference } from '@expit/core';
import { curvePlot, differenceSentence, scenarioFact, valueText, withScenario } from '@expit/report';
import { stepSize, useWhatIf } from '@expit/view';
import { type ReactNode, useMemo } from 'react';
import { Figure } from '../../chart/figure.tsx';
import { Button, type Control, Select, Slider } from '../../ui/controls.tsx';
import { plainNames } from '../../ui/names.ts';
import { Readouts } from '../../ui/report.tsx';
import { useGroupChoice } from './group-choice.tsx';
import type { PanelProps } from './props.ts';
import { useChoice } from './use-choice.ts';

const SLIDER_STEPS = 400;

type InputProps = Omit<Control<PredictorValue>, 'label'> & { readonly predictor: PredictorSummary };

function PredictorInput({ predictor, value, onChange }: InputProps): ReactNode {
  const label = predictor.name;
  if (predictor.kind === 'levels') return <Select {...{ label, value, onChange }} options={predictor.values} />;
  const step = stepSize(predictor, SLIDER_STEPS);
  const [min, max] = [Math.ceil(predictor.min / step), Math.floor(predictor.max / step)].map((steps) =>
    Number((steps * step).toPrecision(14)),
  );
  const text = String(Number(Number(value).toPrecision(6)));
  return <Slider {...{ label, onChange, min, max, step, text }} value={Number(value)} isTyped />;
}

/** Computed on the page's own thread, so that the answer is in the same frame as the slider. */
export function WhatIfPanel({ result: { fit } }: PanelProps): ReactNode {
  const { predictors, values, pinned, set, pin, unpin, reset } = useWhatIf(fit);
  // The curve runs along the predictor that was last moved, and so stays put while that one slides.
  const [along, setAlong] = useChoice(
    'moved',
    predictors.map(({ name }) => name),
  );
  const { groups, at, controls } = useGroupChoice(fit);
  const held = JSON.stringify({ ...values, ...at, [along]: undefined });
  const curve = useMemo(
    () =>
      curvePlot({
        ...fittedCurve(fit, { predictor: along, at: JSON.parse(held), groups, points: 25, curves: 0, maxObserved: 0 }),
        observed: null,
      }),
    [fit, along, held, groups],
  );
  const difference = predictDifference(fit, { ...(pinned ?? values), ...at }, { ...values, ...at }, { groups });

  return (
    <div className="bench">
      <div className="card stack">
        <Readouts
          items={[
            scenarioFact(difference, 'to'),
            ...(pinned ? [{ ...scenarioFact(difference, 'from'), label: 'First scenario, pinned' }] : []),
          ]}
        />
        {pinned && (
          <p className="note pinned">
            Pinned at {predictors.map(({ name }) => `${name} = ${valueText(pinned[name])}`).join(', ')}
          </p>
        )}
        {predictors.map((predictor) => (
          <PredictorInput
            key={predictor.name}
            predictor={predictor}
            value={values[predictor.name]}
            onChange={(value) => {
              set(predictor.name, value);
              if (along !== predictor.name) setAlong(predictor.name);
            }}
          />
        ))}
        {controls}
        <div className="row">
          <Button onClick={pinned ? unpin : pin}>{pinned ? 'Unpin' : 'Pin to compare'}</Button>
          <Button onClick={reset}>Reset</Button>
        </div>
      </div>
      <Figure plot={withScenario(curve, difference.to, along)} title={`Along ${along}`}>
        {pinned && <p>{plainNames(differenceSentence(difference))}</p>}
      </Figure>
    </div>
  );
}
