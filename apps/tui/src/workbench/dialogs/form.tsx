import type { Problem } from '@expit/core';
import { toProblem } from '@expit/view';
import { InvalidArgumentError } from 'commander';
import { type ReactNode, useState } from 'react';
import { DIM, type Line, padEnd, paragraph } from '../../layout/text.ts';
import { visible } from '../../layout/visible.ts';
import type { Form, Setting, Texts } from '../forms.ts';
import { Frame, type Shell } from '../shell/frame.tsx';
import { layoutFailure, layoutMenu, pointed, windowStart } from '../shell/lines.ts';
import { around, binding, type Key, leftRight, tabs, titled, upDown, type View } from '../view.ts';
import { edit, type Field, layoutField } from './field.ts';

const LABEL_WIDTH = 21;
/** No line has room for more choices than this. */
const MOST_SHOWN = 80;

interface FormProps {
  readonly shell: Shell;
  readonly form: Form;
  readonly initial: Texts;
  /** What Enter does, in a word. */
  readonly verb: string;
  /** What it throws is shown under the form. */
  readonly onEnter: (texts: Texts) => void;
  readonly onLeave?: () => void;
  readonly problem?: Problem | null;
  /** The setting to start on. */
  readonly start?: string;
}

const chosenOf = ({ name, choices = [], fallback = '' }: Setting, texts: Texts): number =>
  Math.max(0, choices.indexOf(texts[name] || (choices[0] === '' ? '' : fallback)));

function layoutChoices(setting: Setting, texts: Texts, width: number): Line {
  const { choices = [], fallback = 'automatic' } = setting;
  const chosen = chosenOf(setting, texts);
  const start = windowStart(chosen, choices.length, MOST_SHOWN);
  const items = choices.slice(start, start + MOST_SHOWN).map((choice) => visible(choice || fallback));
  return layoutMenu({ items, chosen: chosen - start }, width);
}

/** Settings one under another, each chosen from a row or typed, with the chosen one explained below. */
export function FormDialog({ shell, form, initial, verb, onEnter, onLeave, ...props }: FormProps): ReactNode {
  const [texts, setTexts] = useState(initial);
  const [row, setRow] = useState({ name: props.start, cursor: Number.POSITIVE_INFINITY });
  const [spelled, setSpelled] = useState('');
  const [mistake, setMistake] = useState<Problem | null>(null);
  const settings = form.settings(texts);
  const setting = settings.find(({ name }) => name === row.name) ?? settings[0];
  const { name, choices, isColumn } = setting;
  const text = texts[name] ?? '';
  const field: Field = { text, cursor: Math.min(row.cursor, text.length) };
  const problem = mistake ?? props.problem;

  function layoutValue(one: Setting, width: number): Line {
    if (one.choices) return layoutChoices(one, texts, width);
    const { fallback = 'default' } = one;
    const still = texts[one.name] ? { text: visible(texts[one.name] ?? '') } : { ...DIM, text: fallback };
    return [{ text: ' ' }, ...(one === setting ? layoutField(field, width - 1, fallback) : [still])];
  }
  function draw(width: number, height: number): Line[] {
    const foot = [...paragraph(setting.help, width, DIM), ...(problem ? layoutFailure(problem, width) : [])];
    const room = Math.max(1, height - foot.length - 1);
    const start = windowStart(settings.indexOf(setting), settings.length, room);
    const rows = settings
      .slice(start, start + room)
      .map((one) => [
        ...pointed([{ text: padEnd(one.label, LABEL_WIDTH) }], one === setting),
        ...layoutValue(one, width - LABEL_WIDTH - 2),
      ]);
    const below = settings.length - start - room;
    return [...rows, below > 0 ? [{ ...DIM, text: `  ${below} more below` }] : [], ...foot];
  }
  function move(step: number): void {
    const next = settings[around(settings.indexOf(setting) + step, settings.length)];
    setRow({ name: next.name, cursor: Number.POSITIVE_INFINITY });
    setMistake(null);
    setSpelled('');
  }
  function enter(): void {
    try {
      onEnter(texts);
    } catch (error) {
      setMistake(
        error instanceof InvalidArgumentError ? { code: 'invalid-option', message: error.message } : toProblem(error),
      );
    }
  }
  function set(value: string | undefined, cursor = 0): void {
    setTexts({ ...texts, [name]: value });
    setRow({ name, cursor });
    setSpelled('');
  }
  const chosen = chosenOf(setting, texts);
  const choose = (step: number): void => set(choices?.[around(chosen + step, choices.length)]);
  function type(key: Key): void {
    if (!choices) {
      const edited = edit(field, key);
      set(edited.text, edited.cursor);
    } else if (key.text) {
      // Letters add to those before them, or else start another name.
      const starting = (start: string): string | undefined =>
        choices.find((choice) => choice.toLowerCase().startsWith(start.toLowerCase()));
      const start = starting(spelled + key.text) === undefined ? key.text : spelled + key.text;
      set(starting(start) ?? text);
      setSpelled(start);
    } else if (['backspace', 'delete', 'ctrl+u'].includes(key.name)) set('');
  }
  const view: View = {
    menu: titled(form.title),
    draw,
    bindings: [
      upDown('setting', move),
      tabs(undefined, move),
      ...(choices ? [leftRight(isColumn ? 'or type a name' : 'change', choose)] : []),
      binding('Enter', verb, enter),
      binding('Esc', 'back', onLeave ?? shell.close),
    ],
    type: choices && !isColumn ? undefined : type,
  };
  return <Frame shell={shell} view={view} />;
}
