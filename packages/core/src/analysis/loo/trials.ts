// What is scored, and how sure a total over it is.

import type { SampledRows } from '../../fit/design/types.ts';
import { varianceOfTotal } from '../../fit/design/variance.ts';
import type { Training } from '../../fit/types.ts';
import { totalsBy } from '../../numeric/partitions.ts';
import { sum } from '../../numeric/statistics.ts';
import type { Clustering } from './grouping.ts';

/** Each entry is some trials of one data row that share an outcome. */
export interface Trials {
  readonly rowOf: Int32Array;
  /** 1 for the event, else 0. */
  readonly outcomes: Float64Array;
  readonly counts: Float64Array;
  /** The counts times any sampling weights. */
  readonly weights: Float64Array;
  /** The groups of rows that were sampled together. Null if every trial is independent of the others. */
  readonly clusters: Clustering | null;
  /** If there is one, standard errors follow it. */
  readonly design: SampledRows | null;
}

/** The trials in the order of their rows, with a row's events after its other trials. */
export function trialsOf({ yes, no, design }: Pick<Training, 'yes' | 'no' | 'design'>): Trials {
  let size = 0;
  for (let row = 0; row < yes.length; row++) size += +(yes[row] > 0) + +(no[row] > 0);
  const rowOf = new Int32Array(size);
  const [outcomes, weights] = [new Float64Array(size), new Float64Array(size)];
  for (let row = 0, at = 0; row < yes.length; row++) {
    if (no[row] > 0) {
      rowOf[at] = row;
      weights[at++] = no[row];
    }
    if (yes[row] > 0) {
      rowOf[at] = row;
      outcomes[at] = 1;
      weights[at++] = yes[row];
    }
  }
  const sampling = design?.weights;
  const counts = sampling ? weights.map((weight, i) => Math.round(weight / sampling[rowOf[i]])) : weights;
  return { rowOf, outcomes, counts, weights, clusters: null, design: design ?? null };
}

/** The weighted total of a value for each entry, and its standard error by the design, or over clusters or trials. */
export function totalOver(
  { rowOf, counts, weights, clusters, design }: Trials,
  values: Float64Array,
): { total: number; se: number } {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += weights[i] * values[i];
  const centre = total / sum(weights);
  if (design) {
    const deviations = values.map((value, i) => weights[i] * (value - centre));
    return { total, se: Math.sqrt(varianceOfTotal(design, totalsBy(rowOf, deviations, design.stratumOf.length))) };
  }
  let squares = 0;
  if (clusters) {
    const totals = new Float64Array(clusters.count);
    for (let i = 0; i < values.length; i++) totals[clusters.groupOf[rowOf[i]]] += weights[i] * (values[i] - centre);
    for (const deviation of totals) squares += deviation * deviation;
  } else {
    for (let i = 0; i < values.length; i++) squares += (weights[i] * (values[i] - centre)) ** 2 / counts[i];
  }
  const units = clusters?.count ?? sum(counts);
  return { total, se: Math.sqrt((units * squares) / Math.max(1, units - 1)) };
}

/** The degrees of freedom of such a standard error. None for independent trials, whose intervals are normal ones. */
export const degreesOf = ({ clusters, design }: Trials): number | undefined =>
  design ? Math.max(1, design.clusterCount - design.stratumSizes.length) : clusters ? clusters.count - 1 : undefined;

/** Whether the trials are independent and count equally, as the textbook intervals assume. */
export const isSimple = ({ clusters, design, counts, weights }: Trials): boolean =>
  !clusters && !design && (weights === counts || weights.every((weight, i) => weight === counts[i]));
