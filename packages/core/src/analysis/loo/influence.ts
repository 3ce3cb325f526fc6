// How much each data row sways a fit. Pareto k will not do for this: it judges the importance sampling, and among
// rows where that works well its order is Monte Carlo noise.
import { parameterCount } from '../../fit/summary.ts';
import type { ClassicalModel, Fit } from '../../fit/types.ts';
import { RowDraws } from '../../model/row-draws.ts';
import { linkValues } from '../../numeric/kernel/link-values.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import type { HeldOut } from './held-out.ts';
import { coefficientDraws } from './refit.ts';

export interface Influence {
  /** `pLoo` is the log score that a row loses by being left out. `cook` is Cook's distance, for a classical fit. */
  readonly measure: 'pLoo' | 'cook';
  /** For each row used. Cook's distance is null for a row that alone decides a coefficient. */
  readonly values: readonly (number | null)[];
}

const FULL_LEVERAGE = 1 - 1e-8;

/** The one-step form of Pregibon (1981), as R's `cooks.distance` has it. A row of counts is left out whole. */
function cooksDistances(fit: Fit<ClassicalModel>): Influence['values'] {
  const { frame, yes, no } = fit.training;
  const { columns } = fit.encoding;
  const eta = closing(new RowDraws(columns, coefficientDraws(fit), frame), (rows) => yes.map((_, i) => rows.at(i)[0]));
  const root = fit.covarianceRoot.map((row) => Float64Array.from(row));
  const variances = closing(new RowDraws(columns, root, { ...frame, offset: null }), (rows) =>
    yes.map((_, i) => {
      const parts = rows.at(i);
      return rows.dot(parts, parts);
    }),
  );
  const [falls, rises] = ([0, 1] as const).map((outcome) => linkValues(fit.options.link, 'slope', eta, outcome));
  const parameters = parameterCount(fit);
  return Array.from(variances, (variance, i) => {
    const leverage = -(yes[i] + no[i]) * rises[i] * falls[i] * variance;
    const score = yes[i] * rises[i] + no[i] * falls[i];
    return leverage < FULL_LEVERAGE ? ((score / (1 - leverage)) ** 2 * variance) / parameters : null;
  });
}

export function influenceOf(fit: Fit, { elpd, lpd }: HeldOut): Influence {
  if (fit.method !== 'bayes') return { measure: 'cook', values: cooksDistances(fit) };
  const { yes, no } = fit.training;
  const loss = (cell: number): number => lpd[cell] - elpd[cell];
  return {
    measure: 'pLoo',
    values: Array.from(yes, (events, row) => no[row] * loss(2 * row) + events * loss(2 * row + 1)),
  };
}
