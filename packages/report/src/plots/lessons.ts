// Plots that make a point about the method, and not about a data set.
import type { Check, Estimate, LatentView } from '@expit/core';
import { latentPlot } from './curve.ts';
import { axis, line, pluck, rule, valuesTable } from './parts.ts';
import type { Mark, Plot } from './plot.ts';

/**
 * The latent variable with the coefficients and the error both multiplied by `factor`, on axes that stay put.
 * @example
 * rescaledLatentPlot(latentView(vote, { at: { income: 1 } }), 2); // still a quarter above 0
 */
export function rescaledLatentPlot(view: LatentView, factor: number): Plot {
  const stretched = (values: readonly number[]): number[] => values.map((value) => value * factor);
  const flattened = (values: readonly number[]): number[] => values.map((value) => value / factor);
  const plot = latentPlot({
    ...view,
    centre: view.centre * factor,
    errorSd: view.errorSd * factor,
    z: stretched(view.z),
    density: flattened(view.density),
    normal: view.normal && { sd: view.normal.sd * factor, density: flattened(view.normal.density) },
  });
  const tallest = Math.max(0.3, plot.y.domain[1]);
  return { ...plot, x: { ...plot.x, domain: [-10, 10] }, y: { ...plot.y, domain: [0, tallest] } };
}

/**
 * Adds the true value and any maximum-likelihood estimate to the plot of a prior and a posterior.
 * @example
 * withMaximumLikelihood(priorPosteriorPlot(inspectDraws(bayes)), summary(classical).coefficients[1], 0.8);
 */
export function withMaximumLikelihood(plot: Plot, mle: Estimate | null, truth: number): Plot {
  const domain = [truth - 4, truth + 4] as const;
  const marks: Mark[] = [rule('x', truth, 'Truth'), ...plot.marks];
  if (mle?.estimate != null) {
    const place = { estimate: [mle.estimate], lower: [mle.lower ?? domain[0]], upper: [mle.upper ?? domain[1]] };
    const at = [plot.y.domain[1] / 10];
    marks.push({ kind: 'interval', along: 'x', at, ...place, series: 2, label: 'Maximum likelihood' });
  }
  return { ...plot, x: { ...plot.x, domain }, marks };
}

/**
 * The log score per row of ever larger models, of which the k-th has k predictors that are pure noise. Each is measured
 * from the first model's on the same rows, since the luck of a sample would otherwise outweigh what the noise does.
 * @example
 * optimismPlot([{ training: check(model), loo: check(model, { loo: true }), fresh: check(model, { heldOut }) }]);
 */
export function optimismPlot(models: readonly Readonly<Record<'training' | 'loo' | 'fresh', Check>>[]): Plot {
  const x = [...models.keys()];
  const names = { training: 'Rows it was fitted to', loo: 'Leave-one-out', fresh: 'New rows' };
  const lists = (['training', 'loo', 'fresh'] as const).map((on) => {
    const scores = pluck(models, on).map(({ logScorePerTrial }) => logScorePerTrial.model);
    return [names[on], scores.map((score) => score - scores[0])] as const;
  });
  const series = [1, 0, 2];
  return {
    title: 'Adding predictors that are pure noise',
    note: 'Above zero, the model seems better than with no noise.',
    x: axis('Useless predictors', x),
    y: axis('Change in log score per row', ...lists.map(([, scores]) => scores)),
    marks: lists.flatMap(([name, y], k): Mark[] => [
      line(x, y, series[k], name),
      { kind: 'points', x, y, series: series[k] },
    ]),
    table: valuesTable(['Useless predictors', x], ...lists),
  };
}
