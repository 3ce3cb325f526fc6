import type { PredictorSummary, PredictorValue } from '@expit/core';
import { formatNumber, valueText } from '@expit/report';
import type { WhatIf } from '@expit/view';
import { BOLD, DIM, type Line, padEnd, padStart, truncate, widest } from '../../layout/text.ts';
import { visible } from '../../layout/visible.ts';
import { layoutMenu, pointed, windowStart } from '../shell/lines.ts';
import { within } from '../view.ts';

const END_WIDTH = 7;
const LONGEST_TRACK = 50;

const shown = (value: PredictorValue): string => visible(valueText(value));

/** A knob on a track from the least value to the greatest. */
export function layoutTrack(
  { min, max }: { readonly min: number; readonly max: number },
  value: number,
  width: number,
): Line {
  const length = within(width - 2 * END_WIDTH - 2, 3, LONGEST_TRACK);
  const knob = within(Math.round(((value - min) / (max - min || 1)) * (length - 1)), 0, length - 1);
  return [
    { ...DIM, text: `${padStart(formatNumber(min), END_WIDTH)} ${'─'.repeat(knob)}` },
    { color: 'cyan', text: value < min ? '◂' : value > max ? '▸' : '●' },
    { ...DIM, text: `${'─'.repeat(length - 1 - knob)} ${formatNumber(max)}` },
  ];
}

const layoutControl = (predictor: PredictorSummary, value: PredictorValue, width: number): Line =>
  predictor.kind === 'levels'
    ? layoutMenu({ items: predictor.values.map(shown), chosen: predictor.values.indexOf(value) }, width)
    : layoutTrack(predictor, Number(value), width);

/** The predictors and their values, in `height` lines with the titles. `typed` stands in for the chosen one's control. */
export function layoutSliders(
  { predictors, values, pinned }: WhatIf,
  chosen: number,
  width: number,
  height: number,
  typed?: Line,
): Line[] {
  const start = windowStart(chosen, predictors.length, height - 1);
  const some = predictors.slice(start, start + height - 1);
  const title = some.length < predictors.length ? `Predictor ${chosen + 1}/${predictors.length}` : 'Predictor';
  const columns = [
    [title, ...some.map(({ name }) => visible(name))],
    ...(pinned ? [['Pinned', ...some.map(({ name }) => shown(pinned[name]))]] : []),
    ['Now', ...some.map(({ name }) => shown(values[name]))],
  ];
  const widths = columns.map((texts) => within(widest(texts), 8, width >> 2) + 2);
  const cells = (row: number): string =>
    columns.map((texts, j) => padEnd(truncate(texts[row], widths[j] - 2), widths[j])).join('');
  const room = widths.reduce((left, used) => left - used, width - 2);
  return [
    [{ ...BOLD, text: `  ${cells(0)}` }],
    ...some.map((predictor, i) => [
      ...pointed([{ text: cells(i + 1) }], start + i === chosen),
      ...((start + i === chosen && typed) || layoutControl(predictor, values[predictor.name], room)),
    ]),
  ];
}
