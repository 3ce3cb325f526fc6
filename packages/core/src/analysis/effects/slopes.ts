// A row's slope is the link's density at its linear predictor, times the derivative of that linear predictor.
import { gather } from '../../data/table.ts';
import type { Model } from '../../fit/types.ts';
import { type Frame, takeFrameRows } from '../../formula/terms/design.ts';
import { extent } from '../../numeric/statistics.ts';
import type { Plan } from '../../runtime/plan.ts';
import { breakingRows } from '../predict/estimable.ts';
import type { Population } from '../predict/population.ts';
import { plus, type Quantity, scaled, times } from '../predictive/quantity.ts';
import type { Sum } from '../predictive/types.ts';
import type { EffectsJob } from './averages.ts';
import { AS_OBSERVED, changedFrame } from './changes.ts';
import { differentiate, type SlopeTerm, slopeTerms } from './slope-terms.ts';

function isEstimable(model: Model, rowCount: number, terms: readonly SlopeTerm[]): boolean {
  const fill = (j: number, out: Float64Array): void => {
    const values = terms.find(({ column }) => column === j)?.values ?? [0];
    if (values.length === 1) out.fill(values[0]);
    else out.set(values);
  };
  return breakingRows(model, rowCount, fill, 0).size === 0;
}

function isConstant({ values }: SlopeTerm): boolean {
  const [least, greatest] = extent(values);
  return least === greatest;
}

function weightedBy(shares: Float64Array, { values }: SlopeTerm): Float64Array {
  const weights = new Float64Array(shares.length);
  for (let row = 0; row < weights.length; row++) weights[row] = shares[row] * values[row];
  return weights;
}

/** The rows where a term is not zero, if they are few, as they are for one level of an interaction. */
function fewRows({ values }: SlopeTerm): Int32Array | null {
  const rows: number[] = [];
  for (let row = 0; row < values.length; row++)
    if (values[row] !== 0 && rows.push(row) > values.length / 4) return null;
  return Int32Array.from(rows);
}

/** The average of the density times each term. Constant terms share one sum, and most others share its pass. */
function* averageTerms(
  { predictive, parts }: EffectsJob,
  frame: Frame,
  shares: Float64Array,
  terms: readonly SlopeTerm[],
): Plan<Map<SlopeTerm, Quantity>> {
  const averages = new Map<SlopeTerm, Quantity>();
  const sharing: SlopeTerm[] = [];
  for (const term of terms.filter((one) => !isConstant(one))) {
    const rows = fewRows(term);
    if (!rows) sharing.push(term);
    else {
      const sums = [{ of: 'density', weights: gather(weightedBy(shares, term), rows) }] as const;
      const calls = (parts * frame.rowCount) / rows.length;
      averages.set(term, (yield* predictive.totals(takeFrameRows(frame, rows), sums, calls))[0][0]);
    }
  }
  const sums = [shares, ...sharing.map((term) => weightedBy(shares, term))].map(
    (weights): Sum => ({ of: 'density', weights }),
  );
  const [[density], ...others] = yield* predictive.totals(frame, sums, parts);
  for (const [k, term] of sharing.entries()) averages.set(term, others[k][0]);
  for (const term of terms) if (!averages.has(term)) averages.set(term, scaled(density, term.values[0]));
  return averages;
}

/** The average slope in each of some numeric predictors; null if it is not estimable. */
export function* averageSlopes(
  job: EffectsJob,
  { table, shares }: Population,
  names: readonly string[],
): Plan<(Quantity | null)[]> {
  const { model, predictive } = job;
  const frame = names.length > 0 && changedFrame(model, table, AS_OBSERVED);
  if (!frame) return names.map(() => null);
  const derivativeBy = differentiate(model, table);
  const terms = names.map((name) => slopeTerms(model, frame, derivativeBy(name), 0));
  const averages = yield* averageTerms(job, frame, shares, terms.flat());
  const zeros = new Float64Array(model.encoding.columns.length);
  const product = (term: SlopeTerm): Quantity => {
    const average = averages.get(term) as Quantity;
    return term.column < 0 ? average : times(average, predictive.combination(zeros.with(term.column, 1)));
  };
  return terms.map((own) =>
    isEstimable(model, frame.rowCount, own) ? own.map(product).reduce(plus, predictive.combination(zeros)) : null,
  );
}
