// The methods of an analysis in a manuscript's words. Every statement is read from the results, and none is assumed.

import type { BayesSummary, Check, ClassicalSummary, Comparison, ModelAnalysis, WholeAnalysis } from '@expit/core';
import { coverage, fixed, whole } from '../numbers.ts';
import { eventName } from '../results/common.ts';
import { termTestNames } from '../results/curves.ts';
import { priorText, worstConvergence } from '../results/fit-facts.ts';
import { validationName } from '../results/loo.ts';
import { counted } from '../words.ts';
import { found } from './parts.ts';
import { everyOne, paragraph, type Statement } from './prose.ts';
import { cite } from './references.ts';
import { designStatements, groupStatements, splineStatements, variationStatement } from './structure.ts';

const regressions = {
  logit: 'logistic regression',
  probit: 'probit regression',
  cloglog: 'binomial regression with the complementary log-log link',
};

const samplers: Readonly<Record<BayesSummary['sampling']['sampler'], string>> = {
  nuts: `by the No-U-Turn sampler ${cite('Hoffman and Gelman 2014')}`,
  'split-hmc': `by split Hamiltonian Monte Carlo ${cite('Casas et al. 2022')}`,
  subsampling: `by Hamiltonian Monte Carlo with exact subsampling of the rows ${cite('Cornish et al. 2019')}`,
  'scale-mixture': 'by Markov chain Monte Carlo, with the Student-t priors written as scale mixtures of normals',
  laplace: "from Laplace's approximation, a normal distribution at the posterior's mode, which misses any skew",
};

function modelStatement({ summary, encoding }: ModelAnalysis, weights?: string): string {
  const { method, link, formula, n, trials } = summary;
  const kind = [method === 'bayes' && 'Bayesian', encoding.groups.length > 0 && 'multilevel', regressions[link]];
  const size = counted(n, 'row') + (trials === n ? '' : ` (${counted(trials, 'trial')})`);
  const counts = weights ? `, each counted as often as ${weights} says` : '';
  return `The probability of ${eventName(summary)} was modelled by a ${paragraph(...kind)}, ${formula}, fitted to ${size}${counts}.`;
}

function priorStatement({ priors, centered }: BayesSummary): string {
  const slopes = new Map<string, string[]>();
  const [intercept] = priors.filter(({ name }) => name === '(Intercept)');
  for (const prior of priors.filter((one) => one !== intercept)) {
    const text = priorText(prior);
    slopes.set(text, [...(slopes.get(text) ?? []), prior.name]);
  }
  const isShared = slopes.size === 1 && priors.length > 2;
  const place = centered && slopes.size > 0 ? " at the predictors' means" : '';
  const parts = [
    ...(intercept ? [`${priorText(intercept)} for the intercept${place}`] : []),
    ...[...slopes].map(([text, names]) => `${text} for ${isShared ? 'every slope' : everyOne(names)}`),
  ];
  const hasScales = priors.some(({ family }) => family !== 'flat');
  return `The priors${hasScales ? ', each written with its location and scale,' : ''} were ${parts.join('; ')}.`;
}

function posteriorStatements(summary: BayesSummary): Statement[] {
  const { sampler, chains, draws, divergences } = summary.sampling;
  const { rhat, ess } = worstConvergence(summary);
  const medians = summary.coefficients.filter(({ centre }) => centre).map(({ name }) => name);
  const kind = summary.interval === 'hdi' ? 'highest-density' : 'central';
  const how = summary.variation ? `${samplers[sampler]}, with Metropolis steps for the variation` : samplers[sampler];
  const run = `The posterior was sampled ${how}, in ${counted(chains, 'chain')} of ${whole(draws)} draws.`;
  return [
    priorStatement(summary),
    variationStatement(summary),
    run,
    sampler !== 'laplace' &&
      `The largest R-hat was ${fixed(rhat, 3)} and the smallest effective sample size ${whole(ess)} ${cite('Vehtari et al. 2021')}, with ${divergences > 0 ? counted(divergences, 'divergence') : 'no divergences'}.`,
    `Coefficients are posterior means${medians.length > 0 ? ` (medians for ${everyOne(medians)})` : ''}, with ${coverage(summary.level)} ${kind} credible intervals.`,
  ];
}

function classicalStatements(summary: ClassicalSummary): Statement[] {
  const { method, interval, level, test, design } = summary;
  if (design) return designStatements(design, level);
  const isFirth = method === 'firth';
  const likelihood = `${isFirth ? 'penalised ' : ''}likelihood`;
  const limits =
    interval === 'profile' ? `from the profile ${likelihood} ${cite('Venzon and Moolgavkar 1988')}` : "Wald's";
  const tests = test === 'likelihood-ratio' ? `${likelihood}-ratio` : 'Wald';
  return [
    `The model was estimated by ${isFirth ? `Firth's penalised likelihood ${cite('Firth 1993', 'Heinze and Schemper 2002')}` : 'maximum likelihood'}.`,
    `The coefficients' ${coverage(level)} confidence intervals are ${limits}, and their p-values are from ${tests} tests.`,
    variationStatement(summary),
  ];
}

