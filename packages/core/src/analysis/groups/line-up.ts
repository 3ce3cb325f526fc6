import { type Estimate, oddsOf } from '../../numeric/estimate.ts';
import type { OddsRatio } from '../effects/types.ts';
// A coefficient is lined up across groups only where it means the same in each.

import { variationLabels, variationNames } from '../../fit/multilevel/setup.ts';
import type { Summary } from '../../fit/summary.ts';
import type { Fit } from '../../fit/types.ts';
import { encodeRows } from '../../formula/terms/encode-rows.ts';
import type { Encoding } from '../../formula/terms/encoding.ts';
import { aliases, openModel } from '../../model/working-model.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import type { GroupedFits, GroupFit } from './types.ts';

/** A group's fit, and the whole model's coefficients that it has under the same name but with another meaning. */
export interface GroupResult {
  readonly fit: GroupFit;
  readonly shifted: readonly string[];
}

/**
 * A group without a factor's reference level measures from another. The coefficients that this changes are those
 * that the whole model's design cannot tell apart on the group's rows.
 */
export function shiftedCoefficients(whole: Encoding, { encoding, training }: Fit): string[] {
  if (encoding.variables.every(({ levels }, i) => levels?.[0] === whole.variables[i].levels?.[0])) return [];
  const { frame } = encodeRows(whole, training.table);
  const ones = new Float64Array(frame.rowCount).fill(1);
  const tangled = closing(openModel(whole.columns, { frame, outcomes: ones, weights: ones }, 'logit'), aliases);
  const indices = new Set(tangled.flatMap(({ column, partners }) => [column, ...partners]));
  const own = new Set(encoding.columns.map(({ name }) => name));
  return whole.columns.map(({ name }) => name).filter((name, j) => indices.has(j) && own.has(name));
}

type Coefficient = Summary['coefficients'][number];

/** Each of the whole model's coefficients, as `read` gives it in every group. */
function lineUp<Fields>(
  names: readonly string[],
  results: readonly GroupResult[],
  read: (coefficient: Coefficient | undefined) => Fields,
): { name: string; groups: ({ group: string } & Fields)[] }[] {
  const byName = results.map(({ fit, shifted }) => {
    const comparable = new Map(fit.summary?.coefficients.map((one) => [one.name, one]));
    for (const name of shifted) comparable.delete(name);
    return comparable;
  });
  return names.map((name) => ({
    name,
    groups: results.map(({ fit }, i) => ({ group: fit.group, ...read(byName[i].get(name)) })),
  }));
}

const orNulls = (one: Estimate | undefined): Estimate => ({
  estimate: one?.estimate ?? null,
  se: one?.se ?? null,
  lower: one?.lower ?? null,
  upper: one?.upper ?? null,
});

export const lineUpCoefficients = (
  names: readonly string[],
  results: readonly GroupResult[],
): GroupedFits['coefficients'] => lineUp(names, results, orNulls);

export function lineUpVariation(
  { groups: terms }: Encoding,
  results: readonly GroupResult[],
): GroupedFits['variation'] {
  return terms.flatMap((whole) => {
    const names = variationNames(whole);
    // Another reference level gives a term's intercept and slopes other meanings.
    const hasLevels = whole.columns.some(({ parts }) => parts.some(({ level }) => level !== null));
    return variationLabels(whole).map(({ group, kind, term }, k) => ({
      name: names[k],
      groups: results.map(({ fit, shifted }) => {
        const own = hasLevels && shifted.length > 0 ? [] : (fit.summary?.variation ?? []);
        const found = own.find((one) => one.group === group && one.kind === kind && one.term === term);
        return { group: fit.group, ...orNulls(found) };
      }),
    }));
  });
}

export const lineUpOddsRatios = (
  ratios: readonly Pick<OddsRatio, 'name' | 'applies'>[],
  results: readonly GroupResult[],
): GroupedFits['oddsRatios'] =>
  lineUp(
    ratios.map(({ name }) => name),
    results,
    (one) => ({
      estimate: oddsOf(one && 'median' in one ? one.median : one?.estimate),
      lower: oddsOf(one?.lower),
      upper: oddsOf(one?.upper),
    }),
  ).map((one, k) => ({ ...ratios[k], ...one }));
