import { type EffectsOptions, type Fit, type PredictorSummary, predictorSummaries } from '@expit/core';
import { effectsOptions } from '@expit/core/internal';
import { valueText } from '@expit/report';
import { stepValue } from '@expit/view';
import type { ReactNode } from 'react';
import { choose } from '../../shell/history.ts';
import { Segments, Select, TextField } from '../../ui/controls.tsx';
import { typedNumber } from '../../ui/typed-number.ts';
import { type OpenData, subgroupColumns } from '../data/dataset.ts';
import { useReferences } from './references.tsx';
import { useChoice, useChosen } from './use-choice.ts';

const measureNames = { difference: 'Difference', 'risk-ratio': 'Risk ratio', 'odds-ratio': 'Odds ratio' };

/** One end of a comparison: what was chosen if the predictor can take it, and otherwise a value to start from. */
function endOf(predictor: PredictorSummary, side: 'from' | 'to', text = ''): number | string | boolean {
  if (predictor.kind === 'levels') {
    return predictor.values.find((value) => String(value) === text) ?? predictor.values[side === 'from' ? 0 : 1];
  }
  const typed = typedNumber(text);
  return Number.isFinite(typed) ? typed : stepValue(predictor, predictor.typical, side === 'from' ? -5 : 5);
}

/** Which comparison is made, as the Effects view chooses and Export repeats. */
export function useEffectsChoices(
  data: OpenData,
  fit: Fit | null,
): { options: Omit<EffectsOptions, 'data'>; controls: ReactNode } {
  const names = ['', ...(fit?.encoding.predictors.map(({ name }) => name) ?? [])];
  const [name] = useChoice('compare', names);
  const texts = { from: useChosen('from'), to: useChosen('to') };
  const measures = effectsOptions.shape.measure.unwrap().options;
  const [measure, setMeasure] = useChoice('measure', measures);
  const columns = ['', ...subgroupColumns(data).filter((column) => column !== name)];
  const [within, setWithin] = useChoice('within', columns);
  const references = useReferences(fit);
  const predictor = fit && name ? predictorSummaries(fit).find((one) => one.name === name) : undefined;
  const scenario = (side: 'from' | 'to'): EffectsOptions['from'] =>
    predictor && { [name]: endOf(predictor, side, texts[side]) };

  function setName(next: string): void {
    for (const side of ['from', 'to']) choose(side, undefined);
    choose('compare', next || undefined);
  }

  const end = (side: 'from' | 'to', label: string): ReactNode => {
    if (!predictor) return null;
    const value = endOf(predictor, side, texts[side]);
    const onChange = (next: unknown): void => choose(side, String(next));
    return predictor.kind === 'levels' ? (
      <Select {...{ label, value, onChange }} options={predictor.values} nameOf={valueText} />
    ) : (
      <TextField {...{ label, onChange }} value={String(value)} />
    );
  };

  return {
    options: {
      from: scenario('from'),
      to: scenario('to'),
      measure: measure === measures[0] ? undefined : measure,
      within: within || undefined,
      reference: references.reference,
    },
    controls: (
      <div className="toolbar">
        <Select
          label="Compare"
          options={names}
          nameOf={(one) => one || 'Each predictor'}
          value={name}
          onChange={setName}
        />
        {end('from', 'From')}
        {end('to', 'To')}
        <Segments
          label="Measure"
          options={measures}
          nameOf={(one) => measureNames[one]}
          value={measure}
          onChange={setMeasure}
        />
        <Select
          label="Within"
          options={columns}
          nameOf={(one) => one || 'All rows'}
          value={within}
          onChange={setWithin}
        />
        {references.controls}
      </div>
    ),
  };
}
