// Small pieces of layout that the tabs and dialogs share.

import type { Problem } from '@expit/core';
import { verdict } from '@expit/report';
import { layoutBlock } from '../../layout/report.ts';
import { DIM, type Line, paragraph, type Span, type Style, spaces, textWidth, truncate } from '../../layout/text.ts';
import { type Menu, within } from '../view.ts';

export const KEY: Style = { bold: true, color: 'cyan' };

export const lineWidth = (line: Line): number => line.reduce((total, { text }) => total + textWidth(text), 0);

/** A line cut to `width`, with an ellipsis where it was cut. */
export function clip(line: Line, width: number): Line {
  if (lineWidth(line) <= width) return line;
  const kept: Span[] = [];
  let room = width;
  for (const span of line) {
    if (textWidth(span.text) >= room)
      return room > 0 ? [...kept, { ...span, text: truncate(`${span.text}  `, room) }] : kept;
    kept.push(span);
    room -= textWidth(span.text);
  }
  return kept;
}

/** `left` and `right` at the two ends of a line. The left gives way. */
export function spread(left: Line, right: Line, width: number, fill = ' '): Line {
  const start = clip(left, width - lineWidth(right) - (right.length > 0 ? 1 : 0));
  return [...start, { ...DIM, text: fill.repeat(Math.max(0, width - lineWidth(start) - lineWidth(right))) }, ...right];
}

/** A menu within `width`: as many items as fit around the chosen one, which is in brackets. */
export function layoutMenu({ items, chosen }: Menu, width: number): Line {
  const spans = items.map((item, i): Span => (i === chosen ? { ...KEY, text: `[${item}]` } : { text: ` ${item} ` }));
  let [from, to] = [0, items.length];
  const shown = (): Line => [
    ...(from > 0 ? [{ text: '‹' }] : []),
    ...spans.slice(from, to),
    ...(to < items.length ? [{ text: '›' }] : []),
  ];
  while (lineWidth(shown()) > width && to - from > 1) {
    if (to - 1 - chosen > chosen - from) to--;
    else from++;
  }
  return shown();
}

/** The first index of the `height` items to show of `count`, keeping `chosen` near the middle. */
export const windowStart = (chosen: number, count: number, height: number): number =>
  within(chosen - (height >> 1), 0, count - height);

/** A row of a list, with an arrow if it is the chosen one. */
export const pointed = (line: Line, isChosen: boolean): Line =>
  isChosen
    ? [{ ...KEY, text: '› ' }, ...line.map((span) => ({ ...span, bold: !span.dimColor }))]
    : [{ text: '  ' }, ...line];

export const layoutFailure = ({ code, message }: Problem, width: number): Line[] =>
  layoutBlock(verdict(code === 'cancelled' ? 'warning' : 'bad', message), width);

/** What stands in for a result that there is none of yet. */
export const placeholder = (text: string, width: number): Line[] => [[], ...paragraph(text, width)];

/** Two blocks of lines side by side, the first `width` wide. */
export function beside(left: readonly Line[], width: number, right: readonly Line[]): Line[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, i) => {
    const start = clip(left[i] ?? [], width);
    return [...start, { text: spaces(width - lineWidth(start)) }, ...(right[i] ?? [])];
  });
}
