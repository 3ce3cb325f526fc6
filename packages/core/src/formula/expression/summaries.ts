// What a formula learns from the training rows. Each row counts as often as its trials, and only finite values count.

import { Sorter } from '../../numeric/sorter.ts';
import { sum } from '../../numeric/statistics.ts';
import { deparse } from '../syntax/deparse.ts';
import { type Call, errorAt, type Node } from '../syntax/syntax.ts';
import { fixedNumber, matchArguments } from './arguments.ts';
import { combineWith } from './arithmetic.ts';
import { evaluateNumbers, numeric, type Scope, type Value } from './values.ts';

export interface Sample {
  readonly values: Float64Array;
  readonly counts: Float64Array;
  readonly total: number;
}

export function sampleOf(all: Float64Array, node: Node, scope: Scope): Sample {
  const values = new Float64Array(all.length);
  const counts = new Float64Array(all.length);
  let size = 0;
  let total = 0;
  for (let i = 0; i < all.length; i++) {
    const count = scope.counts === null || all.length === 1 ? 1 : scope.counts[i];
    if (!(Number.isFinite(all[i]) && count > 0 && Number.isFinite(count))) continue;
    values[size] = all[i];
    counts[size++] = count;
    total += count;
  }
  if (size === 0) throw errorAt(node, `No usable row has a value of ${deparse(node)}. Leave it out.`, 'no-rows');
  return { values: values.subarray(0, size), counts: counts.subarray(0, size), total };
}

/** Summed about the first value, so that a constant column has exactly that mean. */
export function mean({ values, counts, total }: Sample): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += counts[i] * (values[i] - values[0]);
  return values[0] + sum / total;
}

function spread({ values, counts, total }: Sample, center: number): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += counts[i] * (values[i] - center) * (values[i] - center);
  return Math.sqrt(sum / Math.max(1, total - 1));
}

/** The part of a sample whose values pass a test. */
export function restrict(sample: Sample, passes: (value: number) => boolean): Sample {
  if (sample.values.every(passes)) return sample;
  const counts = sample.counts.filter((_, i) => passes(sample.values[i]));
  return { values: sample.values.filter(passes), counts, total: sum(counts) };
}

/** The same sample as its distinct values, in rising order. */
export function tally({ values, counts, total }: Sample): Sample {
  const { sorted, order } = new Sorter(values.length).sort(values);
  const [distinct, tallies] = [new Float64Array(values.length), new Float64Array(values.length)];
  let last = -1;
  for (let i = 0; i < sorted.length; i++) {
    if (i === 0 || sorted[i] !== distinct[last]) distinct[++last] = sorted[i];
    tallies[last] += counts[order[i]];
  }
  return { values: distinct.subarray(0, last + 1), counts: tallies.subarray(0, last + 1), total };
}

/** R's default quantiles (type 7 of Hyndman and Fan 1996), as if each value were written out `counts` times. */
export function quantiles(sample: Sample, shares: readonly number[]): number[] {
  const { values, counts, total } = tally(sample);
  const valueAt = (rank: number): number => {
    let i = 0;
    for (let passed = counts[0]; passed <= rank && i < values.length - 1; passed += counts[i]) i++;
    return values[i];
  };
  return shares.map((share) => {
    const exact = share * (total - 1);
    // Rounding must not move a quantile off a value that it falls on, or tied knots would differ by a hair.
    const rank = Math.abs(exact - Math.round(exact)) < 1e-9 ? Math.round(exact) : exact;
    const [below, above, fraction] = [valueAt(Math.floor(rank)), valueAt(Math.ceil(rank)), rank % 1];
    return below === above ? below : (1 - fraction) * below + fraction * above;
  });
}

export const SUMMARIES: Readonly<Record<string, (sample: Sample) => number>> = {
  mean,
  median: (sample) => quantiles(sample, [0.5])[0],
  sd: (sample) => spread(sample, mean(sample)),
  min: ({ values }) => values.reduce((a, b) => Math.min(a, b)),
  max: ({ values }) => values.reduce((a, b) => Math.max(a, b)),
};

export function summarize(call: Call, scope: Scope): Value {
  const [x, skipsMissing] = matchArguments(call, ['x', 'na.rm']);
  if (skipsMissing && !call.labels.includes('na.rm')) {
    throw errorAt(call, `${call.callee}() summarises one column. To work row by row, use pmin(), pmax() or I(a + b).`);
  }
  const learn = (): number[] => [SUMMARIES[call.callee](sampleOf(evaluateNumbers(x, scope), x, scope))];
  return numeric(Float64Array.from(scope.constants(call, 1, learn)));
}

/** R's `scale`: `center` and `scale` are each TRUE, FALSE or a number. */
export function scale(call: Call, scope: Scope): Value {
  const [x, centerOption, scaleOption] = matchArguments(call, ['x', 'center', 'scale']);
  const values = evaluateNumbers(x, scope);
  const setting = (option: Node | undefined, off: number, learn: () => number): number => {
    if (!option) return learn();
    const value = scope.evaluate(option);
    if (value.kind === 'numeric' && value.values.length === 1) return value.values[0];
    return fixedNumber(option, scope) === 0 ? off : learn();
  };
  const [center, divisor] = scope.constants(call, 2, () => {
    const sample = sampleOf(values, x, scope);
    const middle = setting(centerOption, 0, () => mean(sample));
    const width = setting(scaleOption, 1, () => spread(sample, middle));
    if (width !== 0) return [middle, width];
    throw errorAt(call, `${deparse(x)} does not vary, so it cannot be scaled. Leave it out.`, 'invalid-predictor');
  });
  return numeric(combineWith('/', combineWith('-', values, center), divisor));
}
