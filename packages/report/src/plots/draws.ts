import { type DensityCurve, type DrawInspection, ExpitError, type PriorPredictive } from '@expit/core';
import { fixed, whole } from '../numbers.ts';
import { eventName, withInterval } from '../results/common.ts';
import { priorText } from '../results/fit-facts.ts';
import { axis, axisFromZero, exactAxis, line, pluck, rule, valuesTable } from './parts.ts';
import type { LineMark, Plot, Values } from './plot.ts';

const chainName = (index: number): string => `Chain ${index + 1}`;
const chainLines = (x: Values, chains: readonly Values[]): LineMark[] =>
  chains.map((y, k) => line(x, y, k, chainName(k)));
const chainLists = (chains: readonly Values[]): [string, Values][] => chains.map((values, k) => [chainName(k), values]);

const convergenceText = ({ rhat, essBulk, essTail }: DrawInspection): string =>
  `R-hat ${fixed(rhat, 3)}, bulk ESS ${whole(essBulk)}, tail ESS ${whole(essTail)}.`;

/**
 * One coefficient's draws in order.
 * @example
 * tracePlot(inspectDraws(both, { coefficient: 'arsenic' }));
 */
export function tracePlot(inspection: DrawInspection): Plot {
  const { draw, chains, thinning } = inspection.trace;
  const thinned = thinning > 1 ? ` One draw in ${thinning} is shown.` : '';
  return {
    title: `Trace of ${inspection.name}`,
    note: `Chains that agree overlap, with no drift. ${convergenceText(inspection)}${thinned}`,
    x: exactAxis('Draw', [0, ...draw]),
    y: axis(inspection.name, ...chains),
    marks: chainLines(draw, chains).map((mark) => ({ ...mark, trace: true })),
    table: valuesTable(['Draw', draw], ...chainLists(chains)),
  };
}

/**
 * How each chain's draws rank among all the draws.
 * @example
 * rankPlot(inspectDraws(both));
 */
export function rankPlot(inspection: DrawInspection): Plot {
  const { edges, chains, expected, lower, upper } = inspection.ranks;
  const centres = edges.slice(1).map((edge, i) => (edge + edges[i]) / 2);
  return {
    title: `Ranks of ${inspection.name}`,
    note: `Chains that agree are level, and mostly within the expected range. ${convergenceText(inspection)}`,
    x: exactAxis('Rank among all draws', edges),
    y: axisFromZero('Draws', [2 * expected], ...chains),
    marks: [rule('y', lower, 'Expected range'), rule('y', upper), ...chainLines(centres, chains)],
    table: valuesTable(['Rank', centres], ...chainLists(chains)),
  };
}

/**
 * One coefficient's posterior density, with its interval shaded.
 * @example
 * densityPlot(inspectDraws(both));
 */
export function densityPlot(inspection: DrawInspection): Plot {
  const { name, lower, upper, level } = inspection;
  const { x, density, chains } = inspection.density;
  const inside = (values: Values): Values => values.filter((_, i) => x[i] >= lower && x[i] <= upper);
  return {
    title: `Posterior of ${name}`,
    note: `Mean ${withInterval(inspection, level)}.`,
    x: exactAxis(name, x),
    y: axisFromZero('Density', density),
    marks: [
      {
        kind: 'band',
        x: inside(x),
        lower: inside(x).map(() => 0),
        upper: inside(density),
        series: 0,
        label: 'Interval',
      },
      rule('x', 0),
      line(x, density, 0, 'All chains'),
    ],
    table: valuesTable([name, x], ['Density', density], ...chainLists(chains)),
  };
}

/** At its true height, a weak prior would lie flat along the axis. */
function toPeak({ x, density }: DensityCurve, series: number, label: string): LineMark {
  const peak = Math.max(...density);
  return line(
    x,
    density.map((value) => value / peak),
    series,
    label,
  );
}

/**
 * One coefficient's prior beside its posterior.
 * @example
 * priorPosteriorPlot(inspectDraws(both));
 */
export function priorPosteriorPlot({ name, priorAgainstPosterior }: DrawInspection): Plot {
  if (!priorAgainstPosterior) {
    const remedy = 'See its posterior in the density plot, and its prior among the prior predictive draws.';
    throw new ExpitError('unsupported', `This plot is for coefficients, and ${name} is of a group term. ${remedy}`);
  }
  const { prior, posterior, distribution, centered } = priorAgainstPosterior;
  const label = centered ? `${name}, at the predictors' means` : name;
  const x = prior?.x ?? posterior.x;
  const posteriorAt = new Map(posterior.x.map((value, i) => [value, posterior.density[i]]));
  return {
    title: `Prior and posterior of ${name}`,
    note: `The prior is ${priorText(distribution)}. The less the posterior resembles it, the more the data have said.`,
    x: exactAxis(label, x),
    y: axisFromZero('Density, as a share of its peak', [1]),
    marks: [...(prior ? [toPeak(prior, 1, 'Prior')] : []), toPeak(posterior, 0, 'Posterior')],
    table: valuesTable(
      [name, x],
      ['Prior', prior?.density ?? x.map(() => null)],
      ['Posterior', x.map((value) => posteriorAt.get(value) ?? null)],
    ),
  };
}

/**
 * The probabilities that a prior gives the rows.
 * @example
 * priorPredictivePlot(priorPredictive('switch ~ dist100', wells));
 */
export function priorPredictivePlot(result: PriorPredictive): Plot {
  const bins = result.probabilities;
  const [x, y] = [bins.map(({ from, to }) => (from + to) / 2), pluck(bins, 'share')];
  return {
    title: `${result.formula}, from the prior alone`,
    note: 'A prior that piles up at 0 and 1 expects the outcome to be all but certain in most rows.',
    x: { label: `Probability of ${eventName(result)}`, domain: [0, 1] },
    y: axisFromZero('Share of rows and draws', y),
    marks: [{ kind: 'bars', x, y, width: bins[0].to - bins[0].from, series: 0 }],
    table: valuesTable(['From', pluck(bins, 'from')], ['To', pluck(bins, 'to')], ['Share', y]),
  };
}
