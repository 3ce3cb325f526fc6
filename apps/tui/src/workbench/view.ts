// A tab or a dialog says what it shows and which keys it takes. The frame draws it, and lists those keys.
import type { Plot, ProgressView, Report } from '@expit/report';
import type { Line } from '../layout/text.ts';
import type { ChoiceName } from './choices.ts';

export interface Key {
  /** As in `a`, `enter`, `ctrl+u` or `shift+left`. Pasted text is named `paste`. */
  readonly name: string;
  /** What it would type, if anything. */
  readonly text: string;
}

export interface Binding {
  readonly keys: readonly string[];
  /** The keys as they are shown. */
  readonly label: string;
  /** A word or two for the foot of the screen. Without it, the keys are listed only in the help. */
  readonly hint?: string;
  readonly help?: string;
  readonly act: (key: Key) => void;
}

/** Work that the user can watch and cancel. */
export interface Activity {
  readonly label: string;
  readonly isRunning: boolean;
  readonly progress: ProgressView | null;
  readonly cancel: () => void;
}

export interface Menu {
  readonly items: readonly string[];
  readonly chosen: number;
}

/** A result on screen, which can be saved. */
export type Shown = { readonly name: string } & ({ readonly plot: Plot } | { readonly report: Report });

export interface View {
  /** The choices along the rule above the body, or a title. */
  readonly menu: Menu;
  /** The body. The frame scrolls it if it is longer than `height`. */
  readonly draw: (width: number, height: number) => readonly Line[];
  readonly bindings: readonly Binding[];
  /** Takes the keys that no binding does, for a line that is being typed. */
  readonly type?: (key: Key) => void;
  readonly activity?: Activity;
  /** The options that `e` edits. */
  readonly choices?: ChoiceName | 'reading';
  readonly shown?: Shown;
  /** The shell commands that give what it shows. */
  readonly commands?: () => readonly string[];
}

export const titled = (title: string): Menu => ({ items: [title], chosen: 0 });

export const binding = (key: string, hint: string | undefined, act: () => void, help?: string): Binding => ({
  keys: [key === 'Esc' ? 'escape' : key.toLowerCase()],
  label: key,
  hint,
  help,
  act,
});

type Move = (step: 1 | -1) => void;

const pair =
  (label: string, back: readonly string[], on: readonly string[]) =>
  (hint: string | undefined, move: Move, help?: string): Binding => ({
    keys: [...back, ...on],
    label,
    hint,
    help,
    act: ({ name }) => move(on.includes(name) ? 1 : -1),
  });

export const upDown = pair('↑↓', ['up', 'k'], ['down', 'j']);
export const leftRight = pair('←→', ['left', 'h'], ['right', 'l']);
export const farLeftRight = pair('Shift+←→', ['shift+left', 'H'], ['shift+right', 'L']);
export const pages = pair('PgUp PgDn', ['pageup'], ['pagedown']);
export const brackets = pair('[ ]', ['['], [']']);
export const tabs = pair('Tab', ['shift+tab'], ['tab']);

/** A place in a circle of `count`. */
export const around = (index: number, count: number): number => ((index % count) + count) % count || 0;
export const within = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));
