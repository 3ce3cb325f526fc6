import { findColumn } from '../../data/find-column.ts';
import { placesIn } from '../../data/places.ts';
import { gather, rowPlace } from '../../data/table.ts';
import type { Fit, Model, Training } from '../../fit/types.ts';
import { dropUnusedLevels, tryFactor } from '../../formula/expression/levels.ts';
import type { Frame } from '../../formula/terms/design.ts';
import { groupingsOf } from '../../formula/terms/group-terms.ts';
import { isConstantWithin, totalsBy } from '../../numeric/partitions.ts';
import { sum } from '../../numeric/statistics.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { limits } from '../../runtime/limits.ts';
import { type Trials, trialsOf } from './trials.ts';

/** Rows that are left out, or drawn, together. */
export interface Clustering {
  /** The column that says which those are. */
  readonly name: string;
  readonly groupOf: Int32Array;
  readonly count: number;
  /** For a design's clusters: each one's stratum, and how many clusters a stratum has, with or without rows here. */
  readonly strata?: { readonly stratumOf: Int32Array; readonly sizes: Float64Array };
}

/** The groups that a column of the data makes of the rows used. It need not be in the formula. */
function groupingBy(name: string, { encoding }: Model, { table, labels = table }: Training): Clustering {
  const column = findColumn(labels, name, {}, true);
  const refuse = (cause: string, place = {}): ExpitError =>
    new ExpitError('invalid-data', `${column.name} cannot be held out: ${cause}`, { ...place, column: column.name });
  if (encoding.predictors.some((one) => one.name === column.name && (one.levels ?? one.factorValues))) {
    throw refuse(
      `it is a factor of the model, which has nothing to say of a level that it has not seen. Use (1 | ${column.name}) in its place.`,
    );
  }
  const factor = tryFactor(column, limits.groupLevels);
  if (!factor) throw refuse('it has too many different values.');
  const codes = gather(factor.codes, placesIn(labels, table));
  const missing = codes.indexOf(-1);
  if (missing >= 0) {
    const place = rowPlace(table, missing);
    throw refuse(`it is missing in row ${place.row}. Fill it in, or leave such rows out with where.`, place);
  }
  const used = dropUnusedLevels({ ...factor, codes });
  if (used.levels.length < 2) throw refuse(`it is "${used.levels[0]}" in every row used, so no rows would be left.`);
  return { name: column.name, groupOf: used.codes, count: used.levels.length };
}

/** A design's clusters. Without any, a row of counts is one. */
function designClusters(fit: Fit, { counts, rowOf }: Trials): Clustering | null {
  const { design } = fit.training;
  if (!design) return null;
  const { clusterOf, clusterCount: count, stratumSizes: sizes } = design;
  if (!clusterOf && (design.copies || sum(counts) === count)) return null;
  const groupOf = clusterOf ?? new Int32Array(count).map((_, row) => row);
  const stratumOf = new Int32Array(count);
  for (const row of rowOf) stratumOf[groupOf[row]] = design.stratumOf[row];
  return { name: fit.options.cluster ?? 'row', groupOf, count, strata: { stratumOf, sizes } };
}

/**
 * A fit's trials, clustered by the groups of `holdOut`, or else as its design has them. `holdOut` is a column, or a
 * grouping such as `a:b` of one of the `fits` of these rows.
 */
export function clusteredTrials(fit: Fit, holdOut: string | undefined, fits: readonly Fit[] = [fit]): Trials {
  const trials = trialsOf(fit.training);
  if (holdOut === undefined) return { ...trials, clusters: designClusters(fit, trials) };
  const isColumn = fit.training.labels?.columns.some(({ name }) => name === holdOut);
  const own = isColumn ? undefined : fits.flatMap(groupingsIn).find(({ name }) => name === holdOut);
  return { ...trials, design: null, clusters: own ?? groupingBy(holdOut, fit, fit.training) };
}

const groupingsIn = ({ encoding, training }: Fit): Clustering[] =>
  groupingsOf(encoding.groups).map(({ group, variable, levels }) => ({
    name: group,
    groupOf: training.frame.variables[variable] as Int32Array,
    count: levels.length,
  }));

/** Whether each of the `inner` groups lies wholly in one of the `outer`. */
function liesWithin(inner: Clustering, outer: Clustering): boolean {
  return isConstantWithin(outer.groupOf, inner.groupOf, inner.count);
}

/** Fewer groups than this say too little about how a score varies between them. */
const ENOUGH_GROUPS = 10;

/**
 * The grouping of a multilevel model whose groups count as the units sampled: the largest that lies within no other.
 * Those with only a few groups are passed over, as a factor would be.
 */
export function sampledGrouping(fit: Fit): Clustering | null {
  const all = groupingsIn(fit).sort((a, b) => b.count - a.count);
  const isOutermost = (inner: Clustering): boolean =>
    !all.some((outer) => outer.count >= ENOUGH_GROUPS && outer.count < inner.count && liesWithin(inner, outer));
  return all.find(isOutermost) ?? null;
}

/** The groupings in which a row that is left out still has its own group's effect. */
export const ownGroupings = (fit: Fit, heldOut: Clustering | null): string[] =>
  groupingsIn(fit)
    .filter((grouping) => !(heldOut && liesWithin(grouping, heldOut)))
    .map(({ name }) => name);

/** `frame`, with a row put in a new group wherever a refit to the `kept` weights has no trial of its own group. */
export function unseenAsNew({ encoding }: Model, fitted: Frame, kept: Float64Array, frame: Frame): Frame {
  const variables = [...frame.variables];
  for (const { variable, levels } of groupingsOf(encoding.groups)) {
    const seen = totalsBy(fitted.variables[variable] as Int32Array, kept, levels.length);
    variables[variable] = variables[variable].map((level) => (seen[level] > 0 ? level : levels.length + level));
  }
  return { ...frame, variables };
}
