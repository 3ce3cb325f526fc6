import { ExpitError } from '../runtime/errors.ts';
import { type Interval, parseOptions } from '../runtime/options.ts';
import { type FitOptions, type FitSettings, fitOptions, type Method } from './options.ts';

/** The kinds of interval that each method has, with its default first. */
export const intervalsOf: Readonly<Record<Method, readonly Interval[]>> = {
  bayes: ['central', 'hdi'],
  mle: ['profile', 'wald'],
  firth: ['profile', 'wald'],
};

export function chooseInterval(method: Method, interval: Interval | undefined): Interval {
  const kinds = intervalsOf[method];
  if (interval === undefined || kinds.includes(interval)) return interval ?? kinds[0];
  throw new ExpitError('invalid-option', `The method ${method} has ${kinds.join(' and ')} intervals, not ${interval}.`);
}

const DESIGN_OPTIONS = ['samplingWeights', 'cluster', 'strata', 'robust'] as const;

/** Whether the options ask for a survey design or robust errors. */
export const hasDesign = (options: FitOptions): boolean =>
  DESIGN_OPTIONS.some((name) => options[name] !== undefined && options[name] !== false);

/** The options with the method that a design implies, which the schema's default would otherwise hide. */
export const withImpliedMethod = <Options extends FitOptions | undefined>(options: Options): Options =>
  options && options.method === undefined && hasDesign(options) ? { ...options, method: 'mle' } : options;

export function checkDesignInterval(interval: Interval | undefined): void {
  if (interval === undefined || interval === 'wald') return;
  throw new ExpitError('invalid-option', `A design has only wald intervals, not ${interval}. Leave that out.`);
}

function checkDesignMethod(method: Method): void {
  if (method === 'mle') return;
  const cause = `Sampling weights, clusters, strata and robust errors are for the method mle, not ${method}.`;
  const bayesian =
    ' A Bayesian analysis uses a multilevel model, with (1 | cluster) for clusters, and poststratification in place of weights.';
  throw new ExpitError('invalid-option', `${cause}${method === 'bayes' ? bayesian : ' Leave the method out.'}`);
}

const MLE_ONLY = ['integration', ...DESIGN_OPTIONS];
const BAYES_ONLY = ['prior', 'priorIntercept', 'priorSd', 'center', 'sampler', 'chains', 'draws'];

/**
 * Whether a method makes use of an option.
 * @example
 * takesOption('mle', 'prior'); // false
 */
export const takesOption = (method: Method, option: string): boolean =>
  MLE_ONLY.includes(option) ? method === 'mle' : method === 'bayes' || !BAYES_ONLY.includes(option);

/**
 * The options that their method makes use of, for a form that remembers the rest while the method is changed.
 * @example
 * applicableOptions({ method: 'mle', prior: 'flat', interval: 'hdi' }); // { method: 'mle' }
 */
export function applicableOptions(options: FitOptions): FitOptions {
  const method = withImpliedMethod(options).method ?? parseOptions(fitOptions).method;
  const kinds = method === 'mle' && hasDesign(options) ? ['wald'] : intervalsOf[method];
  const applies = ([name, value]: [string, unknown]): boolean =>
    name === 'interval' ? kinds.includes(value as Interval) : takesOption(method, name);
  return Object.fromEntries(Object.entries(options).filter(applies));
}

/** Fills in the defaults, and refuses options that the method would have to ignore. */
export function fitSettings(options: FitOptions): FitSettings {
  const settings = parseOptions(fitOptions, withImpliedMethod(options));
  const { method, link, prior, priorIntercept, sampler } = settings;
  chooseInterval(method, settings.interval);
  if (method !== 'bayes' && (prior?.length || priorIntercept || settings.priorSd || sampler !== 'auto')) {
    const option = sampler === 'auto' ? 'prior' : 'sampler';
    throw new ExpitError(
      'invalid-option',
      `The method ${method} takes no ${option}. Leave that out, or use the method bayes.`,
    );
  }
  if (method !== 'mle' && settings.integration) {
    throw new ExpitError(
      'invalid-option',
      `The method ${method} takes no integration. Leave that out, or use the method mle.`,
    );
  }
  if (method === 'firth' && link !== 'logit') {
    throw new ExpitError(
      'invalid-option',
      `The method firth is for the logit link. With ${link}, use the method bayes.`,
    );
  }
  if (!hasDesign(settings)) return settings;
  checkDesignMethod(method);
  checkDesignInterval(settings.interval);
  return { ...settings, interval: 'wald' };
}
