import { analyseOptions, fitOptions } from '@expit/core/internal';
import { fileFormats, formatOf } from '@expit/report';
import { analysisReport, reportFile } from '@expit/report/files';
import type { Command } from 'commander';
import { addExamples, addFlags, addFormulasArguments, type Flags, optionsFrom } from '../cli/flags.ts';
import { printDoubts } from '../cli/print.ts';
import { readTable, runJob } from '../cli/work.ts';
import { checkOutputs, writeWhole } from '../files/write-file.ts';

interface ReportFlags extends Flags {
  readonly output: string;
  readonly title?: string;
}

async function writeReport(data: string, formulas: string[], flags: ReportFlags): Promise<void> {
  const { output, title } = flags;
  const format = formatOf(output, fileFormats.report);
  const options = optionsFrom(flags, analyseOptions);
  await checkOutputs([output], [data]);
  const analysis = await runJob('analyse', formulas, await readTable(data, flags), options);
  const shell = process.platform === 'win32' ? 'powershell' : 'posix';
  const blocks = analysisReport(analysis, { title, data, reading: flags, output, shell });
  printDoubts(blocks);
  await writeWhole(output, await reportFile(blocks, format));
}

export function define(command: Command): void {
  addFormulasArguments(command)
    .requiredOption('--output <file>', 'The report, as .html or .docx')
    .option('--title <text>', "In place of the report's title");
  addFlags(command, 'Model', fitOptions);
  addFlags(command, 'Model', analyseOptions.pick({ reference: true }));
  addFlags(command, 'Validation', analyseOptions);
  addExamples(
    command,
    "example:wells 'switch ~ dist100 + arsenic' --output wells.html",
    "example:birthwt 'low ~ lwt + smoke' 'low ~ lwt + smoke + race'\n--method mle --bootstrap 200 --output birthwt.docx",
  );
  command.action(writeReport);
}
