// Fitting a formula afresh to a resample, so that its knots, its prior's scales and all else are learned again.

import { type Column, gather, type Table, takeRows } from '../../data/table.ts';
import { fitPlan } from '../../fit/fit.ts';
import type { Fit } from '../../fit/types.ts';
import { tryFactor } from '../../formula/expression/levels.ts';
import { deparse } from '../../formula/syntax/deparse.ts';
import { parseFormula } from '../../formula/syntax/parse.ts';
import { namesIn } from '../../formula/syntax/syntax.ts';
import { isConstantWithin } from '../../numeric/partitions.ts';
import { runPlan } from '../../runtime/plan.ts';
import type { Trials } from '../loo/trials.ts';
import type { Resample } from './resample.ts';

/** Whether a fit took more from its rows than its coefficients. */
export const learnsFromRows = ({ method, encoding }: Fit): boolean =>
  method === 'bayes' || encoding.constants.length > 0 || encoding.groups.length > 0;

/** A row for each entry that was drawn, and for each copy of its cluster. */
function drawnEntries(
  { rowOf, clusters, counts, weights }: Trials,
  resample: Resample,
): { entries: Int32Array; copyOf: number[]; counts: Float64Array; samplingWeights: Float64Array } {
  const [drawn, copyOf]: number[][] = [[], []];
  for (let entry = 0; entry < rowOf.length; entry++) {
    const copies =
      clusters && resample.copies ? resample.copies[clusters.groupOf[rowOf[entry]]] : +(resample.counts[entry] > 0);
    for (let copy = 0; copy < copies; copy++) {
      drawn.push(entry);
      copyOf.push(copy);
    }
  }
  const entries = Int32Array.from(drawn);
  const samplingWeights = Float64Array.from(entries, (entry) => {
    const copies = clusters && resample.copies?.[clusters.groupOf[rowOf[entry]]];
    return (weights[entry] / counts[entry]) * (copies ? resample.counts[entry] / (copies * counts[entry]) : 1);
  });
  return { entries, copyOf, counts: gather(clusters ? counts : resample.counts, entries), samplingWeights };
}

/**
 * Gives each copy of a group a label of its own, if the groups lie within the clusters. The copies are then separate
 * groups, and the data's own are new ones to the refit.
 */
function relabelled(column: Column, clusterOf: Int32Array, copyOf: readonly number[]): Column {
  const factor = tryFactor(column, Number.POSITIVE_INFINITY);
  if (!factor || !isConstantWithin(clusterOf, factor.codes, factor.levels.length)) return column;
  const numbers = new Map<string, number>();
  const codes = factor.codes.map((code, row) => {
    const label = `${factor.levels[code]}, copy ${copyOf[row] + 1}`;
    if (!numbers.has(label)) numbers.set(label, numbers.size);
    return numbers.get(label) as number;
  });
  return { name: column.name, kind: 'categorical', codes, levels: [...numbers.keys()] };
}

/** The options that a resample's table has already taken account of. */
const APPLIED_OPTIONS = ['event', 'weights', 'where', 'missing', 'samplingWeights', 'cluster', 'strata', 'robust'];

export function fitResample(fit: Fit, trials: Trials, resample: Resample, seed: number): Fit {
  const { right } = parseFormula(fit.formula);
  const predictors = new Set(fit.encoding.predictors.map(({ name }) => name));
  const named = new Set([
    ...namesIn(right)
      .map(({ node }) => node.name)
      .filter((name) => name !== '.'),
    ...predictors,
  ]);
  const { entries, copyOf, counts, samplingWeights } = drawnEntries(trials, resample);
  const rows = gather(trials.rowOf, entries);
  const drawn = takeRows(fit.training.table, rows);
  const clusterOf = trials.clusters && gather(trials.clusters.groupOf, rows);
  const numbers = (name: string, values: Float64Array): Column => ({ name, kind: 'numeric', values });
  const columns = drawn.columns
    .filter(({ name }) => named.has(name))
    .map((column) => (clusterOf && !predictors.has(column.name) ? relabelled(column, clusterOf, copyOf) : column));
  // A column that the formula only takes away, as in `. - id`, was never read.
  const removed = [...named].filter((name) => !columns.some((column) => column.name === name));
  const [yes, no, weight] = ['events', 'others', 'weight'].map(
    (name) => name + '_'.repeat(Math.max(0, ...[...named].map(({ length }) => length))),
  );
  const table: Table = {
    rowCount: drawn.rowCount,
    sourceRows: drawn.sourceRows,
    columns: [
      ...columns,
      ...removed.map((name) => numbers(name, counts)),
      ...(fit.training.design ? [numbers(weight, samplingWeights)] : []),
      numbers(
        yes,
        counts.map((count, k) => count * trials.outcomes[entries[k]]),
      ),
      numbers(
        no,
        counts.map((count, k) => count * (1 - trials.outcomes[entries[k]])),
      ),
    ],
  };
  const options = Object.fromEntries(Object.entries(fit.options).filter(([name]) => !APPLIED_OPTIONS.includes(name)));
  if (fit.training.design) options.samplingWeights = weight;
  // Profile limits would take time, and are not used.
  const interval = fit.method === 'bayes' ? undefined : 'wald';
  return runPlan(fitPlan(`cbind(${yes}, ${no}) ~ ${deparse(right)}`, table, { ...options, interval, seed }));
}
