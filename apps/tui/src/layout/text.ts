// Layout gives lines of styled spans and does no I/O. Text from outside goes through `visible` before it is measured.
import { eastAsianWidth } from 'get-east-asian-width';
import { visible } from './visible.ts';

export type Colour = 'cyan' | 'yellow' | 'magenta' | 'green' | 'blue' | 'red';

/** The names are those of the props of Ink's `Text`. */
export interface Style {
  readonly bold?: boolean;
  readonly dimColor?: boolean;
  readonly color?: Colour;
  readonly inverse?: boolean;
}

export interface Span extends Style {
  readonly text: string;
}

export type Line = readonly Span[];

export const DIM: Style = { dimColor: true };
export const BOLD: Style = { bold: true };

/** Latin letters, box strokes, blocks and braille, which fill most of a screen, take one column each. */
const isNarrow = (text: string): boolean => !/[^ -\u02ff\u2500-\u259f\u2800-\u28ff]/.test(text);

function characterWidth(character: string): number {
  const code = character.codePointAt(0) as number;
  if (code < 0x300) return 1;
  return /[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]/u.test(character) ? 0 : eastAsianWidth(code);
}

/** The terminal columns that a text takes. */
export function textWidth(text: string): number {
  if (isNarrow(text)) return text.length;
  let width = 0;
  for (const character of text) width += characterWidth(character);
  return width;
}

export const spaces = (count: number): string => ' '.repeat(Math.max(0, count));
export const padEnd = (text: string, width: number): string => text + spaces(width - textWidth(text));
export const padStart = (text: string, width: number): string => spaces(width - textWidth(text)) + text;
export const widest = (texts: readonly string[]): number =>
  texts.reduce((most, text) => Math.max(most, textWidth(text)), 0);

/** Cuts a text into pieces that each fit `width`. */
function chop(text: string, width: number): string[] {
  const pieces = [''];
  let used = 0;
  for (const character of text) {
    const needed = characterWidth(character);
    if (used + needed > width && used > 0) [used, pieces[pieces.length]] = [0, ''];
    pieces[pieces.length - 1] += character;
    used += needed;
  }
  return pieces;
}

export const truncate = (text: string, width: number): string =>
  textWidth(text) <= width ? text : `${chop(text, width - 1)[0]}…`;

/** Breaks a text at spaces, and within any word that is wider than a line. */
export function wrap(text: string, width: number): string[] {
  const safe = visible(text);
  if (textWidth(safe) <= width) return [safe];
  const lines: string[] = [];
  for (const word of safe.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer) <= width) lines[lines.length - 1] = longer;
    else for (const piece of chop(word, width)) lines.push(piece);
  }
  return lines;
}

export const paragraph = (text: string, width: number, style?: Style): Line[] =>
  wrap(text, width).map((line) => [{ ...style, text: line }]);

/** A paragraph that starts with `lead` and hangs under the end of it. */
export function hanging(lead: Span, text: string, width: number, style?: Style): Line[] {
  const indent = textWidth(lead.text);
  return paragraph(text, width - indent, style).map((line, i) => [i === 0 ? lead : { text: spaces(indent) }, ...line]);
}
