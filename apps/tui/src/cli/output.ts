// Where a command's result goes: to the screen, to JSON, or its tables to a file.
import { fileFormats, formatOf, type Report } from '@expit/report';
import { type Command, Option } from 'commander';
import { checkOutputs, writeWhole } from '../files/write-file.ts';
import type { CsvFlags } from './flags.ts';
import { printDoubts, printResult } from './print.ts';

export const addOutputFlag = (command: Command): Command =>
  command.addOption(
    new Option('--output <file>', 'Save the tables as .csv, .md, .html, .tex or .docx').conflicts('json'),
  );

export type ResultSender = <Result>(result: Result, report: (result: Result) => Report) => Promise<void>;

/** Call it before any work, so that a wrong `--output` fails at once. `inputs` are the files that the command reads. */
export async function resultSender(
  { output, json }: CsvFlags,
  inputs: readonly (string | undefined)[],
): Promise<ResultSender> {
  if (output === undefined) return async (result, report) => printResult(result, report, json);
  const format = formatOf(output, fileFormats.table);
  await checkOutputs([output], inputs);
  return async (result, report) => {
    const blocks = report(result);
    printDoubts(blocks);
    const { tableFile } = await import('@expit/report/files');
    await writeWhole(output, await tableFile(blocks, format));
  };
}
