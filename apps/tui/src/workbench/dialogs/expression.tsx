import type { Problem } from '@expit/core';
import { completeFormula } from '@expit/report';
import { type ReactNode, useState } from 'react';
import { DIM, type Line, padEnd, spaces, textWidth } from '../../layout/text.ts';
import { visible } from '../../layout/visible.ts';
import { Frame, type Shell } from '../shell/frame.tsx';
import { FORMULA_LABEL, layoutTrouble } from '../shell/header.ts';
import { layoutMenu } from '../shell/lines.ts';
import { around, binding, tabs, upDown, type View, within } from '../view.ts';
import { edit, type Field, fieldOf, fieldStart, layoutField, replaced } from './field.ts';

const INDENT = FORMULA_LABEL.length;
const MOST_SUGGESTIONS = 50;

export interface ExpressionProps {
  readonly shell: Shell;
  /** The tab that stays in view below. */
  readonly behind: View;
  readonly label: string;
  readonly initial: string;
  readonly example: string;
  /** What Enter does, in a word. */
  readonly verb: string;
  readonly history?: readonly string[];
  readonly problem: Problem | null;
  readonly onEnter: (text: string) => void;
  readonly onLeave: (text: string) => void;
}

function layoutPointer(field: Field, position: number, width: number): Line {
  const start = fieldStart(field, width);
  const column = (start > 0 ? 1 : 0) + textWidth(visible(field.text.slice(start, Math.max(start, position))));
  return [{ text: spaces(INDENT + Math.min(column, width - 1)) }, { text: '^', color: 'red', bold: true }];
}

/** A line in the formula language, with column completion, history, and a caret under an error. */
export function ExpressionDialog(props: ExpressionProps): ReactNode {
  const { shell, behind, label, initial, example, verb, history = [], problem } = props;
  const isAbout = (text: string): boolean => problem?.source === text && problem.position !== undefined;
  const [typed, setTyped] = useState(
    isAbout(initial) ? { text: initial, cursor: problem?.position ?? 0 } : fieldOf(initial),
  );
  // A suggestion or an older entry stands in for what was typed, until the next edit adopts it.
  const [suggested, setSuggested] = useState(-1);
  const [age, setAge] = useState(0);
  const older = history.filter((entry) => entry !== typed.text);
  const base = age > 0 ? fieldOf(older[older.length - age]) : typed;
  const columns = shell.session.data?.table.columns.map(({ name }) => name) ?? [];
  const { start, end, suggestions: all } = completeFormula(base.text, base.cursor, columns);
  const suggestions = all.slice(0, MOST_SUGGESTIONS).map(({ text }) => text);
  const field = suggested >= 0 ? replaced(base, start, end, suggestions[suggested]) : base;

  function input(width: number): Line[] {
    const room = width - INDENT;
    const isNews = suggestions.some((text) => text !== base.text.slice(start, end));
    const menu = isNews ? layoutMenu({ items: suggestions.map(visible), chosen: suggested }, room) : [];
    const offers: Line = menu.length > 0 ? [{ ...DIM, text: padEnd('Tab', INDENT - 1) }, ...menu] : [];
    return [
      [{ bold: true, color: 'cyan', text: padEnd(label, INDENT) }, ...layoutField(field, room, example)],
      isAbout(field.text) ? layoutPointer(field, problem?.position ?? 0, room) : offers,
      ...(problem && problem.code !== 'cancelled' ? layoutTrouble(problem, width, initial) : []),
    ];
  }
  function recall(step: number): void {
    setSuggested(-1);
    setAge(within(age - step, 0, older.length));
  }
  const complete = (step: number): void =>
    setSuggested(
      suggestions.length > 0 ? around(suggested < 0 && step < 0 ? -1 : suggested + step, suggestions.length) : -1,
    );
  const view: View = {
    menu: behind.menu,
    draw: behind.draw,
    bindings: [
      binding('Enter', verb, () => props.onEnter(field.text)),
      tabs('complete', complete),
      ...(older.length > 0 ? [upDown('history', recall)] : []),
      binding('Ctrl+U', 'clear', () => view.type?.({ name: 'ctrl+u', text: '' })),
      binding('Esc', 'back', () => props.onLeave(field.text)),
    ],
    type(key) {
      setTyped(key.name === 'ctrl+u' ? fieldOf('') : edit(field, key));
      setSuggested(-1);
      setAge(0);
    },
  };
  return <Frame shell={shell} view={view} input={input} />;
}