function tableStatements(model: ModelAnalysis): Statement[] {
  const table = found(model.table);
  if (!table) return [];
  const kept = [
    ...(table.terms.some(({ kind }) => kind === 'interaction') ? ['any lower-order terms'] : []),
    ...(model.encoding.offsets.length > 0 ? ['the offset'] : []),
    ...(table.groupings.length > 0 ? ['the groups'] : []),
  ];
  const own = kept.length > 0 ? `with only ${everyOne(kept)}` : 'alone';
  const tested = `Each term${table.curves.length > 0 ? ", and each curve's departure from a straight line," : ''}`;
  return [
    `Crude odds ratios are from each term ${own}, on the same rows${table.method === 'bayes' ? '; odds ratios are posterior medians' : ''}.`,
    `${tested} was judged by a ${termTestNames[table.test]}.`,
  ];
}

function effectStatement(model: ModelAnalysis): Statement {
  const effects = found(model.effects);
  if (!effects?.effects.length) return null;
  const limits = effects.method === 'bayes' ? 'within each draw' : 'with intervals by the delta method';
  const { summary, encoding } = model;
  const isWeighted = summary.method !== 'bayes' && Boolean(summary.design?.samplingWeights);
  const rows = `the ${isWeighted ? 'weighted ' : ''}rows${encoding.groups.length > 0 ? ', each in its own group' : ''}`;
  return `Effects on the probability compare two values of a predictor, with the others as observed, and were averaged over ${rows}, ${limits}.`;
}

function scoring({ method, folds, holdOut }: Parameters<typeof validationName>[0]): string {
  return (
    validationName({ method, folds, holdOut }) + (method.startsWith('psis') ? ` ${cite('Vehtari et al. 2017')}` : '')
  );
}

function checkStatements({ crossValidation, bootstrap, thresholds }: Check): Statement[] {
  const used = bootstrap && counted(bootstrap.resamples - bootstrap.failed, 'bootstrap resample');
  return [
    `The fitted probabilities were scored ${crossValidation ? scoring(crossValidation) : 'on the rows that were fitted'}.`,
    bootstrap &&
      `Their optimism was estimated from ${used}${bootstrap.groups ? ` of whole groups in ${bootstrap.groups}` : ''} ${cite('Harrell 2015')}.`,
    thresholds.length > 0 && `Thresholds were judged by their net benefit ${cite('Vickers and Elkin 2006')}.`,
  ];
}

function modelParagraph(model: ModelAnalysis, weights?: string): string {
  const { summary, encoding } = model;
  const check = found(model.check);
  return paragraph(
    modelStatement(model, weights),
    ...splineStatements(encoding),
    ...groupStatements(encoding),
    ...(summary.method === 'bayes' ? posteriorStatements(summary) : classicalStatements(summary)),
    ...tableStatements(model),
    effectStatement(model),
    ...(check ? checkStatements(check) : []),
  );
}

function comparisonStatement(comparison: Comparison): string {
  if (comparison.criterion === 'elpd') {
    return `The models were compared by their expected log predictive density, estimated ${scoring(comparison)}, and weighted by stacking ${cite('Yao et al. 2018')}.`;
  }
  const tests = comparison.tests.length > 0 ? ', and nested ones by likelihood-ratio tests' : '';
  return paragraph(
    `The models were compared by AIC ${cite('Akaike 1974')}${tests}.`,
    comparison.tests.some(({ atBoundary }) => atBoundary) &&
      'A test that adds a standard deviation was referred to an even mixture of two chi-square distributions.',
    comparison.byLaplace.length > 0 &&
      "For this comparison, all group effects were integrated out by Laplace's approximation.",
  );
}

/** A paragraph for each model, and one for what they share. */
export function methodsParagraphs(analysis: WholeAnalysis, version: string): string[] {
  const { models, rows, settings } = analysis;
  const comparison = found(analysis.comparison);
  const own = models.map((model) => modelParagraph(model, settings.weights));
  const shared = paragraph(
    settings.where && `The analysis was restricted to the rows where ${settings.where}.`,
    rows.undecided > 0 &&
      `A missing value left that undecided in ${counted(rows.undecided, 'row')}, which ${rows.undecided > 1 ? 'were' : 'was'} left out too.`,
    rows.incomplete > 0 &&
      `${rows.undecided > 0 ? 'Of the rest, ' : 'In all, '}${counted(rows.incomplete, 'row')} lacked a value that a model needed, and ${rows.incomplete > 1 ? 'were' : 'was'} left out.`,
    comparison && comparisonStatement(comparison),
    `The analysis used expit ${version}.`,
  );
  return own.length === 1 ? [paragraph(own[0], shared)] : [...own.map((text, k) => `Model ${k + 1}. ${text}`), shared];
}
