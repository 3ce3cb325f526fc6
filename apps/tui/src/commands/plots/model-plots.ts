import { type DrawInspection, ExpitError, inspectDraws, latentView, summary } from '@expit/core';
import {
  compareOptions,
  curveOptions,
  fitOptions,
  groupOptions,
  inspectOptions,
  latentOptions,
  looOptions,
} from '@expit/core/internal';
import {
  calibrationPlot,
  coefficientsPlot,
  comparisonPlot,
  curvePlot,
  densityPlot,
  groupsPlot,
  latentPlot,
  type Plot,
  paretoPlot,
  priorPosteriorPlot,
  rankPlot,
  residualsPlot,
  tracePlot,
} from '@expit/report';
import type { Command } from 'commander';
import type * as z from 'zod';
import { addFlags, addFormulasArguments, addTableArguments, type Flags, optionsFrom } from '../../cli/flags.ts';
import { printWarnings } from '../../cli/print.ts';
import { fitData, readTable, runJob } from '../../cli/work.ts';
import { addCheckArguments, runCheck } from '../check.ts';
import type { PlotKind } from './kind.ts';

const WELLS = "example:wells 'switch ~ dist100 + arsenic'";
const BOTH_WELLS = "example:wells 'switch ~ dist100'\n'switch ~ dist100 + arsenic'";

/** A picture of a bad fit looks like any other, so its warnings go first, on standard error. */
async function warned<Result extends Pick<ReturnType<typeof summary>, 'warnings'>>(
  work: Promise<Result>,
): Promise<Result> {
  const result = await work;
  printWarnings(result.warnings);
  return result;
}

const withFit =
  (schema: z.ZodObject) =>
  (command: Command): void => {
    addFlags(addTableArguments(command), 'Plot', schema, Object.keys(fitOptions.shape));
    addFlags(command, 'Model', fitOptions);
  };

const ofDraws = (summary: string, draw: (inspection: DrawInspection) => Plot): PlotKind => ({
  summary,
  example: `${WELLS} --coefficient arsenic`.replace(' --', '\n--'),
  define: withFit(inspectOptions),
  plot: async ([data, formula], flags) =>
    draw(inspectDraws(await warned(fitData(data, formula, flags)), optionsFrom(flags, inspectOptions))),
});

async function plotCoefficients([data, ...formulas]: readonly string[], flags: Flags): Promise<Plot> {
  const coefficient = flags.coefficient as string | undefined;
  if (flags.by === undefined ? coefficient !== undefined : formulas.length > 1) {
    throw new ExpitError('invalid-option', '--by takes one FORMULA, and --coefficient goes with --by.');
  }
  const options = optionsFrom(flags, fitOptions);
  const table = await readTable(data, flags);
  if (flags.by !== undefined) {
    return groupsPlot(
      await warned(runJob('fitGroups', formulas[0], table, optionsFrom(flags, groupOptions))),
      coefficient,
    );
  }
  const summaries = [];
  for (const formula of formulas) summaries.push(summary(await warned(runJob('fit', formula, table, options))));
  return coefficientsPlot(summaries);
}

export const modelPlots: Readonly<Record<string, PlotKind>> = {
  curve: {
    summary: 'The fitted curve over the data; a band with --curves 0',
    example: `${WELLS}\n--predictor arsenic --at dist100=1`,
    define: withFit(curveOptions),
    plot: async ([data, formula], flags) => {
      // The curve takes its kind of interval from the fit.
      const options = optionsFrom({ ...flags, interval: undefined }, curveOptions);
      return curvePlot(await warned(runJob('fittedCurve', await fitData(data, formula, flags), options)));
    },
  },
  coefficients: {
    summary: 'The coefficients of one or several fits, or across groups',
    example: BOTH_WELLS,
    define: (command) => {
      addFlags(addFormulasArguments(command), 'Plot', inspectOptions.pick({ coefficient: true }));
      addFlags(command, 'Model', groupOptions);
    },
    plot: plotCoefficients,
  },
  density: ofDraws("A coefficient's posterior", densityPlot),
  prior: ofDraws("A coefficient's prior beside its posterior", priorPosteriorPlot),
  trace: ofDraws("A coefficient's draws, in order", tracePlot),
  rank: ofDraws("The ranks of each chain's draws", rankPlot),
  calibration: {
    summary: 'The share of events against the predicted probability',
    example: `${WELLS} --loo`,
    define: addCheckArguments,
    plot: async ([data, formula], flags) => calibrationPlot(await warned(runCheck(data, formula, flags))),
  },
  residuals: {
    summary: 'Binned residuals',
    example: WELLS,
    define: addCheckArguments,
    plot: async ([data, formula], flags) => residualsPlot(await warned(runCheck(data, formula, flags))),
  },
  pareto: {
    summary: "Each row's Pareto k",
    example: "example:endometrial 'HG ~ PI + EH'",
    define: withFit(looOptions.pick({ maxRefits: true })),
    plot: async ([data, formula], flags) =>
      paretoPlot(await warned(runJob('loo', await fitData(data, formula, flags), optionsFrom(flags, looOptions)))),
  },
  compare: {
    summary: 'How far each model is from the best',
    example: BOTH_WELLS,
    define: (command) => addFlags(addFormulasArguments(command), 'Model', compareOptions),
    plot: async ([data, ...formulas], flags) => {
      const options = optionsFrom(flags, compareOptions);
      return comparisonPlot(await warned(runJob('compareFormulas', formulas, await readTable(data, flags), options)));
    },
  },
  latent: {
    summary: 'The latent variable in one scenario',
    example: "example:nes92 'rvote ~ income' --at income=1",
    define: withFit(latentOptions),
    plot: async ([data, formula], flags) =>
      latentPlot(latentView(await warned(fitData(data, formula, flags)), optionsFrom(flags, latentOptions))),
  },
};
