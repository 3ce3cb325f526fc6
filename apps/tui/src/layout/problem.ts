import type { Problem } from '@expit/core';
import { type Line, spaces, textWidth, truncate } from './text.ts';
import { visible } from './visible.ts';

const INDENT = '  ';

/** The part of a formula around a position, with a caret under the position. */
export function layoutCaret(source: string, position: number, width: number): Line[] {
  const flat = (text: string): string => visible(text.replace(/\s/g, ' '));
  const backwards = (text: string): string => [...text].reverse().join('');
  const after = flat(source.slice(position));
  const roomBefore = width - 1 - Math.min(textWidth(after), width >> 1);
  const before = backwards(truncate(backwards(flat(source.slice(0, position))), roomBefore));
  return [
    [{ text: truncate(before + after, width) }],
    [{ text: spaces(textWidth(before)) }, { text: '^', color: 'red', bold: true }],
  ];
}

/** The place of an error in its formula, indented. Nothing if it has none. */
export function layoutPlace({ source, position }: Omit<Problem, 'code'>, width: number): Line[] {
  if (source === undefined || position === undefined) return [];
  return layoutCaret(source, position, width - INDENT.length).map((line) => [{ text: INDENT }, ...line]);
}

/** An error. Its message stays on one line, for logs and searches; a terminal folds it. */
export function layoutProblem(problem: Omit<Problem, 'code'>, width: number): Line[] {
  return [
    [{ text: 'error: ', color: 'red', bold: true }, { text: visible(problem.message) }],
    ...layoutPlace(problem, width),
  ];
}
