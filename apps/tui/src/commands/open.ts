import { summary } from '@expit/core';
import { loadExample } from '@expit/core/examples';
import { comparisonReport, fitReport, note, type Report } from '@expit/report';
import type { Flags } from '../cli/flags.ts';
import { printReport } from '../cli/print.ts';
import { runJob } from '../cli/work.ts';
import { describeData } from './describe.ts';

async function printWells(): Promise<void> {
  const { table, formulas, title, credit } = await loadExample('wells');
  const reports: Report[] = [[note('credit', `${title} (example:wells). Data: ${credit}.`)]];
  const fits = [];
  for (const formula of formulas) {
    const model = await runJob('fit', formula, table);
    fits.push(model);
    reports.push(fitReport(summary(model), { effects: await runJob('effects', model) }));
  }
  reports.push(comparisonReport(await runJob('compare', fits)));
  printReport([...reports.flat(), note('help', 'For your own data, see expit --help.')]);
}

/** `expit` and `expit DATA`, away from a terminal. */
export function open(data: string | undefined, flags: Flags): Promise<void> {
  return data === undefined ? printWells() : describeData(data, flags);
}
