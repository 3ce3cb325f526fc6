// Where one coefficient is a predictor's whole effect, the effect is zero exactly when the coefficient is. A classical
// fit has the two intervals by different methods, and so they can disagree on whether zero is ruled out.
import type { Fit } from '../../fit/types.ts';
import type { Estimate } from '../../numeric/estimate.ts';
import { columnsOf } from '../predict/structure.ts';
import type { Dispute, Effect, Effects } from './types.ts';

/** Null if there is no interval. */
function rulesOut(none: number, interval: Estimate | null): boolean | null {
  if (!interval || interval.lower === null || interval.upper === null) return null;
  return interval.lower > none || interval.upper < none;
}

export function findDisputes(
  { method, encoding }: Fit,
  { effects, divideBy4, measure }: Pick<Effects, 'effects' | 'divideBy4' | 'measure'>,
): Dispute[] {
  // A posterior takes both from the same draws.
  if (method === 'bayes') return [];
  const bounds = new Map(divideBy4.map((bound) => [bound.name, bound]));
  return encoding.columns.flatMap(({ name, term, parts }) => {
    const isClear = rulesOut(0, bounds.get(name) ?? null);
    if (isClear === null || parts.length !== 1) return [];
    const read = columnsOf(term);
    const names = read.length === 1 ? [term, ...read] : [term];
    const [{ level }] = parts;
    const levels = encoding.variables.find(({ expression }) => expression === term)?.levels ?? [];
    const isOwn = (one: Effect): boolean =>
      names.includes(one.term) &&
      (level === null || (one.kind === 'difference' && `${one.from}` === levels[0] && `${one.to}` === levels[level]));
    const effect = effects.find(isOwn);
    if (!effect) return [];
    const stated = effect.kind === 'slope' ? effect.comparison : effect;
    const isDisputed = rulesOut(measure === 'difference' ? 0 : 1, stated) === !isClear;
    return isDisputed ? { term: effect.term, coefficient: name, holdsZero: !isClear } : [];
  });
}
