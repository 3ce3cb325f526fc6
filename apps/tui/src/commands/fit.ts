import { ExpitError, saveModel, summary } from '@expit/core';
import { csvPieces, drawsTable, fitOptions, groupOptions, pickOptions, withImpliedMethod } from '@expit/core/internal';
import { fitReport, groupsReport } from '@expit/report';
import type { Command } from 'commander';
import { addExamples, addFlags, addModelArguments, type CsvFlags, optionsFrom, refuseTogether } from '../cli/flags.ts';
import { addOutputFlag, resultSender } from '../cli/output.ts';
import { printJson } from '../cli/print.ts';
import { readTable, runJob } from '../cli/work.ts';
import { checkOutputs, writeWhole } from '../files/write-file.ts';

interface FitFlags extends CsvFlags {
  readonly save?: string;
  readonly saveDraws?: string;
  readonly oddsRatios?: boolean;
  readonly diagnostics?: boolean;
  readonly groupEffects?: boolean;
}

function checkFlags({ saveDraws, diagnostics, oddsRatios, ...flags }: FitFlags): void {
  const { method = 'bayes', link = 'logit' } = withImpliedMethod(pickOptions(fitOptions, flags));
  if (method !== 'bayes' && (saveDraws !== undefined || diagnostics)) {
    const flag = diagnostics ? '--diagnostics' : '--save-draws';
    throw new ExpitError(
      'invalid-option',
      `The method ${method} makes no draws. Leave out ${flag}, or use the method bayes.`,
    );
  }
  if (oddsRatios && link !== 'logit') {
    throw new ExpitError('invalid-option', 'Only the logit link has odds ratios. For this link, use expit effects.');
  }
}

async function fitOne(data: string, formula: string, flags: FitFlags): Promise<void> {
  const { save, saveDraws, oddsRatios, diagnostics, groupEffects, json } = flags;
  const options = optionsFrom(flags, fitOptions);
  checkFlags(flags);
  await checkOutputs([save, saveDraws, flags.output], [data]);
  const send = await resultSender(flags, [data]);
  const model = await runJob('fit', formula, await readTable(data, flags), options);
  if (groupEffects && !model.multilevel)
    throw new ExpitError('invalid-option', '--group-effects needs a group term in the formula, such as (1 | g).');
  if (save !== undefined) await writeWhole(save, saveModel(model));
  if (saveDraws !== undefined) await writeWhole(saveDraws, csvPieces(drawsTable(model)));
  const result = summary(model);
  if (json && !oddsRatios) return printJson(result);
  const effects = await runJob('effects', model, { at: json ? 'mean' : 'average' });
  const view = { effects, scale: oddsRatios ? 'odds' : 'linear', diagnostics, groupEffects } as const;
  await send({ ...result, oddsRatios: effects.oddsRatios }, () => fitReport(result, view));
}

async function fitEach(data: string, formula: string, flags: FitFlags): Promise<void> {
  const options = optionsFrom(flags, groupOptions);
  checkFlags(flags);
  const send = await resultSender(flags, [data]);
  const fits = await runJob('fitGroups', formula, await readTable(data, flags), options);
  await send(fits, () => groupsReport(fits, { scale: flags.oddsRatios ? 'odds' : 'linear' }));
}

export function define(command: Command): void {
  addOutputFlag(addModelArguments(command))
    .option('--odds-ratios', 'Show the slopes as odds ratios')
    .option('--diagnostics', 'Add medians, Monte Carlo errors, and bulk and tail ESS')
    .option('--group-effects', "With group terms, add every group's effects")
    .option('--save <file>', 'Save the model as JSON, for expit predict')
    .option('--save-draws <file>', 'Save the posterior draws as CSV');
  addFlags(command, 'Model', groupOptions);
  refuseTogether(command, 'by', 'save', 'saveDraws', 'diagnostics', 'groupEffects');
  addExamples(
    command,
    "example:wells 'switch ~ dist100 + arsenic' --save wells.json",
    "example:nes92 'rvote ~ income' --prior 'normal(0, 1)'",
    "example:birthwt 'low ~ lwt + race' --method mle --odds-ratios",
    "example:birthwt 'low ~ lwt' --by race --where 'age >= 18'",
    "example:contraception 'use ~ urban + (1 | district)'",
  );
  command.action((data: string, formula: string, flags: FitFlags) =>
    (flags.by === undefined ? fitOne : fitEach)(data, formula, flags),
  );
}
