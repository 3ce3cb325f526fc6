import { ExpitError, type Fit, inspectDraws, latentView, summary } from '@expit/core';
import {
  compareOptions,
  curveOptions,
  fitOptions,
  groupOptions,
  inspectOptions,
  latentOptions,
  looOptions,
} from '@expit/core/internal';
import type { SideBySide } from '@expit/report';
import type { Command } from 'commander';
import type * as z from 'zod';
import { addFlags, addFormulasArguments, addTableArguments, type Flags, optionsFrom } from '../../cli/flags.ts';
import { printWarnings } from '../../cli/print.ts';
import { fitData, readTable, runJob } from '../../cli/work.ts';
import { addCheckArguments, runCheck } from '../check.ts';
import type { Sources } from './source.ts';

const WELLS = "example:wells 'switch ~ dist100 + arsenic'";
const BOTH_WELLS = "example:wells 'switch ~ dist100'\n'switch ~ dist100 + arsenic'";

const varyingOptions = inspectOptions.pick({}).extend({
  coefficient: inspectOptions.shape.coefficient.describe("What varies, as 'x | g' or just g; by default the first"),
});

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

const withFormulas = (command: Command): void => addFlags(addFormulasArguments(command), 'Model', fitOptions);

/** A result for each formula, from the rows that all of them can use. */
async function sideBySide<Result>(
  [data, ...formulas]: readonly string[],
  flags: Flags,
  resultOf: (fit: Fit) => Result | Promise<Result>,
): Promise<SideBySide<Result>> {
  const options = optionsFrom(flags, fitOptions);
  const table = await readTable(data, flags);
  const fits =
    formulas.length > 1
      ? await runJob('fitFormulas', formulas, table, options)
      : [await runJob('fit', formulas[0], table, options)];
  const results = [];
  for (const fit of fits) {
    printWarnings(fit.warnings);
    results.push(await resultOf(fit));
  }
  return { results, labels: formulas, encodings: fits.map(({ encoding }) => encoding) };
}

export const modelSources = {
  fittedCurve: {
    example: `${WELLS}\n--predictor arsenic --at dist100=1`,
    define: withFit(curveOptions),
    compute: async ([data, formula], flags) => {
      // The curve takes its kind of interval from the fit.
      const options = optionsFrom({ ...flags, interval: undefined }, curveOptions);
      return warned(runJob('fittedCurve', await fitData(data, formula, flags), options));
    },
  },
  summary: {
    example: BOTH_WELLS,
    define: withFormulas,
    compute: (operands, flags) => sideBySide(operands, flags, (fit) => summary(fit)),
  },
  effects: {
    example: "example:birthwt 'low ~ lwt + race + smoke'",
    define: withFormulas,
    compute: (operands, flags) => sideBySide(operands, flags, (fit) => runJob('effects', fit)),
  },
  fitGroups: {
    example: "example:birthwt 'low ~ lwt' --by race",
    define: (command) => addFlags(addTableArguments(command), 'Model', groupOptions),
    compute: async ([data, formula, ...others], flags) => {
      if (others.length > 0) throw new ExpitError('invalid-option', '--by takes one FORMULA.');
      const options = optionsFrom(flags, groupOptions);
      return warned(runJob('fitGroups', formula, await readTable(data, flags), options));
    },
  },
  inspectDraws: {
    example: `${WELLS}\n--coefficient arsenic`,
    define: withFit(inspectOptions),
    compute: async ([data, formula], flags) =>
      inspectDraws(await warned(fitData(data, formula, flags)), optionsFrom(flags, inspectOptions)),
  },
  inspectGroups: {
    example: "example:contraception\n'use ~ urban + (1 | district)'",
    define: withFit(varyingOptions),
    compute: async ([data, formula], flags) => warned(runJob('inspectGroups', await fitData(data, formula, flags))),
  },
  check: {
    example: `${WELLS} --folds 10`,
    define: addCheckArguments,
    compute: ([data, formula], flags) => warned(runCheck(data, formula, flags)),
  },
  loo: {
    example: "example:endometrial 'HG ~ PI + EH'",
    define: withFit(looOptions.pick({ maxRefits: true })),
    compute: async ([data, formula], flags) =>
      warned(runJob('loo', await fitData(data, formula, flags), optionsFrom(flags, looOptions))),
  },
  compare: {
    example: BOTH_WELLS,
    define: (command) => addFlags(addFormulasArguments(command), 'Model', compareOptions),
    compute: async ([data, ...formulas], flags) => {
      const options = optionsFrom(flags, compareOptions);
      return warned(runJob('compareFormulas', formulas, await readTable(data, flags), options));
    },
  },
  latentView: {
    example: "example:nes92 'rvote ~ income' --at income=1",
    define: withFit(latentOptions),
    compute: async ([data, formula], flags) =>
      latentView(await warned(fitData(data, formula, flags)), optionsFrom(flags, latentOptions)),
  },
} satisfies Partial<Sources>;
