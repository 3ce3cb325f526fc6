import { useSyncExternalStore } from 'react';
import { choose, place } from '../../shell/history.ts';

/** What the present analysis holds under a name. */
export const useChosen = (name: string): string | undefined =>
  useSyncExternalStore(place.subscribe, () => place.get().analysis.choices[name]);

/** A choice that is part of the address. It outlasts a change of model, while it is still one of the options. */
export function useChoice<Value>(
  name: string,
  options: readonly Value[],
  standard = options[0],
): [Value, (value: Value) => void] {
  const chosen = useChosen(name);
  return [
    options.find((option) => String(option) === chosen) ?? standard,
    (value) => choose(name, value === standard ? undefined : String(value)),
  ];
}

/** One of some coefficients, and at first the first slope. */
export function useCoefficient(coefficients: readonly { name: string }[]): {
  label: string;
  options: string[];
  value: string;
  onChange: (name: string) => void;
} {
  const options = coefficients.map(({ name }) => name);
  const [value, onChange] = useChoice(
    'coefficient',
    options,
    options.find((name) => name !== '(Intercept)'),
  );
  return { label: 'Coefficient', options, value, onChange };
}
