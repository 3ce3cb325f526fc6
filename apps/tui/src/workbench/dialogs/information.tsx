// Dialogs that only tell.
import type { ReactNode } from 'react';
import { BOLD, hanging, type Line, padEnd, paragraph } from '../../layout/text.ts';
import { layoutCommand, SHELL_NAME } from '../commands.ts';
import { Frame, type Shell } from '../shell/frame.tsx';
import { beside, KEY, placeholder } from '../shell/lines.ts';
import { type Binding, binding, titled, type View } from '../view.ts';

const LABEL_WIDTH = 11;
const TYPING: readonly Pick<Binding, 'label' | 'help'>[] = [
  { label: 'Tab', help: 'Complete a column or a path; again for the next' },
  { label: '↑↓', help: 'Earlier formulas' },
  { label: 'Home End', help: 'To the start or the end; also Ctrl+A and Ctrl+E' },
  { label: 'Ctrl+W', help: 'Delete a word' },
  { label: 'Ctrl+U', help: 'Clear the line' },
];
const FORMULAS: readonly Pick<Binding, 'label' | 'help'>[] = [
  { label: 'y ~ a + b', help: 'The outcome y, by two predictors' },
  { label: 'y ~ a * b', help: 'Both, and their interaction' },
  { label: 'y ~ .', help: 'Every other column' },
  { label: '(1 | g)', help: 'An intercept for each group of g; (1 + a | g) lets a vary too' },
  { label: 'ns(a, 3)', help: 'A smooth curve in a; also rcs(a, 4) and bs(a, 5)' },
  { label: 'log(a)', help: 'Also factor(a), scale(a), poly(a, 2) and I(a^2)' },
];

const closing = (shell: Shell, key: string): Binding => ({
  ...binding('Esc', 'back', shell.close),
  keys: ['escape', 'enter', 'q', key],
});

function section(title: string, keys: readonly Pick<Binding, 'label' | 'help' | 'hint'>[], width: number): Line[] {
  const lines = keys.flatMap(({ label, help, hint }) =>
    hanging({ ...KEY, text: `  ${padEnd(label, LABEL_WIDTH)}` }, help ?? hint ?? '', width),
  );
  return lines.length > 0 ? [[{ ...BOLD, text: title }], ...lines, []] : [];
}

interface HelpProps {
  readonly shell: Shell;
  readonly tab: string;
  readonly own: readonly Binding[];
  readonly globals: readonly Binding[];
}

export function HelpDialog({ shell, tab, own, globals }: HelpProps): ReactNode {
  function draw(width: number): Line[] {
    const column = width >= 130 ? 66 : width;
    const scroll = { label: 'PgUp PgDn', help: 'Scroll. The keys h, j, k and l work as arrows' };
    const keys = [...section(`On ${tab}`, own, column), ...section('On every tab', [...globals, scroll], column)];
    const typing = [...section('While typing', TYPING, column), ...section('Formulas', FORMULAS, column)];
    return (column < width ? beside(keys, column, typing) : [...keys, ...typing]).slice(0, -1);
  }
  return <Frame shell={shell} view={{ menu: titled('Keys'), draw, bindings: [closing(shell, '?')] }} hidesModel />;
}

export function CommandDialog({ shell, behind }: { readonly shell: Shell; readonly behind: View }): ReactNode {
  function draw(width: number): Line[] {
    const commands = behind.commands?.() ?? [];
    if (commands.length === 0) return placeholder('No command gives what this screen shows.', width);
    const lines = commands.flatMap((command) => [[], ...layoutCommand(command, width)]);
    return [[], ...paragraph(`To get the same from ${SHELL_NAME} or a script:`, width), ...lines];
  }
  return <Frame shell={shell} view={{ menu: titled('Command'), draw, bindings: [closing(shell, 'c')] }} />;
}
