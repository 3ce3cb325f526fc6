import { type Model, type PredictorSummary, type PredictorValue, predictorSummaries, type Scenario } from '@expit/core';
import { useMemo, useState } from 'react';

const FEWEST_WHOLE_STEPS = 4;

/**
 * A round step of 1, 2 or 5 times a power of ten that crosses a range in at most about `count` steps.
 * @example
 * stepSize({ min: 0.51, max: 9.65 }); // 0.2
 */
export function stepSize({ min, max }: { readonly min: number; readonly max: number }, count = 50): number {
  const rough = (max - min) / count || 1;
  const exponent = Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((digit) => Number(`${digit}e${exponent}`)).find((one) => one >= rough) ?? rough;
  // Whole ends suggest whole values, such as years or counts, but a short range needs stops between them.
  return Number.isInteger(min) && Number.isInteger(max) && max - min >= FEWEST_WHOLE_STEPS ? Math.max(step, 1) : step;
}

/**
 * A predictor's value some steps on: round numbers within its range, or its levels in a circle.
 * @example
 * stepValue(arsenic, 1.657, 1); // 1.8
 */
export function stepValue(predictor: PredictorSummary, value: PredictorValue, steps: number): PredictorValue {
  if (predictor.kind === 'levels') {
    const { values } = predictor;
    return values.at((values.indexOf(value) + steps) % values.length) ?? value;
  }
  const size = stepSize(predictor);
  // A step from 129.99 to 130 would look like none, so a value that close counts as the round number.
  const place = Number(value) / size + 0.2 * Math.sign(steps);
  const next = Number((((steps > 0 ? Math.floor(place) : Math.ceil(place)) + steps) * size).toPrecision(14));
  // A value typed outside the range may step back towards it, but no further away.
  return Math.min(Math.max(next, Math.min(predictor.min, Number(value))), Math.max(predictor.max, Number(value)));
}

/** A value for every predictor: the chosen one where this model can take it, and otherwise the typical one. */
export function scenarioFor(predictors: readonly PredictorSummary[], chosen: Scenario): Scenario {
  return Object.fromEntries(
    predictors.map((predictor) => {
      const value = Object.hasOwn(chosen, predictor.name) ? chosen[predictor.name] : predictor.typical;
      const fits = predictor.kind === 'levels' ? predictor.values.includes(value) : typeof value === 'number';
      return [predictor.name, fits ? value : predictor.typical];
    }),
  );
}

/** Whether a model would take a scenario as it stands: it has all these predictors and no others, and these levels. */
export function stillApplies(predictors: readonly PredictorSummary[], scenario: Scenario): boolean {
  const taken = scenarioFor(predictors, scenario);
  return Object.keys({ ...scenario, ...taken }).every((name) => taken[name] === scenario[name]);
}

export interface WhatIf {
  readonly predictors: readonly PredictorSummary[];
  readonly values: Scenario;
  /** The scenario to compare with, as `from` in `predictDifference`. It is let go once the model cannot take it. */
  readonly pinned: Scenario | null;
  readonly set: (name: string, value: PredictorValue) => void;
  readonly step: (predictor: PredictorSummary, steps: number) => void;
  readonly pin: () => void;
  readonly unpin: () => void;
  /** Puts every predictor back at its typical value. */
  readonly reset: () => void;
}

/**
 * Predictor values that the user moves. They carry over to the next model, as far as it has those predictors.
 * @example
 * const { values, pinned } = useWhatIf(both);
 * predictDifference(both, pinned ?? values, values).to.estimate;
 */
export function useWhatIf(model: Model | null): WhatIf {
  const [chosen, setChosen] = useState<Scenario>({});
  const [kept, setKept] = useState<Scenario | null>(null);
  const predictors = useMemo(() => (model ? predictorSummaries(model) : []), [model]);
  const values = useMemo(() => scenarioFor(predictors, chosen), [predictors, chosen]);
  const pinned = kept && model && stillApplies(predictors, kept) ? kept : null;
  if (model && kept && !pinned) setKept(null);
  return {
    predictors,
    values,
    pinned,
    set: (name, value) => setChosen((old) => ({ ...old, [name]: value })),
    step: (predictor, steps) =>
      setChosen((old) => {
        const value = scenarioFor([predictor], old)[predictor.name];
        return { ...old, [predictor.name]: stepValue(predictor, value, steps) };
      }),
    pin: () => setKept(values),
    unpin: () => setKept(null),
    reset: () => setChosen({}),
  };
}
