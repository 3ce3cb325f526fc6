import type { ColumnDescription } from '@expit/core';
import { quoteName } from '@expit/core/internal';
import {
  columnsIn,
  curvesOf,
  formulaParts,
  groupingsOf,
  predictorsOf,
  toggleCurve,
  toggleGrouping,
  toggleTerm,
} from '@expit/view';
import { type ReactNode, useMemo, useState } from 'react';
import {
  DESIGN_OPTIONS,
  fieldsFor,
  GROUP_TERM_OPTIONS,
  type OptionField,
  type OptionName,
  optionsOf,
  type Settings,
  withOption,
} from '../settings.ts';
import { ColumnChips, OutcomeChoice } from './column-choices.tsx';
import { OptionInput } from './option-input.tsx';

/** Past this many columns, the rest are reached by typing. */
const MOST_COLUMNS = 300;

const METHOD: readonly OptionName[] = ['method', 'link'];
const PRIORS: readonly OptionName[] = ['prior', 'priorIntercept', 'center'];
const ROWS: readonly OptionName[] = ['event', 'where', 'missing', 'by', 'weights'];
const COLUMN_OPTIONS: readonly OptionName[] = ['by', 'weights', 'samplingWeights', 'cluster', 'strata'];

/** A spline with three degrees of freedom needs this many values. */
const FEWEST_CURVED = 4;

const namesOf = (columns: readonly ColumnDescription[]): string[] => columns.map(({ name }) => name);
const canBend = ({ histogram = [] }: ColumnDescription): boolean => histogram.length >= FEWEST_CURVED;

interface ModelFormProps {
  readonly columns: readonly ColumnDescription[];
  /** What the form holds, and what was last asked to be fitted. */
  readonly settings: Settings;
  readonly committed: Settings;
  readonly errorOf: (name: OptionName) => string | undefined;
  readonly onType: (change: Partial<Settings>) => void;
  readonly onCommit: (settings: Settings) => void;
}

function eventChoices(outcome: ColumnDescription | undefined): string[] | undefined {
  if (outcome?.histogram?.length === 2) return [`${outcome.min}`, `${outcome.max}`];
  return outcome?.levels?.map(({ level }) => level);
}

export function ModelForm({ columns, settings, committed, errorOf, onType, onCommit }: ModelFormProps): ReactNode {
  // On a narrow screen the form would push the results out of sight.
  const [startsOpen] = useState(() => matchMedia('(min-width: 62rem)').matches || settings.formula.endsWith('~ 1'));
  const usable = useMemo(() => {
    const named = columns.filter(({ name, isRowNames }) => name && !isRowNames);
    return [...new Map(named.map((column) => [column.name, column])).values()];
  }, [columns]);
  const names = namesOf(usable);
  const offered = names.slice(0, MOST_COLUMNS);
  const left = formulaParts(settings.formula).outcome;
  const outcome = columns.find(({ name }) => quoteName(name) === left);
  const candidates = usable.slice(0, MOST_COLUMNS).filter(({ name }) => name !== outcome?.name);
  const rewrite = (formula: string): void => (left ? onCommit({ ...settings, formula }) : onType({ formula }));

  const known: Partial<Record<OptionName, readonly string[]>> = {
    event: eventChoices(outcome),
    by: offered,
    samplingWeights: namesOf(candidates.filter(({ type }) => type === 'numeric')),
    cluster: namesOf(candidates),
    strata: namesOf(candidates),
    weights: offered.map(quoteName),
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
            errorId={errorOf(name)}
            isEdited={settings[name] !== committed[name]}
            onType={(text) => onType({ [name]: text })}
            onCommit={(text) => onCommit(withOption(settings, name, text))}
          />
        )),
    );
  const sections = {
    'Splines and multilevel': GROUP_TERM_OPTIONS,
    Priors: PRIORS,
    'Event, filter and groups': ROWS,
    'Survey design': DESIGN_OPTIONS,
  };
  const placed = [METHOD, ...Object.values(sections)].flat();
  const others = fields.map(({ name }) => name).filter((name) => !placed.includes(name));
  const options = optionsOf(settings);
  const groupings = new Set(groupingsOf(settings.formula));
  // A dot leaves out the columns that options use.
  const reserved = COLUMN_OPTIONS.flatMap((name) => [settings[name] ?? [], columnsIn(settings[name] ?? '')].flat());
  const inDot = names.filter((name) => !reserved.includes(name));
  const predictors = predictorsOf(settings.formula, inDot);
  const curves = curvesOf(settings.formula);
  const bendable = usable.filter(
    (column) => curves.has(column.name) || (predictors.has(column.name) && canBend(column)),
  );
  const termChips = [
    bendable.length > 0 && (
      <ColumnChips
        key="curves"
        label="A spline for"
        columns={bendable}
        ticked={curves}
        onToggle={(name) => rewrite(toggleCurve(settings.formula, name, inDot))}
      />
    ),
    <ColumnChips
      key="groupings"
      label="An intercept for each"
      columns={candidates}
      ticked={groupings}
      onToggle={(name) => rewrite(toggleGrouping(settings.formula, name, inDot))}
    />,
  ];

  return (
    <details className="card model-form" open={startsOpen}>
      <summary>Model</summary>
      <div className="stack">
        <OutcomeChoice {...{ settings, onCommit }} names={offered} />
        <ColumnChips
          label="Predictors"
          columns={candidates}
          ticked={predictors}
          onToggle={(name) => rewrite(toggleTerm(settings.formula, name, inDot))}
        />
        {inputs(METHOD)}
        <div>
          {Object.entries({ ...sections, 'Intervals and sampling': others }).map(([title, group]) => {
            const hasTerms = group === GROUP_TERM_OPTIONS;
            const changed =
              group.filter((name) => name in options).length + (hasTerms ? groupings.size + curves.size : 0);
            return (
              <Section key={title} {...{ title, changed }}>
                {hasTerms ? [...termChips, ...inputs(group)] : inputs(group)}
              </Section>
            );
          })}
        </div>
      </div>
    </details>
  );
}

/** Folded options. It counts those that are set, so that none is at work out of sight. */
function Section(props: { title: string; changed: number; children: readonly ReactNode[] }): ReactNode {
  const [startsOpen] = useState(props.changed > 0);
  return (
    <details open={startsOpen} hidden={props.children.length === 0}>
      <summary>
        {props.title} {props.changed > 0 && <span className="badge">{props.changed} set</span>}
      </summary>
      <div className="stack">{props.children}</div>
    </details>
  );
}
