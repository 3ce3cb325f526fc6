import type { Encoding } from '../../formula/terms/encoding.ts';
import type { Warning } from '../../runtime/errors.ts';
import { listed } from '../../runtime/lists.ts';
import { groupingColumns, partnersOf, variesByGroup } from '../predict/structure.ts';
import type { Reading } from './choose-contrasts.ts';
import type { Effect } from './types.ts';

function warnOf(code: string, terms: readonly string[], describe: (terms: string) => string): Warning[] {
  return terms.length > 0 ? [{ code, message: describe(listed([...new Set(terms)])) }] : [];
}

export function effectWarnings(effects: readonly Effect[], readings: readonly Reading[]): Warning[] {
  const unknown = effects
    .filter(({ estimate }) => estimate === null)
    .map(({ term, contrast }) => `${term} (${contrast})`);
  const flawed = (code: Reading['flaw']): string[] =>
    readings.filter(({ flaw }) => flaw === code).map(({ name }) => name);
  const remedy = 'Use from and to for a comparison of your choice.';
  return [
    ...warnOf(
      'not-estimable',
      unknown,
      (terms) =>
        `There is no estimate for ${terms}: it needs combinations of values for which the model has no prediction. Remove any redundant terms.`,
    ),
    ...warnOf(
      'no-slope',
      flawed('no-slope'),
      (terms) => `There is no finite slope in ${terms}, so the ends of the range are compared. ${remedy}`,
    ),
    ...warnOf(
      'jumps',
      flawed('jumps'),
      (terms) => `The slope in ${terms} leaves out any jumps in the curve. The comparisons count them.`,
    ),
  ];
}

/** Subgroups' effects can differ clearly, through the link alone, in a model that gives them all one coefficient. */
export function sharedEffectWarnings(encoding: Encoding, names: readonly string[], within: string): Warning[] {
  const isGrouping = groupingColumns(encoding).includes(within);
  const canDiffer = (name: string): boolean =>
    name === within || partnersOf(encoding, name).includes(within) || (isGrouping && variesByGroup(encoding, name));
  return warnOf(
    'no-interaction',
    names.filter((name) => !canDiffer(name)),
    (terms) =>
      `The model has no interaction of ${within} with ${terms}, so those effects differ between the groups only because their rows lie at different places on the curve. To test for a real difference, add the interaction.`,
  );
}
