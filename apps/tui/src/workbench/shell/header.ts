import { basename } from 'node:path';
import type { Problem } from '@expit/core';
import { applicableOptions, fitOptions, parseOptions } from '@expit/core/internal';
import { fitFacts, fitVerdicts } from '@expit/report';
import { layoutPlace } from '../../layout/problem.ts';
import { layoutBlock } from '../../layout/report.ts';
import { BOLD, DIM, type Line, padEnd, textWidth, truncate, wrap } from '../../layout/text.ts';
import { visible } from '../../layout/visible.ts';
import type { Draft, Fitted, Session } from '../session.ts';
import type { Menu } from '../view.ts';
import { clip, layoutFailure, layoutMenu, lineWidth, spread } from './lines.ts';

const UNLIMITED = 1e6;

export function layoutTabs(menu: Menu, { data }: Session, width: number): Line {
  const tabs = layoutMenu(menu, width);
  const name = data ? visible(basename(data.source)) : 'expit';
  const room = width - lineWidth(tabs) - 2;
  return spread(tabs, room >= 6 ? [{ ...BOLD, text: truncate(name, room) }] : [], width);
}

/** The method and link, and whichever other options are set. */
function settingsText({ options }: Draft): string {
  const { method, link } = parseOptions(fitOptions, { method: options.method, link: options.link });
  const others = Object.entries(applicableOptions(options))
    .filter(([name, value]) => value !== undefined && name !== 'method' && name !== 'link')
    .map(([name, value]) => (value === true ? name : `${name} ${value}`));
  return visible([method, link, ...others].join(' · '));
}

export const FORMULA_LABEL = 'Formula  ';

/** The formula and its settings, on a second line too if they need it. */
export function layoutDraft(draft: Draft, width: number): Line[] {
  const [room, settings] = [width - FORMULA_LABEL.length, settingsText(draft)];
  const [first, ...rest] = draft.formula.trim()
    ? wrap(visible(draft.formula.replace(/\s+/g, ' ')), room)
    : ['none yet'];
  const line = (label: string, text: string): Line => [
    { ...DIM, text: padEnd(label, FORMULA_LABEL.length) },
    { ...(draft.formula ? BOLD : DIM), text },
  ];
  const withSettings = (left: Line): Line =>
    spread(
      left,
      [{ text: ` ${truncate(settings, Math.max(width - lineWidth(left) - 2, Math.min(15, width >> 2)))}` }],
      width,
    );
  const top = line(FORMULA_LABEL, first);
  if (rest.length === 0 && textWidth(first) + textWidth(settings) + 2 <= room) return [withSettings(top)];
  return [top, withSettings(line('', rest.join(' ')))];
}

/** Why something failed, with the place in the formula or filter unless `shown`, which is that text, has its own caret. */
export function layoutTrouble(problem: Problem, width: number, shown?: string): Line[] {
  return [...layoutFailure(problem, width), ...(problem.source === shown ? [] : layoutPlace(problem, width))];
}

/** The event, the rows and the verdict, on a line each. */
function layoutFitted({ summary }: Fitted, width: number): Line[] {
  const [event, rows] = fitFacts(summary).map(({ text }) => visible(text));
  const facts = (eventText: string, rowsText: string): Line => [
    { ...DIM, text: 'Event    ' },
    { text: eventText },
    { ...DIM, text: '   Rows  ' },
    { text: rowsText },
  ];
  // The count of events goes first when there is no room, and then the reason why rows were dropped.
  const [shortEvent, shortRows] = [event.slice(0, event.lastIndexOf(', in ')), rows.replace(/(?<=dropped) .*/, '')];
  const squeezed = truncate(shortEvent, Math.max(8, width - lineWidth(facts('', shortRows))));
  const fitting = [facts(event, rows), facts(shortEvent, rows)].find((line) => lineWidth(line) <= width);
  const [first, ...more] = fitVerdicts(summary);
  const [verdict] = layoutBlock(first, UNLIMITED);
  return [
    fitting ?? facts(squeezed, shortRows),
    spread(verdict, more.length > 0 ? [{ text: `+${more.length} more` }] : [], width),
  ];
}

/** What is always in view of the model that the tabs show. */
export function layoutCurrent({ current, draft, fitting }: Session, width: number): Line[] {
  if (!current) return [];
  const isEarlier = JSON.stringify(current.draft) !== JSON.stringify(draft) && !fitting.isRunning;
  const earlier: Line = [
    { color: 'yellow', text: 'Showing  ' },
    { text: `${visible(current.draft.formula)}  (${settingsText(current.draft)})` },
  ];
  return [...(isEarlier ? [clip(earlier, width)] : []), ...layoutFitted(current, width)];
}
