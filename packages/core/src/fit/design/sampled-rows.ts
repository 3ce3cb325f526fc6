import { gather, type Table } from '../../data/table.ts';
import { combine } from '../../formula/expression/arithmetic.ts';
import type { OutcomeCounts } from '../../formula/outcome/outcome.ts';
import type { PreparedModel } from '../../formula/prepare.ts';
import { checkDesign } from '../../formula/sample-design.ts';
import { dot } from '../../numeric/matrix.ts';
import { extent, sum } from '../../numeric/statistics.ts';
import { ExpitError } from '../../runtime/errors.ts';
import type { SampledRows } from './types.ts';

/** Numbers the codes that occur from 0, and lists what each was. */
function renumber(codes: Int32Array): { codes: Int32Array; originals: Int32Array } {
  const numbers = new Int32Array(extent(codes)[1] + 1).fill(-1);
  const originals: number[] = [];
  const renumbered = new Int32Array(codes.length);
  for (let row = 0; row < codes.length; row++) {
    if (numbers[codes[row]] < 0) numbers[codes[row]] = originals.push(codes[row]) - 1;
    renumbered[row] = numbers[codes[row]];
  }
  return { codes: renumbered, originals: Int32Array.from(originals) };
}

/** With a mean of 1, the weights' own scale changes nothing, and the optimiser's tolerances keep their meaning. */
function scaled(weights: Float64Array, trials: Float64Array): Float64Array {
  const [, largest] = extent(weights);
  const relative = combine('/', weights, Float64Array.of(largest));
  return combine('*', relative, Float64Array.of(sum(trials) / dot(relative, trials)));
}

/** A model's counts times their sampling weights, and how its rows were sampled. Null if `data` has no design. */
export function sampleRows(
  prepared: Pick<PreparedModel, 'table' | 'encoding' | 'weights' | 'yes' | 'no'>,
  data: Table,
): (OutcomeCounts & { design: SampledRows }) | null {
  const { table, encoding, weights: frequencies } = prepared;
  if (!table.design) return null;
  if (encoding.groups.length > 0) {
    const message =
      'Group terms cannot go with a survey design or robust errors. Allow for the groups in one way: as (1 | g) in the formula, or as the cluster.';
    throw new ExpitError('unsupported', message);
  }
  checkDesign(table.design, table, data);
  const weights = table.design.weights && scaled(table.design.weights, combine('+', prepared.yes, prepared.no));
  const [yes, no] = [prepared.yes, prepared.no].map((counts) => (weights ? combine('*', counts, weights) : counts));
  const clusters = table.design.clusterOf && renumber(table.design.clusterOf);
  const strata = renumber(table.design.stratumOf);
  const design = {
    weights,
    clusterOf: clusters?.codes ?? null,
    copies: clusters ? null : frequencies,
    clusterCount: clusters?.originals.length ?? (frequencies ? sum(frequencies) : table.rowCount),
    stratumOf: strata.codes,
    stratumSizes: gather(table.design.stratumSizes, strata.originals),
  };
  return { yes, no, design };
}
