import type { Fit } from '@expit/core';
import { curvesOf } from '@expit/core/internal';
import { valueText } from '@expit/report';
import { type ReactNode, useMemo } from 'react';
import { choose, place } from '../../shell/history.ts';
import { useStore } from '../../shell/store.ts';
import { TextField } from '../../ui/controls.tsx';
import { typedNumber } from '../../ui/typed-number.ts';

/** The values that the odds ratios of curved predictors are against, wherever those are shown. */
export function useReferences(fit: Fit | null): { reference?: Record<string, number>; controls: ReactNode } {
  const { choices } = useStore(place).analysis;
  const curves = useMemo(() => (fit?.options.link === 'logit' ? curvesOf(fit) : []), [fit]);
  const typed = (name: string): string => choices[`reference-${name}`] ?? '';
  const chosen = curves.flatMap(({ name }) => (typed(name) ? [[name, typedNumber(typed(name))]] : []));
  return {
    reference: chosen.length > 0 ? Object.fromEntries(chosen) : undefined,
    controls: curves.map(({ name, points: [standard] }) => (
      <TextField
        key={name}
        label={`Reference ${name}`}
        placeholder={valueText(standard)}
        value={typed(name)}
        onChange={(text) => choose(`reference-${name}`, Number.isFinite(typedNumber(text)) ? text : undefined)}
      />
    )),
  };
}
