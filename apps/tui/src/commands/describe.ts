import { describe } from '@expit/core';
import { filterRows, fitOptions } from '@expit/core/internal';
import { descriptionReport } from '@expit/report';
import type { Command } from 'commander';
import { addExamples, addFlags, addJsonFlag, DATA_HELP, type Flags } from '../cli/flags.ts';
import { printResult } from '../cli/print.ts';
import { addReadingFlags } from '../cli/reading-flags.ts';
import { readTable } from '../cli/work.ts';

export async function describeData(data: string, flags: Flags = {}): Promise<void> {
  const table = await readTable(data, flags);
  printResult(describe(flags.where ? filterRows(table, flags.where as string) : table), descriptionReport, flags.json);
}

export function define(command: Command): void {
  addReadingFlags(addJsonFlag(command.argument('<DATA>', DATA_HELP)));
  addFlags(command, 'Rows', fitOptions.pick({ where: true }));
  addExamples(command, 'example:birthwt', 'survey.xlsx --sheet 2');
  command.action(describeData);
}
