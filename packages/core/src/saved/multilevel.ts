// The group terms of a model, to and from their saved form.
import type * as z from 'zod';
import type { MultilevelEstimates, MultilevelPosterior } from '../fit/multilevel/types.ts';
import type { Encoding } from '../formula/terms/encoding.ts';
import { effectDraws } from '../inference/multilevel/sample.ts';
import { variationCount } from '../model/groups/variation.ts';
import { sum } from '../numeric/statistics.ts';
import { checkLimit, limits } from '../runtime/limits.ts';
import { shareableFloats } from '../runtime/shared-memory.ts';
import { checkLengths, damaged, unpackAll, unpackChecked } from './checks.ts';
import type { classicalGroupsSchema, posteriorGroupsSchema } from './multilevel-format.ts';
import { pack, packConvergence, unpackConvergence } from './packing.ts';

type SavedPosterior = z.output<typeof posteriorGroupsSchema>;
type SavedEstimates = z.output<typeof classicalGroupsSchema>;

export function packGroupDraws(multilevel: MultilevelPosterior): object {
  const cells = sum(multilevel.terms.map(({ effects }) => effects.length));
  checkLimit(cells, limits.savedGroupDraws, 'draws times group effects to save', 'Fit the model with fewer draws.');
  const terms = multilevel.terms.map((term) => {
    const { root, variationConvergence, effectConvergence } = term;
    return {
      effects: effectConvergence.map((_, k) => pack(effectDraws(term, k), 4)),
      root: root.map((entry) => pack(entry)),
      variationConvergence: variationConvergence.map(packConvergence),
      effectConvergence: effectConvergence.map(packConvergence),
    };
  });
  return { ...multilevel, terms };
}

export function packGroupEstimates(multilevel: MultilevelEstimates): object {
  const { starts, rows, values } = multilevel.conditional;
  const terms = multilevel.terms.map((term) => ({
    ...term,
    root: pack(term.root),
    effects: pack(term.effects),
    effectErrors: pack(term.effectErrors),
    rootChanges: term.rootChanges.map((change) => pack(change)),
    effectChanges: term.effectChanges.map((change) => pack(change)),
  }));
  return { ...multilevel, terms, conditional: { starts: [...starts], rows: [...rows], values: pack(values) } };
}

/** A file has group terms in its encoding if, and only if, it has their estimates. */
export function checkGroupTerms(saved: SavedPosterior | SavedEstimates | undefined, { groups }: Encoding): void {
  checkLengths(groups.length, { 'multilevel.terms': saved?.terms ?? [], 'multilevel.scalings': saved?.scalings ?? [] });
  if (saved && groups.length === 0) throw damaged('it has group effects but no group terms');
  for (const [t, scaling] of (saved?.scalings ?? []).entries()) checkLengths(groups[t].columns.length, scaling);
}

export function unpackGroupDraws(saved: SavedPosterior, { groups }: Encoding, draws: number): MultilevelPosterior {
  const terms = saved.terms.map(({ effects: texts, root, variationConvergence, effectConvergence }, t) => {
    const width = groups[t].columns.length;
    checkLengths(groups[t].levels.length * width, { effects: texts, effectConvergence });
    checkLengths(width * width, { root });
    checkLengths(variationCount(width), { variationConvergence });
    checkLimit(
      texts.length * draws,
      limits.savedGroupDraws,
      'draws times group effects',
      'Fit the model again with fewer.',
    );
    const effects = shareableFloats(texts.length * draws);
    for (const [k, text] of texts.entries()) effects.set(unpackChecked(text, draws, `effects.${k}`, 4), k * draws);
    return {
      effects,
      root: unpackAll(root, draws, 'root'),
      variationConvergence: variationConvergence.map(unpackConvergence),
      effectConvergence: effectConvergence.map(unpackConvergence),
    };
  });
  return { ...saved, terms };
}

/** The kernel follows these indices unchecked. */
function isLowerPattern({ starts, rows }: SavedEstimates['conditional'], size: number): boolean {
  const isColumn = (column: number): boolean =>
    starts[column] < starts[column + 1] &&
    rows
      .slice(starts[column], starts[column + 1])
      .every((row, k, all) => (k ? row > all[k - 1] && row < size : row === column));
  return (
    starts.length === size + 1 &&
    starts[0] === 0 &&
    starts[size] === rows.length &&
    starts.slice(1).every((_, column) => isColumn(column))
  );
}

export function unpackGroupEstimates(saved: SavedEstimates, { groups, columns }: Encoding): MultilevelEstimates {
  const size = sum(groups.map((group) => group.levels.length * group.columns.length));
  const directions = columns.length + sum(groups.map((group) => variationCount(group.columns.length)));
  if (!isLowerPattern(saved.conditional, size))
    throw damaged('multilevel.conditional is not a triangle of its effects');
  const terms = saved.terms.map((term, t) => {
    const { rootChanges, effectChanges, profileLimits } = term;
    const [width, levels] = [groups[t].columns.length, groups[t].levels.length];
    checkLengths(directions, { rootChanges, effectChanges });
    checkLengths(variationCount(width), { profileLimits });
    if (term.first + (levels - 1) * term.stride + width > size)
      throw damaged('a group term lies outside multilevel.conditional');
    return {
      ...term,
      root: unpackChecked(term.root, width * width, 'root'),
      effects: unpackChecked(term.effects, levels * width, 'effects'),
      effectErrors: unpackChecked(term.effectErrors, levels * width, 'effectErrors'),
      rootChanges: unpackAll(rootChanges, width * width, 'rootChanges'),
      effectChanges: unpackAll(effectChanges, levels * width, 'effectChanges'),
      profileLimits: profileLimits?.map(([lower, upper]) => [lower, upper] as const) ?? null,
    };
  });
  const { starts, rows, values } = saved.conditional;
  const conditional = {
    starts: Int32Array.from(starts),
    rows: Int32Array.from(rows),
    values: unpackChecked(values, rows.length, 'multilevel.conditional.values'),
  };
  return { ...saved, terms, conditional };
}
