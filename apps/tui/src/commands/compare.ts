import { compareOptions, fitOptions, looOptions } from '@expit/core/internal';
import { comparisonReport } from '@expit/report';
import type { Command } from 'commander';
import { addExamples, addFlags, addFormulasArguments, addJsonFlag, type Flags, optionsFrom } from '../cli/flags.ts';
import { addOutputFlag, resultSender } from '../cli/output.ts';
import { readTable, runJob } from '../cli/work.ts';

export function define(command: Command): void {
  addFormulasArguments(addOutputFlag(addJsonFlag(command)));
  addFlags(command, 'Cross-validation', looOptions);
  addFlags(command, 'Model', fitOptions);
  addExamples(
    command,
    "example:wells 'switch ~ dist100' 'switch ~ dist100 + arsenic'",
    "example:birthwt 'low ~ lwt' 'low ~ lwt + race' --method mle",
  );
  command.action(async (data: string, formulas: string[], flags: Flags) => {
    const options = optionsFrom(flags, compareOptions);
    const send = await resultSender(flags, [data]);
    const comparison = await runJob('compareFormulas', formulas, await readTable(data, flags), options);
    await send(comparison, comparisonReport);
  });
}
