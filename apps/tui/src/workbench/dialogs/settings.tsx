import type { FitOptions, Problem } from '@expit/core';
import { fitOptions, intervalsOf, parseOptions, quoteName, takesOption } from '@expit/core/internal';
import { formulaParts, toProblem } from '@expit/view';
import { type ReactNode, useState } from 'react';
import { DIM, type Line, padEnd, paragraph } from '../../layout/text.ts';
import { visible } from '../../layout/visible.ts';
import type { Session } from '../session.ts';
import { Frame, type Shell } from '../shell/frame.tsx';
import { layoutFailure, layoutMenu, pointed, windowStart } from '../shell/lines.ts';
import { around, binding, leftRight, tabs, titled, upDown, type View } from '../view.ts';
import { edit, type Field, layoutField } from './field.ts';

const LABELS = {
  method: 'Method',
  link: 'Link',
  prior: 'Prior for slopes',
  priorIntercept: 'Prior for intercept',
  event: 'Event',
  weights: 'Weights',
  level: 'Interval level',
  interval: 'Interval kind',
  sampler: 'Sampler',
  chains: 'Chains',
  draws: 'Draws',
  seed: 'Seed',
} as const;
type Name = keyof typeof LABELS;
type Form = Record<Name, string>;
const NAMES = Object.keys(LABELS) as Name[];
const LABEL_WIDTH = 21;

/** Each option as its schema describes it. */
const schemaOf = (): Record<Name, { type?: string; enum?: string[]; default?: string | number; description: string }> =>
  fitOptions.toJSONSchema({ io: 'input' }).properties as never;

function eventChoices({ data, draft, current }: Session): string[] | undefined {
  const { outcome } = formulaParts(draft.formula);
  const fitted = current?.fit.outcome;
  const levels = data?.description.columns.find(({ name }) => quoteName(name) === outcome)?.levels;
  if (levels) return levels.map(({ level }) => level);
  return fitted?.expression === outcome && fitted.nonEvent !== null
    ? [fitted.nonEvent, fitted.event].sort()
    : undefined;
}

function optionsOf(form: Form, schema: ReturnType<typeof schemaOf>): FitOptions {
  const typedValue = (name: Name, text: string): unknown => {
    if (text === '' || text === `${schema[name].default}`) return undefined;
    if (name === 'prior' && text.includes(';')) return text.split(';').map((prior) => prior.trim());
    return typeof schema[name].default === 'number' ? Number(text) : text;
  };
  return Object.fromEntries(
    NAMES.map((name) => [name, typedValue(name, name === 'event' ? form[name] : form[name].trim())]),
  );
}

/** The options of a fit, as a form. */
export function SettingsDialog({ shell }: { readonly shell: Shell }): ReactNode {
  const { session } = shell;
  const { options } = session.draft;
  const [schema] = useState(schemaOf);
  const [form, setForm] = useState(
    () => Object.fromEntries(NAMES.map((name) => [name, [options[name] ?? []].flat().join('; ')])) as Form,
  );
  const [row, setRow] = useState<{ name: Name; cursor: number }>({ name: 'method', cursor: 0 });
  const [problem, setProblem] = useState<Problem | null>(null);
  const { method } = parseOptions(fitOptions, { method: form.method || undefined });
  const names = NAMES.filter((name) => takesOption(method, name));
  const events = eventChoices(session);
  const choicesOf = (name: Name): readonly string[] | undefined =>
    name === 'event' ? events && ['', ...events] : name === 'interval' ? intervalsOf[method] : schema[name].enum;
  const chosenOf = (name: Name): number =>
    Math.max(0, choicesOf(name)?.indexOf(form[name] || `${schema[name].default}`) ?? 0);
  const choices = choicesOf(row.name);
  const field: Field = { text: form[row.name], cursor: row.cursor };

  function layoutValue(name: Name, width: number): Line {
    const items = choicesOf(name)?.map((choice) => visible(choice || 'automatic'));
    if (items) return layoutMenu({ items, chosen: chosenOf(name) }, width);
    const fallback = `${schema[name].default ?? (name === 'weights' ? 'none' : 'default')}`;
    const text = form[name] ? { text: visible(form[name]) } : { ...DIM, text: fallback };
    return [{ text: ' ' }, ...(name === row.name ? layoutField(field, width - 1, fallback) : [text])];
  }
  function draw(width: number, height: number): Line[] {
    const tip = row.name === 'prior' ? ' Type it without quotes, and part several with semicolons.' : '';
    const foot = problem
      ? layoutFailure(problem, width)
      : paragraph(`${schema[row.name].description}.${tip}`, width, DIM);
    const room = Math.max(1, height - foot.length - 1);
    const start = windowStart(names.indexOf(row.name), names.length, room);
    const rows = names
      .slice(start, start + room)
      .map((name) => [
        ...pointed([{ text: padEnd(LABELS[name], LABEL_WIDTH) }], name === row.name),
        ...layoutValue(name, width - LABEL_WIDTH - 2),
      ]);
    return [...rows, [], ...foot];
  }
  function move(step: number): void {
    const name = names[around(names.indexOf(row.name) + step, names.length)];
    setRow({ name, cursor: form[name].length });
    setProblem(null);
  }
  function apply(): void {
    const next = { ...options, ...optionsOf(form, schema) };
    try {
      parseOptions(fitOptions, next);
    } catch (error) {
      setProblem(toProblem(error));
      return;
    }
    shell.close();
    void session.fit({ options: next });
  }
  const choose = (step: number): void =>
    setForm({ ...form, [row.name]: choices?.[around(chosenOf(row.name) + step, choices.length)] });
  const view: View = {
    menu: titled('Method and priors'),
    draw,
    bindings: [
      upDown('setting', move),
      tabs(undefined, move),
      ...(choices ? [leftRight('change', choose)] : []),
      binding('Enter', session.draft.formula ? 'fit' : 'keep', apply),
      binding('Esc', 'back', shell.close),
    ],
    type: choices
      ? undefined
      : (key) => {
          const { text, cursor } = edit(field, key);
          setForm({ ...form, [row.name]: text });
          setRow({ ...row, cursor });
        },
  };
  return <Frame shell={shell} view={view} />;
}
