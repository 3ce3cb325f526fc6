import type { Difference, Estimate, Warning } from '@expit/core';
import { differenceSentence, eventName, sentence, warningVerdicts, withInterval } from '@expit/report';
import { layoutInterval } from '../../layout/bars.ts';
import { layoutReport } from '../../layout/report.ts';
import { BOLD, DIM, type Line, padEnd, spaces, widest } from '../../layout/text.ts';
import { visible } from '../../layout/visible.ts';
import { lineWidth } from '../shell/lines.ts';

const TEXT_WIDTH = 49;
const [SHORTEST_BAR, LONGEST_BAR] = [9, 61];

/** A probability after its figures, as a bar on a scale from 0 to 1. */
function layoutProbability(figures: string, { estimate, lower, upper }: Estimate, width: number): Line {
  const text = { ...BOLD, text: figures };
  const length = Math.min(width - figures.length - 4, LONGEST_BAR);
  if (estimate === null || length < SHORTEST_BAR) return [text];
  const bar = layoutInterval({ estimate, lower: lower ?? estimate, upper: upper ?? estimate, reference: 0.5 }, length);
  return [text, { ...DIM, text: '0├' }, ...bar, { ...DIM, text: `${spaces(length - lineWidth(bar))}┤1` }];
}

/** The probability now, and against any pinned one. The `known` warnings are at the head of the screen already. */
export function layoutOutcome(
  difference: Difference,
  isPinned: boolean,
  known: readonly Warning[],
  width: number,
): Line[] {
  const { from, to, level, warnings } = difference;
  const news = warnings.filter(({ message }) => !known.some((other) => other.message === message));
  const finding = differenceSentence(difference, 'Compared with the pinned scenario,');
  const shown = Object.entries(isPinned ? { Pinned: from, Now: to } : { Now: to });
  const figures = shown.map(([label, probability]) => `  ${padEnd(label, 8)}${withInterval(probability, level)} `);
  // The bars are compared by eye, so they start together and stay put as the digits change.
  const figuresWidth = Math.max(TEXT_WIDTH, widest(figures));
  return [
    [{ text: `Probability of ${visible(eventName(difference))}` }],
    ...shown.map(([, probability], i) => layoutProbability(padEnd(figures[i], figuresWidth), probability, width)),
    ...layoutReport(isPinned ? [sentence('finding', finding)] : [], width),
    ...layoutReport(warningVerdicts(news), width),
  ];
}
