import { reopenModel } from '../../fit/training.ts';
import type { ClassicalModel, Fit } from '../../fit/types.ts';
import { chiSquareTail, fisherTail } from '../../numeric/distributions.ts';
import { type Plan, spread } from '../../runtime/plan.ts';
import { droppedContrasts } from './contrasts.ts';
import { measureFor } from './losses.ts';

/** That the `tested` design columns add nothing to the model without the `leftOut` ones. */
export interface Hypothesis {
  readonly tested: readonly number[];
  readonly leftOut: readonly number[];
}

/** Chi-square, or under a design F. It is null if the columns add no degrees of freedom, or if it cannot be found. */
export interface ColumnTest {
  readonly statistic: number | null;
  readonly df: number;
  readonly p: number | null;
}

export type TestKind = 'likelihood-ratio' | 'penalised-likelihood-ratio' | 'wald-f';

export function testKindOf({ design, method }: ClassicalModel): TestKind {
  if (design) return 'wald-f';
  return method === 'firth' ? 'penalised-likelihood-ratio' : 'likelihood-ratio';
}

/** Tests each hypothesis, by the kind of test that suits the fit. */
export function* testColumns(fit: Fit<ClassicalModel>, hypotheses: readonly Hypothesis[]): Plan<ColumnTest[]> {
  // Most hypotheses share their larger model, which is then measured once.
  const distinct = new Map<string, number>();
  const sets: number[][] = [];
  const indexOf = (columns: readonly number[]): number => {
    const sorted = columns.toSorted((a, b) => a - b);
    const index = distinct.get(sorted.join()) ?? sets.push(sorted) - 1;
    distinct.set(sorted.join(), index);
    return index;
  };
  const pairs = hypotheses.map(({ tested, leftOut }) => [indexOf(leftOut), indexOf([...leftOut, ...tested])]);

  const model = reopenModel(fit);
  try {
    const { loss, work } = measureFor(fit, model);
    const reduced = yield* spread({
      stage: 'testing',
      count: sets.length,
      work: sets.length * work,
      run: (index) => {
        const contrasts = droppedContrasts(model, sets[index]);
        return { restrictions: contrasts.length, loss: loss({ columns: sets[index], contrasts }) };
      },
    });
    return pairs.map((pair) => {
      const [larger, smaller] = pair.map((index) => reduced[index]);
      const df = smaller.restrictions - larger.restrictions;
      if (df === 0 || larger.loss === null || smaller.loss === null) return { statistic: null, df, p: null };
      const chiSquare = Math.max(0, smaller.loss - larger.loss);
      if (!fit.design) return { statistic: chiSquare, df, p: chiSquareTail(chiSquare, df) };
      return { statistic: chiSquare / df, df, p: fisherTail(chiSquare / df, df, fit.design.df) };
    });
  } finally {
    model.close();
  }
}
