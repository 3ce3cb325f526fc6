import type { ColumnDescription } from '@expit/core';
import { quoteName } from '@expit/core/internal';
import { formulaParts, toggleTerm, withOutcome } from '@expit/view';
import { type ReactNode, useMemo, useState } from 'react';
import { Select } from '../../ui/controls.tsx';
import { fieldsFor, type OptionField, type OptionName, type Settings } from '../settings.ts';
import { OptionInput } from './option-input.tsx';

/** Past this many columns, the rest are reached by typing. */
const MOST_COLUMNS = 300;

const METHOD: readonly OptionName[] = ['method', 'link'];
const PRIORS: readonly OptionName[] = ['prior', 'priorIntercept', 'center'];
const ROWS: readonly OptionName[] = ['event', 'where', 'by', 'weights'];

interface ModelFormProps {
  readonly columns: readonly ColumnDescription[];
  readonly settings: Settings;
  readonly onType: (settings: Settings) => void;
  readonly onCommit: (settings: Settings) => void;
}

function eventChoices(outcome: ColumnDescription | undefined): string[] | undefined {
  if (outcome?.histogram?.length === 2) return [`${outcome.min}`, `${outcome.max}`];
  return outcome?.levels?.map(({ level }) => level);
}

export function ModelForm({ columns, settings, onType, onCommit }: ModelFormProps): ReactNode {
  // On a narrow screen the form would push the results out of sight.
  const [startsOpen] = useState(() => matchMedia('(min-width: 62rem)').matches || settings.formula.endsWith('~ 1'));
  const names = useMemo(() => {
    const usable = columns.filter(({ name, isRowNames }) => name && !isRowNames).slice(0, MOST_COLUMNS);
    return [...new Set(usable.map(({ name }) => name))];
  }, [columns]);
  const { formula } = settings;
  const { outcome: left, terms } = formulaParts(formula);
  const candidates = names.filter((name) => quoteName(name) !== left);
  // A dot stands for every other column, which must be spelled out before one of them can be taken away.
  const chosen = terms.flatMap((term) => (term === '.' ? candidates.map(quoteName) : term));
  const toggle = (name: string): void =>
    (left ? onCommit : onType)({ ...settings, formula: toggleTerm(`${left} ~ ${chosen.join(' + ')}`, name) });
  const outcome = columns.find(({ name }) => quoteName(name) === left);
  const sides = [...new Set([...names.map(quoteName), left])];

  const known: Partial<Record<OptionName, readonly string[]>> = {
    event: eventChoices(outcome),
    by: names,
    weights: names.map(quoteName),
  };
  const fields = fieldsFor(settings).map((field): OptionField => {
    const choices = known[field.name];
    return choices ? { ...field, choices: [...new Set(['', ...choices, settings[field.name] ?? ''])] } : field;
  });
  const inputs = (group: readonly OptionName[]): ReactNode[] =>
    group.flatMap((name) =>
      fields
        .filter((field) => field.name === name)
        .map((field) => (
          <OptionInput
            key={name}
            field={field}
            value={settings[name]}
            onType={(text) => onType({ ...settings, [name]: text })}
            // Each method has its own kinds of interval.
            onCommit={(text) =>
              onCommit({ ...settings, [name]: text, ...(name === 'method' && { interval: undefined }) })
            }
          />
        )),
    );
  const others = fields.map(({ name }) => name).filter((name) => ![METHOD, PRIORS, ROWS].flat().includes(name));
  const sections = { Priors: PRIORS, 'Event, filter and groups': ROWS, 'Intervals and sampling': others };

  return (
    <details className="card model-form" open={startsOpen}>
      <summary>Model</summary>
      <div className="stack">
        <Select
          label="Outcome"
          value={left}
          options={sides}
          nameOf={(side) => side || 'Choose a column'}
          onChange={(side) => {
            const column = names[sides.indexOf(side)];
            if (column) onCommit({ ...settings, event: undefined, formula: withOutcome(formula, column) });
          }}
        />
        <fieldset className="field">
          <legend>Predictors</legend>
          <div className="chips">
            {candidates.map((name) => (
              <label className="choice" key={name}>
                <input type="checkbox" checked={chosen.includes(quoteName(name))} onChange={() => toggle(name)} />
                {name}
              </label>
            ))}
          </div>
        </fieldset>
        {inputs(METHOD)}
        <div>
          {Object.entries(sections).map(([title, group]) => (
            <Section key={title} title={title} startsOpen={group.some((name) => settings[name])}>
              {inputs(group)}
            </Section>
          ))}
        </div>
      </div>
    </details>
  );
}

function Section(props: { title: string; startsOpen: boolean; children: readonly ReactNode[] }): ReactNode {
  const [startsOpen] = useState(props.startsOpen);
  return (
    <details open={startsOpen} hidden={props.children.length === 0}>
      <summary>{props.title}</summary>
      <div className="stack">{props.children}</div>
    </details>
  );
}
