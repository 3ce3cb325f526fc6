import type { ColumnDescription } from '@expit/core';
import { quoteName } from '@expit/core/internal';
import { formulaParts, withOutcome } from '@expit/view';
import { type ReactNode, useRef } from 'react';
import { Select } from '../../ui/controls.tsx';
import type { Settings } from '../settings.ts';

interface OutcomeProps {
  readonly names: readonly string[];
  readonly settings: Settings;
  readonly onCommit: (settings: Settings) => void;
}

export function OutcomeChoice({ names, settings, onCommit }: OutcomeProps): ReactNode {
  // Arrow keys choose each column that they pass. So every choice in a row starts from the model before the first.
  const last = useRef<{ from: Settings; formula: string }>(null);
  const from = last.current?.formula === settings.formula ? last.current.from : settings;
  const [original, current] = [from, settings].map(({ formula }) => formulaParts(formula).outcome);
  const sides = [...new Set([...names.map(quoteName), original])];

  function onChange(side: string): void {
    const column = names[sides.indexOf(side)];
    const { formula, event } =
      side === original ? from : { formula: withOutcome(from.formula, column), event: undefined };
    last.current = { from, formula };
    if (side) onCommit({ ...settings, formula, event });
  }

  return (
    <Select
      label="Outcome"
      value={current}
      options={sides}
      nameOf={(side) => side || 'Choose a column'}
      onChange={onChange}
    />
  );
}

interface ChipsProps {
  readonly label: string;
  readonly columns: readonly Pick<ColumnDescription, 'name' | 'label'>[];
  readonly ticked: ReadonlySet<string>;
  readonly onToggle: (name: string) => void;
}

export function ColumnChips({ label, columns, ticked, onToggle }: ChipsProps): ReactNode {
  return (
    <fieldset className="field">
      <legend>{label}</legend>
      <div className="chips">
        {columns.map(({ name, label: meaning }) => (
          <label className="choice" key={name} title={meaning}>
            <input type="checkbox" checked={ticked.has(name)} onChange={() => onToggle(name)} />
            {name}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
