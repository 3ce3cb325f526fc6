import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import { Icon, type IconName } from './icon.tsx';
import { plainNames } from './names.ts';
import { typedNumber } from './typed-number.ts';

interface ButtonProps extends ComponentProps<'button'> {
  readonly look?: 'primary' | 'plain';
  readonly icon?: IconName;
}

export function Button({ look, icon, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={`button ${look ?? ''}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

export interface Control<Value> {
  readonly label: string;
  readonly hint?: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface FieldProps extends Pick<Control<unknown>, 'label' | 'hint'> {
  readonly children: (attributes: { id: string; className: string; 'aria-describedby'?: string }) => ReactNode;
}

/** A label above an input, and a hint below it. */
export function Field({ label, hint, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, className: 'input', 'aria-describedby': hint && `${id}-hint` })}
      {hint && (
        <p className="note" id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}

interface ChoiceProps<Value> extends Control<Value> {
  readonly options: readonly Value[];
  readonly nameOf?: (value: Value) => string;
}

export function Select<Value>({ value, onChange, options, nameOf = String, ...field }: ChoiceProps<Value>): ReactNode {
  return (
    <Field {...field}>
      {(attributes) => (
        <select
          {...attributes}
          value={String(value)}
          onChange={({ target }) => onChange(options[target.selectedIndex])}
        >
          {options.map((option) => (
            <option key={String(option)} value={String(option)}>
              {plainNames(nameOf(option))}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few options side by side. */
export function Segments<Value>({ label, value, onChange, options, nameOf = String }: ChoiceProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="field">
      <legend>{label}</legend>
      <div className="segments">
        {options.map((option) => (
          <label className="choice" key={String(option)}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {nameOf(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Switch({ label, value, onChange }: Control<boolean>): ReactNode {
  return (
    <label className="switch">
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}

interface SliderProps extends Control<number>, Readonly<Record<'min' | 'max' | 'step', number>> {
  /** The value as it is shown. */
  readonly text?: string;
  /** Any value can also be typed, beyond the slider's ends too. */
  readonly isTyped?: boolean;
}

function TypedNumber({ label, value: text, onChange }: Omit<Control<number>, 'value'> & { value: string }): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      className="input"
      aria-label={`Value of ${label}`}
      aria-invalid={typed !== null && !Number.isFinite(typedNumber(typed))}
      value={typed ?? text}
      onBlur={() => setTyped(null)}
      onChange={({ target }) => {
        setTyped(target.value);
        if (Number.isFinite(typedNumber(target.value))) onChange(typedNumber(target.value));
      }}
    />
  );
}

export function Slider({
  label,
  value,
  onChange,
  text = String(value),
  isTyped,
  min,
  max,
  step,
}: SliderProps): ReactNode {
  const id = useId();
  return (
    <div className="field slider">
      <label htmlFor={id}>{label}</label>
      {isTyped ? <TypedNumber {...{ label, onChange }} value={text} /> : <span aria-hidden="true">{text}</span>}
      <input
        type="range"
        {...{ id, value, min, max, step }}
        aria-valuetext={text}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    </div>
  );
}

interface TextFieldProps extends Control<string> {
  readonly placeholder?: string;
}

/** Text that takes effect on Enter, or on leaving the field. */
export function TextField({ value, onChange, placeholder, ...field }: TextFieldProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  function commit(): void {
    if (typed !== null && typed !== value) onChange(typed);
    setTyped(null);
  }
  return (
    <Field {...field}>
      {(attributes) => (
        <input
          {...{ ...attributes, placeholder }}
          value={typed ?? value}
          autoCapitalize="off"
          spellCheck={false}
          onChange={({ target }) => setTyped(target.value)}
          onBlur={commit}
          onKeyDown={({ key }) => key === 'Enter' && commit()}
        />
      )}
    </Field>
  );
}
