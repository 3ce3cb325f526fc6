import type { BayesSummary, Distribution, Method, Summary } from '@expit/core';
import { type Fact, type Verdict, verdict } from '../document.ts';
import { fixed, formatNumber, percent, whole } from '../numbers.ts';
import { counted } from '../words.ts';
import { eventName, rowsFact, warningVerdicts } from './common.ts';

export const methodNames: Readonly<Record<Method, string>> = {
  bayes: 'Bayesian',
  mle: 'Maximum likelihood',
  firth: "Firth's penalised likelihood",
};

const samplerNames: Readonly<Record<string, string>> = {
  nuts: 'NUTS',
  'split-hmc': 'Split HMC',
  subsampling: 'Exact subsampling',
  'scale-mixture': 'Scale mixture',
  laplace: 'Laplace approximation',
};

const MOST_PRIORS = 12;

/** A prior as the `prior` option takes it. */
export function priorText(prior: Distribution): string {
  if (prior.family === 'flat') return 'flat';
  const place = `${formatNumber(prior.location)}, ${formatNumber(prior.scale)}`;
  if (prior.family === 'normal') return `normal(${place})`;
  return prior.df === 1 ? `cauchy(${place})` : `student_t(${formatNumber(prior.df)}, ${place})`;
}

export function priorsText({ priors, centered }: Pick<BayesSummary, 'priors' | 'centered'>): string {
  const slopes = priors.filter(({ name }) => name !== '(Intercept)');
  const isShared = slopes.length > 1 && new Set(slopes.map(priorText)).size === 1;
  const parts = isShared
    ? [`every slope ${priorText(slopes[0])}`]
    : slopes.slice(0, MOST_PRIORS).map((prior) => `${prior.name} ${priorText(prior)}`);
  if (!isShared && slopes.length > MOST_PRIORS) parts.push(`${slopes.length - MOST_PRIORS} more slopes`);
  const place = centered && slopes.length > 0 ? " at the predictors' means" : '';
  if (slopes.length < priors.length) parts.push(`intercept ${priorText(priors[0])}${place}`);
  return parts.join('; ');
}

/**
 * The event, the rows, the method, and the sampler and priors or the deviance.
 * @example
 * fitFacts(summary(both))[0]; // { label: 'Event', text: 'switch = 1, in 1,737 of 3,020 rows (58%)' }
 */
export function fitFacts(summary: Summary): Fact[] {
  const { events, trials, n, method, link } = summary;
  const share = `${whole(events)} of ${counted(trials, trials === n ? 'row' : 'trial')} (${percent(events / trials)})`;
  const common = [
    { label: 'Event', text: `${eventName(summary)}, in ${share}` },
    rowsFact(summary),
    { label: 'Method', text: `${methodNames[method]}, ${link} link` },
  ];
  if (summary.method !== 'bayes') {
    const { deviance, aic, logLikelihood } = summary;
    const text = `deviance ${fixed(deviance, 1)}, AIC ${fixed(aic, 1)}, log-likelihood ${fixed(logLikelihood, 1)}`;
    return [...common, { label: 'Fit', text }];
  }
  const { sampler, chains, draws, seed, attempts } = summary.sampling;
  const run = `${samplerNames[sampler] ?? sampler}, ${counted(chains, 'chain')} of ${whole(draws)} draws, seed ${seed}`;
  return [
    ...common,
    { label: 'Sampler', text: attempts > 1 ? `${run}, on attempt ${attempts}` : run },
    { label: 'Priors', text: priorsText(summary) },
  ];
}

/**
 * Whether a fit can be relied on, worst news first. There is always at least one verdict.
 * @example
 * fitVerdicts(summary(both))[0].tone; // 'good'
 */
export function fitVerdicts(summary: Summary): Verdict[] {
  const warnings = warningVerdicts(summary.warnings);
  if (warnings.length > 0) return warnings;
  if (summary.method !== 'bayes') return [verdict('good', 'The fit converged.')];
  const rhat = Math.max(...summary.coefficients.map((one) => one.rhat));
  const ess = Math.min(...summary.coefficients.flatMap((one) => [one.essBulk, one.essTail]));
  return [
    verdict('good', `Sampling converged: R-hat at most ${fixed(rhat, 3)}, at least ${whole(ess)} effective draws.`),
  ];
}
