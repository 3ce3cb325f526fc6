import { type LossPoints, logLoss, lossExample, lossSurface } from '@expit/core';
import {
  inspectOptions,
  logisticOptions,
  lossExampleOptions,
  lossSurfaceOptions,
  priorPredictiveOptions,
  studyOptions,
} from '@expit/core/internal';
import type { Command } from 'commander';
import type * as z from 'zod';
import { addFlags, addTableArguments, type Flags, optionsFrom } from '../../cli/flags.ts';
import { runPriorPredictive, runStudy } from '../simulate.ts';
import type { Sources } from './source.ts';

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

export const teachingSources = {
  priorPredictive: {
    example: "example:wells 'switch ~ dist100'",
    define: (command) => addFlags(addTableArguments(command), 'Model', priorPredictiveOptions),
    compute: ([data, formula], flags) => runPriorPredictive(data, formula, flags),
  },
  simulateStudy: {
    example: '--sizes 10,100,1000',
    define: (command) =>
      addFlags(command, 'Study', studyOptions.extend({ coefficient: inspectOptions.shape.coefficient })),
    compute: (_, flags) => runStudy(flags),
  },
  logLoss: {
    example: '--steepness 7 --midpoint 1.5',
    define: withPoints(logisticOptions),
    compute: (_, flags) => logLoss(pointsFrom(flags), optionsFrom(flags, logisticOptions)),
  },
  lossSurface: {
    example: "--true-steepness 1000 --prior 'normal(0, 2)'",
    define: withPoints(lossSurfaceOptions),
    compute: (_, flags) => lossSurface(pointsFrom(flags), optionsFrom(flags, lossSurfaceOptions)),
  },
} satisfies Partial<Sources>;
