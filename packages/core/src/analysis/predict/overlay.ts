import type { Model } from '../../fit/types.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { checkLimit } from '../../runtime/limits.ts';
import { findPredictor, scenarioName } from './grid.ts';
import type { PredictorValue, Scenario } from './options.ts';
import { partnersOf } from './structure.ts';
import type { PredictorSummary } from './typical.ts';

/** More curves than this cannot be told apart. */
const MOST_CURVES = 8;

/** A predictor's levels, or round numbers at its mean and an sd to either side, within its range. */
function valuesOf(summary: PredictorSummary): readonly PredictorValue[] {
  if (summary.kind === 'levels') return summary.values;
  const { mean, sd, min, max } = summary;
  const power = Math.floor(Math.log10(sd / 3 || 1));
  const near = (value: number): number => Number(`${Math.round(value / Number(`1e${power}`))}e${power}`);
  return [...new Set([mean - sd, mean, mean + sd].map((value) => Math.min(max, Math.max(min, near(value)))))];
}

/** What to overlay curves by: the predictor asked for, or else the first partner of `along` that `at` leaves free. */
export function secondPredictor(
  model: Model,
  along: string,
  by: string | false | undefined,
  at: Scenario = {},
): { name: string; values: readonly PredictorValue[] } | null {
  if (by === false) return null;
  const describe = (given: string): { name: string; values: readonly PredictorValue[] } => {
    const summary = findPredictor(model, given);
    return { name: summary.name, values: valuesOf(summary) };
  };
  if (by === undefined) {
    const fixed = Object.keys(at).map((name) => scenarioName(model, name));
    const free = partnersOf(model.encoding, along).filter((name) => !fixed.includes(name));
    return free.map(describe).find(({ values }) => values.length <= MOST_CURVES) ?? null;
  }
  const second = describe(by);
  if (second.name === along)
    throw new ExpitError('invalid-option', `${along} is already along the axis. Choose another predictor for by.`);
  checkLimit(second.values.length, MOST_CURVES, `curves of ${second.name}`, 'Draw one level at a time, with at.');
  return second;
}
