import { chooseInterval } from '../../fit/settings.ts';
import type { Model } from '../../fit/types.ts';
import { groupingsOf } from '../../formula/terms/group-terms.ts';
import type { Link } from '../../numeric/kernel/links.ts';
import type { Warning } from '../../runtime/errors.ts';
import type { SummaryOptions } from '../../runtime/options.ts';
import type { Coverage } from '../predictive/estimate.ts';

/** What a result says of the model that it came from. */
export interface About extends Pick<Model, 'formula' | 'method' | 'design'> {
  readonly link: Link;
  /** The left-hand side of the formula, and its value whose probability is modelled. */
  readonly outcome: string;
  readonly event: string;
  /** What the model's group terms group by, if it has any. */
  readonly groupings: readonly string[];
  /** The model's own come first. */
  readonly warnings: readonly Warning[];
}

export function about(model: Model, warnings: readonly Warning[] = []): About {
  const { formula, method, options, outcome } = model;
  const groupings = groupingsOf(model.encoding.groups).map(({ group }) => group);
  const all = [...model.warnings, ...warnings];
  return {
    formula,
    method,
    link: options.link,
    outcome: outcome.expression,
    event: outcome.event,
    groupings,
    ...(model.design && { design: model.design }),
    warnings: all,
  };
}

/** What was asked for, or else what the model was fitted with. Only coefficients have profile intervals. */
export function chooseCoverage({ method, options }: Model, asked: SummaryOptions): Coverage {
  const interval = chooseInterval(method, asked.interval ?? options.interval);
  return { level: asked.level ?? options.level, interval: interval === 'profile' ? 'wald' : interval };
}
