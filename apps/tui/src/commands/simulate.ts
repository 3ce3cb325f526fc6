import { type PriorPredictive, type Study, simulate, writeCsv } from '@expit/core';
import { priorPredictiveOptions, simulateOptions, studyOptions } from '@expit/core/internal';
import { priorPredictiveReport, studyReport } from '@expit/report';
import type { Command } from 'commander';
import {
  addCsvFlags,
  addExamples,
  addFlags,
  addJsonFlag,
  addModelArguments,
  type CsvFlags,
  type Flags,
  optionsFrom,
} from '../cli/flags.ts';
import { printJson, printResult, sendCsv } from '../cli/print.ts';
import { readTable, runJob } from '../cli/work.ts';
import { checkOutputs } from '../files/write-file.ts';

export const runStudy = (flags: Flags): Promise<Study> => runJob('simulateStudy', optionsFrom(flags, studyOptions));

export async function runPriorPredictive(data: string, formula: string, flags: Flags): Promise<PriorPredictive> {
  const options = optionsFrom(flags, priorPredictiveOptions);
  return runJob('priorPredictive', formula, await readTable(data, flags), options);
}

function defineData(command: Command): void {
  addFlags(addCsvFlags(addJsonFlag(command)), 'Truth', simulateOptions);
  addExamples(command, "--n 1000 | expit fit - 'y ~ x'", '--intercept 0 --slopes 1,-0.5 --output fake.csv');
  command.action(async (flags: CsvFlags) => {
    await checkOutputs([flags.output], []);
    const simulation = simulate(optionsFrom(flags, simulateOptions));
    if (flags.json) printJson(simulation);
    else await sendCsv(writeCsv(simulation.data), flags.output);
  });
}

function defineStudy(command: Command): void {
  addFlags(addJsonFlag(command), 'Study', studyOptions);
  addExamples(command, "--sizes 20,200 --prior 'normal(0, 1)'");
  command.action(async (flags: Flags) => printResult(await runStudy(flags), studyReport, flags.json));
}

function definePrior(command: Command): void {
  addFlags(addModelArguments(command), 'Model', priorPredictiveOptions);
  addExamples(command, "example:wells 'switch ~ dist100' --prior 'normal(0, 10)'");
  command.action(async (data: string, formula: string, flags: Flags) =>
    printResult(await runPriorPredictive(data, formula, flags), priorPredictiveReport, flags.json),
  );
}

export function define(command: Command): void {
  defineData(
    command.command('data', { isDefault: true }).description('Write CSV drawn from chosen coefficients (the default)'),
  );
  defineStudy(command.command('study').description('Pit maximum likelihood against a prior, over many data sets'));
  definePrior(command.command('prior').description('Show what a prior expects before it sees the outcomes'));
  addExamples(
    command,
    "data --n 1000 | expit fit - 'y ~ x'",
    'study',
    "prior example:wells 'switch ~ dist100'",
    'study --help',
  );
}
