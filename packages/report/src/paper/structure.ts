// What the methods say of splines, group terms and survey designs.
import type { Design, Encoding, Summary } from '@expit/core';
import { coverage, formatNumber, whole } from '../numbers.ts';
import { priorText } from '../results/fit-facts.ts';
import { counted } from '../words.ts';
import { everyOne, type Statement } from './prose.ts';
import { cite } from './references.ts';

const knotList = (knots: readonly number[]): string => everyOne(knots.map((knot) => formatNumber(knot, 6)));
const knotsAt = (knots: readonly number[]): string => `${knots.length > 1 ? 'knots' : 'a knot'} at ${knotList(knots)}`;

export function splineStatements({ constants }: Encoding): Statement[] {
  return constants.map(({ call, values }) => {
    if (call.startsWith('rcs('))
      return `${call} is a restricted cubic spline ${cite('Harrell 2015')} with ${knotsAt(values)}.`;
    const kind = call.startsWith('ns(') ? 'a natural cubic spline' : call.startsWith('bs(') && 'a B-spline';
    const inner = values.length > 2 ? `${knotsAt(values.slice(1, -1))}, and ` : '';
    return (
      kind && `${call} is ${kind} with ${inner}boundary knots at ${knotList([values[0], values[values.length - 1]])}.`
    );
  });
}

export function groupStatements({ groups }: Encoding): Statement[] {
  const terms = groups.map(({ group, levels, columns }) => {
    const names = columns.map(({ name, parts }) =>
      parts.length === 0 ? 'the intercept' : `the coefficient of ${name}`,
    );
    return `${everyOne(names)} varied${names.length > 1 ? ', with correlations,' : ''} over the ${whole(levels.length)} groups of ${group}`;
  });
  return [terms.length > 0 && `Group effects were normally distributed: ${terms.join('; ')}.`];
}

/** The priors of the sds and correlations, or how the effects were integrated out. */
export function variationStatement(summary: Summary): Statement {
  const { variation = [] } = summary;
  const hasCorrelations = variation.some(({ kind }) => kind === 'correlation');
  if (summary.method === 'bayes') {
    const { sdPrior } = summary;
    if (!sdPrior) return null;
    const cut = sdPrior.family === 'exponential' ? '' : ', cut at zero';
    const correlations = hasCorrelations
      ? `, and each correlation matrix LKJ(1) ${cite('Lewandowski et al. 2009')}`
      : '';
    const scaled = variation.some(({ term }) => term !== '(Intercept)') ? ', for standardised predictors' : '';
    return `Each standard deviation between groups had the prior ${priorText(sdPrior)}${cut}${correlations}${scaled}.`;
  }
  if (!summary.integration) return null;
  const rule =
    summary.integration === 'laplace'
      ? "Laplace's approximation"
      : `adaptive Gauss-Hermite quadrature on ${summary.nodes} points ${cite('Liu and Pierce 1994')}`;
  const limits = summary.variationInterval === 'profile' ? 'from the profile likelihood' : "Wald's";
  return `The group effects were integrated out by ${rule}. The intervals of standard deviations${hasCorrelations ? ' and correlations' : ''} are ${limits}.`;
}

export function designStatements(design: Design, level: number): Statement[] {
  const { samplingWeights, cluster, strata, clusterCount, stratumCount, df } = design;
  const units = cluster ? `the ${counted(clusterCount, 'cluster')} of ${cluster}` : 'the rows';
  const within = strata ? ` within the ${counted(stratumCount, 'stratum', 'strata')} of ${strata}` : '';
  return [
    `The model was estimated by maximum likelihood${samplingWeights ? `, weighted by the sampling weights ${samplingWeights}` : ''}.`,
    `Standard errors are robust, by linearisation ${cite('Binder 1983')}, with ${units} taken as drawn with replacement${within}.`,
    `The coefficients' ${coverage(level)} confidence intervals and p-values are from a t distribution on ${counted(df, 'degree')} of freedom.`,
  ];
}
