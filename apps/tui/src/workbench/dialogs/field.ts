// One line of text that is being typed, with the editing keys of a shell.
import { DIM, type Line, textWidth } from '../../layout/text.ts';
import { visible } from '../../layout/visible.ts';
import type { Key } from '../view.ts';

export interface Field {
  readonly text: string;
  readonly cursor: number;
}

export const fieldOf = (text: string): Field => ({ text, cursor: text.length });

export const replaced = ({ text }: Field, start: number, end: number, insert = ''): Field => ({
  text: text.slice(0, start) + insert + text.slice(end),
  cursor: start + insert.length,
});

const LAST_CHARACTER = /\P{M}\p{M}*$/u;
const FIRST_CHARACTER = /^.\p{M}*/su;

export function edit(field: Field, { name, text: typed }: Key): Field {
  const { text, cursor } = field;
  if (typed) return replaced(field, cursor, cursor, typed);
  const back = (pattern: RegExp): number => cursor - (pattern.exec(text.slice(0, cursor))?.[0].length ?? cursor);
  const on = (pattern: RegExp): number => cursor + (pattern.exec(text.slice(cursor))?.[0].length ?? 0);
  const wordStart = (): number => back(/[^\s/\\]*[\s/\\]*$/);
  const moves: Record<string, () => number> = {
    left: () => back(LAST_CHARACTER),
    right: () => on(FIRST_CHARACTER),
    'ctrl+left': wordStart,
    'ctrl+right': () => on(/^\s*\S*/),
    home: () => 0,
    'ctrl+a': () => 0,
    end: () => text.length,
    'ctrl+e': () => text.length,
  };
  const cuts: Record<string, () => number> = {
    backspace: moves.left,
    delete: moves.right,
    'ctrl+d': moves.right,
    'ctrl+w': wordStart,
    'ctrl+backspace': wordStart,
    'ctrl+u': moves.home,
    'ctrl+k': moves.end,
  };
  if (moves[name]) return { text, cursor: moves[name]() };
  const edge = cuts[name]?.() ?? cursor;
  return replaced(field, Math.min(cursor, edge), Math.max(cursor, edge));
}

/** The first offset to show, so that the cursor stays within `width` columns. */
export function fieldStart({ text, cursor }: Field, width: number): number {
  let start = Math.max(0, cursor - width);
  while (
    start < cursor &&
    (textWidth(visible(text.slice(start, cursor))) > width - 4 || /[\udc00-\udfff]/.test(text[start]))
  )
    start++;
  return start;
}

/** The text around the cursor, which is in reverse video. An empty field shows `example`. */
export function layoutField(field: Field, width: number, example = ''): Line {
  const { text, cursor } = field;
  const start = fieldStart(field, width);
  const under = FIRST_CHARACTER.exec(text.slice(cursor))?.[0] ?? '';
  return [
    { text: (start > 0 ? '…' : '') + visible(text.slice(start, cursor)) },
    { inverse: true, text: visible(under) || ' ' },
    text ? { text: visible(text.slice(cursor + under.length)) } : { ...DIM, text: visible(example) },
  ];
}
