import { effectsOptions, fitOptions } from '@expit/core/internal';
import { effectsReport } from '@expit/report';
import type { Command } from 'commander';
import { addExamples, addFlags, addModelArguments, type Flags, optionsFrom } from '../cli/flags.ts';
import { addOutputFlag, resultSender } from '../cli/output.ts';
import { readTable, runJob } from '../cli/work.ts';

export function define(command: Command): void {
  addFlags(addOutputFlag(addModelArguments(command)), 'Effects', effectsOptions, ['level', 'interval']);
  addFlags(command, 'Model', fitOptions);
  addExamples(
    command,
    "example:birthwt 'low ~ lwt + race + smoke'",
    "example:nes92 'rvote ~ income' --at mean",
    "example:wells 'switch ~ dist100 + arsenic'\n--from dist100=0 --to dist100=1 --measure risk-ratio",
    "example:birthwt 'low ~ lwt + race * smoke' --within race",
  );
  command.action(async (data: string, formula: string, flags: Flags) => {
    const options = optionsFrom(flags, effectsOptions);
    const settings = optionsFrom(flags, fitOptions);
    const send = await resultSender(flags, [data]);
    const table = await readTable(data, flags);
    const model = await runJob('fit', formula, table, settings);
    const result = await runJob('effects', model, options);
    await send(result, effectsReport);
  });
}
