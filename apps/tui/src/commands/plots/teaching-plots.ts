import { type LogLoss, type LossPoints, logLoss, lossExample, lossSurface } from '@expit/core';
import {
  inspectOptions,
  logisticOptions,
  lossExampleOptions,
  lossSurfaceOptions,
  priorPredictiveOptions,
  studyOptions,
} from '@expit/core/internal';
import {
  logisticPlot,
  lossPlot,
  lossSurfacePlot,
  type Plot,
  priorPredictivePlot,
  squaredErrorPlot,
  studyPlot,
} from '@expit/report';
import type { Command } from 'commander';
import type * as z from 'zod';
import { addFlags, addTableArguments, type Flags, optionsFrom } from '../../cli/flags.ts';
import { runPriorPredictive, runStudy } from '../simulate.ts';
import type { PlotKind } from './kind.ts';

// The curve that the points come from is not the one on trial, so its options get other names.
const { steepness, midpoint } = lossExampleOptions.shape;
const pointOptions = lossExampleOptions.omit({ steepness: true, midpoint: true }).extend({
  trueSteepness: steepness.describe('Steepness of the curve that the points are drawn from'),
  trueMidpoint: midpoint.describe('Midpoint of that curve'),
});

function pointsFrom(flags: Flags): LossPoints {
  const { trueSteepness, trueMidpoint, ...options } = optionsFrom(flags, pointOptions);
  return lossExample({ ...options, steepness: trueSteepness, midpoint: trueMidpoint });
}

const withPoints =
  (schema: z.ZodObject) =>
  (command: Command): void => {
    addFlags(command, 'Points', pointOptions);
    addFlags(command, 'Curve', schema);
  };

const ofLoss = (summary: string, draw: (loss: LogLoss) => Plot): PlotKind => ({
  summary,
  example: '--steepness 7 --midpoint 1.5',
  define: withPoints(logisticOptions),
  plot: (_, flags) => draw(logLoss(pointsFrom(flags), optionsFrom(flags, logisticOptions))),
});

export const teachingPlots: Readonly<Record<string, PlotKind>> = {
  'prior-predictive': {
    summary: 'The probabilities that a prior gives the rows',
    example: "example:wells 'switch ~ dist100'",
    define: (command) => addFlags(addTableArguments(command), 'Model', priorPredictiveOptions),
    plot: async ([data, formula], flags) => priorPredictivePlot(await runPriorPredictive(data, formula, flags)),
  },
  study: {
    summary: 'Maximum likelihood against a prior, as n grows',
    example: '--sizes 10,100,1000',
    define: (command) =>
      addFlags(command, 'Study', studyOptions.extend({ coefficient: inspectOptions.shape.coefficient })),
    plot: async (_, flags) => studyPlot(await runStudy(flags), flags.coefficient as string | undefined),
  },
  logistic: ofLoss('The logistic curve and its divide-by-4 tangent', ({ curve, points }) =>
    logisticPlot(curve, points),
  ),
  loss: ofLoss('The two log-loss curves, and what each point pays', lossPlot),
  'squared-error': ofLoss('The same points, charged by squared error', squaredErrorPlot),
  'loss-surface': {
    summary: 'The total log-loss over steepness and midpoint',
    example: "--true-steepness 1000 --prior 'normal(0, 2)'",
    define: withPoints(lossSurfaceOptions),
    plot: (_, flags) => lossSurfacePlot(lossSurface(pointsFrom(flags), optionsFrom(flags, lossSurfaceOptions))),
  },
};
