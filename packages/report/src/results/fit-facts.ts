import type { BayesSummary, Distribution, Method, Summary } from '@expit/core';
import { type Fact, type Verdict, verdict } from '../document.ts';
import { fixed, formatNumber, percent, whole } from '../numbers.ts';
import { counted } from '../words.ts';
import { eventName, rowsFact, warningVerdicts } from './common.ts';
import { designFacts } from './design.ts';
import { groupFacts } from './multilevel.ts';

export const methodNames: Readonly<Record<Method, string>> = {
  bayes: 'Bayesian',
  mle: 'Maximum likelihood',
  firth: "Firth's penalised likelihood",
};

/** As in "Maximum likelihood, logit link". */
export const methodText = ({ method, link }: Pick<Summary, 'method' | 'link'>): string =>
  `${methodNames[method]}, ${link} link`;

const samplerNames: Readonly<Record<BayesSummary['sampling']['sampler'], string>> = {
  nuts: 'NUTS',
  'split-hmc': 'Split HMC',
  subsampling: 'Exact subsampling',
  'scale-mixture': 'Scale mixture',
  laplace: 'Laplace approximation',
};

const MOST_PRIORS = 12;

/** A prior as the `prior` option takes it. */
export function priorText(prior: Distribution | NonNullable<BayesSummary['sdPrior']>): string {
  if (prior.family === 'flat') return 'flat';
  if (prior.family === 'exponential') return `exponential(${formatNumber(prior.rate)})`;
  const place = `${formatNumber(prior.location)}, ${formatNumber(prior.scale)}`;
  if (prior.family === 'normal') return `normal(${place})`;
  return prior.df === 1 ? `cauchy(${place})` : `student_t(${formatNumber(prior.df)}, ${place})`;
}

type Priors = Pick<BayesSummary, 'priors' | 'centered' | 'sdPrior'> & {
  readonly variation?: readonly { readonly kind: string; readonly term: string }[];
};

function variationPriors({ sdPrior, variation = [] }: Priors): string[] {
  if (!sdPrior) return [];
  const cut = sdPrior.family === 'exponential' ? '' : ' above 0';
  const scaled = variation.some(({ term }) => term !== '(Intercept)') ? ' for standardised columns' : '';
  const correlations = variation.some(({ kind }) => kind === 'correlation') ? ' and correlations LKJ(1)' : '';
  return [`${variation.length > 1 ? 'sds' : 'sd'} ${priorText(sdPrior)}${cut}${correlations}${scaled}`];
}

export function priorsText(result: Priors): string {
  const { priors, centered } = result;
  const slopes = priors.filter(({ name }) => name !== '(Intercept)');
  const isShared = slopes.length > 1 && new Set(slopes.map(priorText)).size === 1;
  const parts = isShared
    ? [`every slope ${priorText(slopes[0])}`]
    : slopes.slice(0, MOST_PRIORS).map((prior) => `${prior.name} ${priorText(prior)}`);
  if (!isShared && slopes.length > MOST_PRIORS) parts.push(`${slopes.length - MOST_PRIORS} more slopes`);
  const place = centered && slopes.length > 0 ? " at the predictors' means" : '';
  if (slopes.length < priors.length) parts.push(`intercept ${priorText(priors[0])}${place}`);
  return [...parts, ...variationPriors(result)].join('; ');
}

function integrationText(summary: Summary): string {
  if (summary.method === 'bayes' || !summary.nodes) return '';
  return summary.integration === 'laplace'
    ? ", with Laplace's approximation"
    : `, with adaptive quadrature on ${summary.nodes} points`;
}

/**
 * The event, the rows, the method, and the sampler and priors or the deviance.
 * @example
 * fitFacts(summary(both))[0]; // { label: 'Event', text: 'switch = 1, in 1,737 of 3,020 rows (58%)' }
 */
export function fitFacts(summary: Summary): Fact[] {
  const { events, trials, n } = summary;
  const design = summary.method === 'bayes' ? undefined : summary.design;
  const weighted = design?.samplingWeights ? `; ${percent(design.share)} weighted` : '';
  const share = `${whole(events)} of ${counted(trials, trials === n ? 'row' : 'trial')} (${percent(events / trials)}${weighted})`;
  const common = [
    { label: 'Event', text: `${eventName(summary)}, in ${share}` },
    rowsFact(summary),
    ...groupFacts(summary),
    { label: 'Method', text: `${methodText(summary)}${integrationText(summary)}` },
  ];
  if (design) return [...common, ...designFacts({ design })];
  if (summary.method !== 'bayes') {
    const { deviance, aic, logLikelihood } = summary;
    const text = `deviance ${fixed(deviance, 1)}, AIC ${fixed(aic, 1)}, log-likelihood ${fixed(logLikelihood, 1)}`;
    return [...common, { label: 'Fit', text }];
  }
  const { sampler, chains, draws, seed, attempts } = summary.sampling;
  const run = `${samplerNames[sampler]}, ${counted(chains, 'chain')} of ${whole(draws)} draws, seed ${seed}`;
  return [
    ...common,
    { label: 'Sampler', text: attempts > 1 ? `${run}, on attempt ${attempts}` : run },
    { label: 'Priors', text: priorsText(summary) },
  ];
}

/** The largest R-hat and the smallest effective sample size of anything that was drawn. */
export function worstConvergence({ coefficients, variation = [], groupEffects = [] }: BayesSummary): {
  rhat: number;
  ess: number;
} {
  const quantities = [...coefficients, ...variation, ...groupEffects];
  return {
    rhat: quantities.reduce((most, one) => Math.max(most, one.rhat), 0),
    ess: quantities.reduce((least, one) => Math.min(least, one.essBulk, one.essTail), Number.POSITIVE_INFINITY),
  };
}

function convergenceText(summary: Summary): string {
  if (summary.method !== 'bayes') return 'The fit converged.';
  const { rhat, ess } = worstConvergence(summary);
  return `Sampling converged: R-hat at most ${fixed(rhat, 3)}, at least ${whole(ess)} effective draws.`;
}

/**
 * Whether a fit can be relied on, worst news first. There is always at least one verdict.
 * @example
 * fitVerdicts(summary(both))[0].tone; // 'good'
 */
export function fitVerdicts(summary: Summary): Verdict[] {
  const warnings = warningVerdicts(summary.warnings);
  // A posterior with few groups is wide, and no less right. A maximum's Wald intervals are then too narrow.
  const isSound = summary.warnings.every(({ code }) => code === 'few-groups' && summary.method === 'bayes');
  return isSound ? [...warnings, verdict('good', convergenceText(summary))] : warnings;
}
