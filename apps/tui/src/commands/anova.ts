import { anovaOptions, fitOptionsForAnova } from '@expit/core/internal';
import { anovaReport } from '@expit/report';
import type { Command } from 'commander';
import { addExamples, addFlags, addModelArguments, type Flags, optionsFrom } from '../cli/flags.ts';
import { addOutputFlag, resultSender } from '../cli/output.ts';
import { readTable, runJob } from '../cli/work.ts';

export function define(command: Command): void {
  addOutputFlag(addModelArguments(command));
  addFlags(command, 'Model', anovaOptions);
  addExamples(
    command,
    "example:birthwt 'low ~ age + lwt + race * smoke'",
    "example:endometrial 'HG ~ NV + PI + EH' --method firth",
    "example:birthwt 'low ~ lwt + race' --robust",
  );
  command.action(async (data: string, formula: string, flags: Flags) => {
    const options = fitOptionsForAnova(optionsFrom(flags, anovaOptions));
    const send = await resultSender(flags, [data]);
    const model = await runJob('fit', formula, await readTable(data, flags), options);
    await send(await runJob('anova', model), anovaReport);
  });
}
