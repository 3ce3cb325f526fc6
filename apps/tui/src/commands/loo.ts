import { fitOptions, looOptions } from '@expit/core/internal';
import { looReport } from '@expit/report';
import type { Command } from 'commander';
import { addExamples, addFlags, addModelArguments, type Flags, optionsFrom } from '../cli/flags.ts';
import { printResult } from '../cli/print.ts';
import { fitData, runJob } from '../cli/work.ts';

export function define(command: Command): void {
  addModelArguments(command);
  addFlags(command, 'Cross-validation', looOptions);
  addFlags(command, 'Model', fitOptions);
  addExamples(command, "example:nes92 'rvote ~ income'", "example:birthwt 'low ~ lwt + smoke' --method mle --folds 10");
  command.action(async (data: string, formula: string, flags: Flags) => {
    const options = optionsFrom(flags, looOptions);
    printResult(await runJob('loo', await fitData(data, formula, flags), options), looReport, flags.json);
  });
}
