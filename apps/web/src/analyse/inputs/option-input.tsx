import type { ReactNode } from 'react';
import { Field, Segments, Select, Switch } from '../../ui/controls.tsx';
import type { OptionField, OptionName } from '../settings.ts';

const labels: Partial<Record<OptionName, string>> = {
  by: 'Group by',
  where: 'Filter',
  prior: 'Prior for slopes',
  priorIntercept: 'Prior for the intercept',
  priorSd: 'Prior for the spread of groups',
  center: 'Centre the predictors',
  missing: 'Codes for missing values',
  weights: 'Counts of identical rows',
  samplingWeights: 'Sampling weights',
  cluster: 'Clusters',
  robust: 'Robust standard errors',
  level: 'Interval level',
};

const blanks: Partial<Record<OptionName, string>> = {
  by: 'No groups',
  where: 'All rows',
  weights: 'None',
  samplingWeights: 'None',
  cluster: 'None',
  strata: 'None',
  missing: 'None',
};
const shortNames: Readonly<Record<string, string>> = { bayes: 'Bayes', mle: 'MLE', firth: 'Firth' };
const MOST_SEGMENTS = 3;

interface OptionInputProps {
  readonly field: OptionField;
  readonly value: string | undefined;
  /** The id of an error that is about this option. */
  readonly errorId?: string;
  /** Whether it holds text that has not taken effect. */
  readonly isEdited: boolean;
  /** A choice takes effect at once, and typing on Enter or on leaving the field. */
  readonly onType: (text: string) => void;
  readonly onCommit: (text: string) => void;
}

/** The control that suits an option's type. */
export function OptionInput({ field, value: text, errorId, isEdited, onType, onCommit }: OptionInputProps): ReactNode {
  const { name, type, hint, standard, choices } = field;
  const label = labels[name] ?? name[0].toUpperCase() + name.slice(1);
  const blank = blanks[name] ?? 'Automatic';
  const value = text ?? standard;

  if (type === 'boolean') return <Switch label={label} value={value === 'true'} onChange={(on) => onCommit(`${on}`)} />;
  if (choices) {
    const Choice = type === 'enum' && choices.length <= MOST_SEGMENTS ? Segments : Select;
    const nameOf = (choice: string): string => (name === 'method' ? shortNames[choice] : choice) || blank;
    return <Choice {...{ label, value, nameOf }} options={choices} onChange={onCommit} />;
  }
  return (
    <Field label={label} hint={type === 'number' ? undefined : hint}>
      {(attributes) => (
        <input
          {...attributes}
          {...(errorId && { 'aria-invalid': true, 'aria-describedby': errorId })}
          value={value}
          placeholder={standard || blank}
          inputMode={type === 'number' ? 'decimal' : 'text'}
          autoCapitalize="off"
          spellCheck={false}
          onChange={({ target }) => onType(target.value)}
          onBlur={() => isEdited && onCommit(value)}
          onKeyDown={({ key }) => key === 'Enter' && onCommit(value)}
        />
      )}
    </Field>
  );
}
