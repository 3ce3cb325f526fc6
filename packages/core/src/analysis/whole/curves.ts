import type { Fit } from '../../fit/types.ts';
import type { Plan } from '../../runtime/plan.ts';
import { type FittedCurve, fittedCurvePlan } from '../predict/curve.ts';
import type { Scenario } from '../predict/options.ts';
import { partnersOf, plainColumn } from '../predict/structure.ts';
import { predictorSummaries } from '../predict/typical.ts';
import { curvesOf } from '../ratios/curves.ts';

const MOST_CURVES = 6;
/** Past this many, a factor's levels are better read from the forest plot. */
const MOST_LEVELS = 12;
/** A share of fewer trials than this would come near to showing a row of the data. */
const FEWEST_SHOWN = 5;

/** The predictors whose effect a table cannot show come first: those in a curve or an interaction. */
function predictorsToDraw(fit: Fit): string[] {
  const { encoding } = fit;
  const all = predictorSummaries(fit).filter(
    (one, i) => !encoding.predictors[i].offsetOnly && (one.kind === 'range' || one.values.length <= MOST_LEVELS),
  );
  const numbers = all.filter(({ kind }) => kind === 'range').map(({ name }) => name);
  const drawn = numbers.filter((name) => plainColumn(encoding, name) < 0);
  for (const { name } of all) {
    const partners = partnersOf(encoding, name);
    if (partners.length > 0 && !partners.some((partner) => drawn.includes(partner))) drawn.push(name);
  }
  // Beside other predictors, a factor's fitted probabilities and its crude shares would answer different questions.
  const alone = encoding.predictors.length === 1 ? all.map(({ name }) => name) : [];
  return [...new Set([...drawn, ...numbers, ...alone])].slice(0, MOST_CURVES);
}

/** The curves that tell most of a fit, over the data as shares in bins and never as single rows. */
export function* binnedCurves(fit: Fit): Plan<FittedCurve[]> {
  const curves: FittedCurve[] = [];
  for (const predictor of predictorsToDraw(fit)) {
    const curve = yield* fittedCurvePlan(fit, { predictor, curves: 0, observed: 'shares', maxObserved: 0 });
    const shares = (curve.shares ?? []).filter(({ trials }) => trials >= FEWEST_SHOWN);
    curves.push({ ...curve, observed: null, shares: shares.length > 0 ? shares : null });
  }
  return curves;
}

/** Each fit's part of the references for curves. One that suits no fit goes to all, to be refused there. */
export function shareReferences(fits: readonly Fit[], references: Scenario = {}): Scenario[] {
  const given = Object.entries(references);
  const names = fits.map((fit) => (given.length > 0 ? curvesOf(fit).map(({ name }) => name) : []));
  return names.map((own) =>
    Object.fromEntries(given.filter(([name]) => own.includes(name) || !names.flat().includes(name))),
  );
}
