import { fitOptions, tableOptions } from '@expit/core/internal';
import { tableReport } from '@expit/report';
import type { Command } from 'commander';
import { addExamples, addFlags, addModelArguments, type Flags, optionsFrom } from '../cli/flags.ts';
import { addOutputFlag, resultSender } from '../cli/output.ts';
import { fitData, runJob } from '../cli/work.ts';

export function define(command: Command): void {
  addFlags(addOutputFlag(addModelArguments(command)), 'Table', tableOptions, ['level', 'interval']);
  addFlags(command, 'Model', fitOptions, ['link']);
  addExamples(
    command,
    "example:birthwt 'low ~ age + lwt + race + smoke' --method mle",
    "example:birthwt 'low ~ ns(age, 3) + race + smoke' --method mle\n--reference age=25 --output table2.docx",
  );
  command.action(async (data: string, formula: string, flags: Flags) => {
    const options = optionsFrom(flags, tableOptions);
    const send = await resultSender(flags, [data]);
    await send(await runJob('table', await fitData(data, formula, flags), options), tableReport);
  });
}
