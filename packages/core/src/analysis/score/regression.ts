// The small regressions of the outcomes that scores need: on the forecasts, or on an intercept alone.
import type { DesignColumn, Frame } from '../../formula/terms/design.ts';
import { maximiseLikelihood } from '../../inference/optimise/maximum.ts';
import { startingPosition } from '../../inference/optimise/objectives.ts';
import { openModel } from '../../model/working-model.ts';
import { inverseRoot } from '../../numeric/cholesky.ts';
import type { Link } from '../../numeric/kernel/links.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import { type Matrix, product, times } from '../../numeric/matrix.ts';
import { isFitFailure } from '../../runtime/errors.ts';
import type { Trials } from '../loo/trials.ts';

export interface Regression {
  /** The intercept, then a coefficient for each variable. */
  readonly estimates: Float64Array;
  /** R with R R' the inverse of the information. */
  readonly root: Matrix;
}

/** By maximum likelihood, on an intercept and numeric `variables`. Null if a coefficient has no estimate. */
export function regress(
  { outcomes, weights }: Pick<Trials, 'outcomes' | 'weights'>,
  { variables, offset }: Omit<Frame, 'rowCount'>,
  link: Link = 'logit',
): Regression | null {
  const columns: DesignColumn[] = [[], ...variables.map((_, variable) => [{ variable, level: null }])].map((parts) => ({
    name: 'forecast',
    term: 'forecast',
    parts,
  }));
  const observations = { frame: { rowCount: outcomes.length, variables, offset }, outcomes, weights };
  try {
    return closing(openModel(columns, observations, link), (model) => {
      if (model.free.includes(false)) return null;
      // Log odds in the offset are near the answer as they stand.
      const found = maximiseLikelihood(
        model,
        link === 'logit' && offset ? new Float64Array(columns.length) : startingPosition(model),
      );
      if ('isComplete' in found) return null;
      const [{ basis }, { position, factor }] = [found.model, found.maximum];
      return { estimates: times(basis, position), root: product(basis, inverseRoot(factor)) };
    });
  } catch (error) {
    if (isFitFailure(error)) return null;
    throw error;
  }
}
