import { effectNames, variationLabels, variationNames } from '../../fit/multilevel/setup.ts';
import type { BayesModel } from '../../fit/types.ts';
import type { Convergence } from '../../inference/diagnostics/convergence.ts';
import { effectDraws, variationDraws } from '../../inference/multilevel/sample.ts';
import { type Bounds, UNBOUNDED } from './density.ts';

interface GroupQuantity {
  readonly name: string;
  readonly draws: Float64Array;
  readonly convergence: Convergence;
  readonly bounds: Bounds;
}

/** An sd, a correlation or a group effect by its name, whose spaces may be left out. Null if there is none. */
export function findGroupQuantity({ encoding, multilevel }: BayesModel, asked: string): GroupQuantity | null {
  const isAsked = (name: string): boolean => name.replaceAll(' ', '') === asked.replaceAll(' ', '');
  for (const [t, drawn] of (multilevel?.terms ?? []).entries()) {
    const term = encoding.groups[t];
    const variation = variationNames(term);
    const k = variation.findIndex(isAsked);
    if (k >= 0) {
      const bounds: Bounds = variationLabels(term)[k].kind === 'sd' ? [0, Number.POSITIVE_INFINITY] : [-1, 1];
      return {
        name: variation[k],
        draws: variationDraws(drawn)[k],
        convergence: drawn.variationConvergence[k],
        bounds,
      };
    }
    const effects = effectNames(term);
    const at = effects.includes(asked) ? effects.indexOf(asked) : effects.findIndex(isAsked);
    if (at < 0) continue;
    const draws = new Float64Array(effectDraws(drawn, at));
    return { name: effects[at], draws, convergence: drawn.effectConvergence[at], bounds: UNBOUNDED };
  }
  return null;
}
