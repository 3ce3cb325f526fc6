import { type Check, ExpitError } from '@expit/core';
import { checkOptions, fitOptions } from '@expit/core/internal';
import { checkReport } from '@expit/report';
import type { Command } from 'commander';
import {
  addExamples,
  addFlags,
  addJsonFlag,
  DATA_HELP,
  type Flags,
  FORMULA_HELP,
  optionsFrom,
  refuseTogether,
} from '../cli/flags.ts';
import { addOutputFlag, resultSender } from '../cli/output.ts';
import { addReadingFlags } from '../cli/reading-flags.ts';
import { fitData, readTable, runJob } from '../cli/work.ts';
import { readModel } from '../files/read-model.ts';

interface CheckFlags extends Flags {
  readonly heldOut?: string;
  readonly model?: string;
  readonly where?: string;
}

/** The arguments and flags of `check`, which its plots share. */
export function addCheckArguments(command: Command): void {
  command.argument('<DATA>', DATA_HELP).argument('[FORMULA]', FORMULA_HELP);
  addReadingFlags(command)
    .optionsGroup('Scores:')
    .option('--held-out <data>', 'Score these rows, not those fitted')
    .option('--model <file>', 'Score a saved model on DATA, with no FORMULA');
  addFlags(command, 'Scores', checkOptions, ['level']);
  addFlags(command, 'Model', fitOptions);
  refuseTogether(command, 'heldOut', 'loo', 'folds', 'exact', 'holdOut', 'bootstrap');
  refuseTogether(
    command,
    'model',
    'heldOut',
    ...Object.keys(fitOptions.shape).filter((name) => !['level', 'missing', 'where'].includes(name)),
  );
}

export async function runCheck(data: string, formula: string | undefined, flags: CheckFlags): Promise<Check> {
  const options = optionsFrom(flags, checkOptions);
  if (formula === undefined && flags.model !== undefined) {
    return runJob('check', await readModel(flags.model), {
      ...options,
      where: flags.where,
      heldOut: await readTable(data, flags),
    });
  }
  if (formula === undefined || flags.model !== undefined) {
    throw new ExpitError('invalid-option', 'Give either a FORMULA to fit or a saved --model.');
  }
  const heldOut = flags.heldOut === undefined ? undefined : await readTable(flags.heldOut);
  return runJob('check', await fitData(data, formula, flags), { ...options, heldOut });
}

export function define(command: Command): void {
  addCheckArguments(addOutputFlag(addJsonFlag(command)));
  addExamples(
    command,
    "example:nes92 'rvote ~ income'",
    "example:wells 'switch ~ dist100 + arsenic' --loo",
    "example:birthwt 'low ~ lwt + race + smoke' --method mle\n--bootstrap 200 --threshold 0.3",
    "train.csv 'y ~ .' --held-out test.csv",
    'test.csv --model model.json',
  );
  command.action(async (data: string, formula: string | undefined, flags: CheckFlags) => {
    const send = await resultSender(flags, [data, flags.heldOut, flags.model]);
    await send(await runCheck(data, formula, flags), checkReport);
  });
}
