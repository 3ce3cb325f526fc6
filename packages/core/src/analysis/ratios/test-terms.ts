// Tests of whole terms and of a curve's bends, for every method.
import type { Fit } from '../../fit/types.ts';
import type { Plan } from '../../runtime/plan.ts';
import { type ColumnTest, type Hypothesis, type TestKind, testColumns, testKindOf } from '../anova/test-columns.ts';
import type { Curve } from './curves.ts';
import { contourProbability } from './posterior-tails.ts';
import { straighten } from './straighten.ts';

/** A posterior has no statistic, and its `p` is the probability of lying further out than "no effect" does. */
export type TermTestKind = TestKind | 'posterior-tail';

export const termTestKind = (fit: Fit): TermTestKind => (fit.method === 'bayes' ? 'posterior-tail' : testKindOf(fit));

export function* testTerms(fit: Fit, hypotheses: readonly Hypothesis[]): Plan<ColumnTest[]> {
  if (fit.method !== 'bayes') return yield* testColumns(fit, hypotheses);
  const drawsOf = (columns: readonly number[]): Float64Array[] => columns.map((j) => fit.draws[j]);
  return hypotheses.map(({ tested, leftOut }) => ({
    statistic: null,
    df: tested.length,
    p: contourProbability(drawsOf(tested), drawsOf(leftOut)),
  }));
}

/** Tests that a curve is straight, in its interactions too. Null if it cannot be, as `log(x) + sqrt(x)` cannot. */
export function* testNonLinearity(fit: Fit, curve: Curve): Plan<ColumnTest | null> {
  const found = straighten(fit, curve);
  return found && (yield* testTerms(found.fit, [{ tested: found.bends, leftOut: [] }]))[0];
}
