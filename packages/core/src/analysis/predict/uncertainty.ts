import { chooseInterval } from '../../fit/settings.ts';
import type { Model } from '../../fit/types.ts';
import { criticalValue, normalCdf } from '../../numeric/distributions.ts';
import type { Link } from '../../numeric/kernel/links.ts';
import { Sorter } from '../../numeric/sorter.ts';
import { highestDensityInterval, mean, variance } from '../../numeric/statistics.ts';
import type { Warning } from '../../runtime/errors.ts';
import type { Interval, SummaryOptions } from '../../runtime/options.ts';

/** For a posterior, the mean and the standard deviation. All null where there is no answer. */
export type Estimate = Readonly<Record<'estimate' | 'se' | 'lower' | 'upper', number | null>>;

export interface SignedEstimate extends Estimate {
  /** The share of draws above zero; for a classical fit, that of the estimate's normal approximation. */
  readonly probabilityPositive: number | null;
}

export interface Coverage {
  readonly level: number;
  readonly interval: Exclude<Interval, 'profile'>;
}

/** What a result says of the model that it came from. */
export interface About extends Pick<Model, 'formula' | 'method'> {
  readonly link: Link;
  /** The left-hand side of the formula, and its value whose probability is modelled. */
  readonly outcome: string;
  readonly event: string;
  /** The model's own come first. */
  readonly warnings: readonly Warning[];
}

export const NO_ESTIMATE: Estimate = { estimate: null, se: null, lower: null, upper: null };

export function about(model: Model, warnings: readonly Warning[] = []): About {
  const { formula, method, options, outcome } = model;
  const all = [...model.warnings, ...warnings];
  return { formula, method, link: options.link, outcome: outcome.expression, event: outcome.event, warnings: all };
}

/** What was asked for, or else what the model was fitted with. Only coefficients have profile intervals. */
export function chooseCoverage({ method, options }: Model, asked: SummaryOptions): Coverage {
  const interval = chooseInterval(method, asked.interval ?? options.interval);
  return { level: asked.level ?? options.level, interval: interval === 'profile' ? 'wald' : interval };
}

export function intervalOf(draws: Float64Array, { level, interval }: Coverage, sorter: Sorter): [number, number] {
  if (interval === 'hdi') return highestDensityInterval(sorter.sort(draws).sorted, level);
  return sorter.centralInterval(draws, level);
}

/**
 * Summarises a function of the coefficients. For a posterior, `quantity` is its value under each draw. For a
 * classical fit it is its value and then its gradient, for the delta method. Both forms add up and subtract.
 */
export function summarise(model: Model, quantity: Float64Array | null, coverage: Coverage): SignedEstimate {
  if (!quantity?.every(Number.isFinite)) return { ...NO_ESTIMATE, probabilityPositive: null };
  if (model.method === 'bayes') {
    const [lower, upper] = intervalOf(quantity, coverage, new Sorter(quantity.length));
    const probabilityPositive = mean(quantity.map((value) => +(value > 0)));
    return { estimate: mean(quantity), se: Math.sqrt(variance(quantity)), lower, upper, probabilityPositive };
  }
  const projected = new Float64Array(model.estimates.length);
  for (const [j, row] of model.covarianceRoot.entries()) {
    if (quantity[j + 1] !== 0) for (let k = 0; k < row.length; k++) projected[k] += quantity[j + 1] * row[k];
  }
  const [estimate, se] = [quantity[0], Math.hypot(...projected)];
  const margin = criticalValue(coverage.level) * se;
  const probabilityPositive = se > 0 ? normalCdf(estimate / se) : +(estimate > 0);
  return { estimate, se, lower: estimate - margin, upper: estimate + margin, probabilityPositive };
}
