import { effectsOptions, fitOptions } from '@expit/core/internal';
import { effectsReport } from '@expit/report';
import type { Command } from 'commander';
import { addExamples, addFlags, addModelArguments, type Flags, optionsFrom } from '../cli/flags.ts';
import { printResult } from '../cli/print.ts';
import { fitData, runJob } from '../cli/work.ts';

export function define(command: Command): void {
  addFlags(addModelArguments(command), 'Effects', effectsOptions, ['level', 'interval']);
  addFlags(command, 'Model', fitOptions);
  addExamples(command, "example:birthwt 'low ~ lwt + race + smoke'", "example:nes92 'rvote ~ income' --at mean");
  command.action(async (data: string, formula: string, flags: Flags) => {
    const options = optionsFrom(flags, effectsOptions);
    printResult(await runJob('effects', await fitData(data, formula, flags), options), effectsReport, flags.json);
  });
}
