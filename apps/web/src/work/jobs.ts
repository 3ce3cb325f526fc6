// What the page sends to a worker besides the pool's own jobs, since a large table or a wide model would stall it.
import {
  type Description,
  declareMissing,
  describe,
  type FitOptions,
  inspectDraws,
  type Model,
  summary,
  type Table,
} from '@expit/core';
import { type Dataset, fileDataset, type Reading, withSummary } from '@expit/view/jobs';

async function read(file: File, reading: Reading): Promise<Dataset> {
  const { readData } = await import('@expit/core/read');
  return fileDataset(file.name, await readData(file, { ...reading, name: file.name }), reading);
}

const describeWithout = (table: Table, missing: FitOptions['missing']): Description =>
  describe(declareMissing(table, missing));

const write = async (writer: 'saveModel' | 'drawsCsv', model: Model): Promise<string> =>
  (await import('./saving.ts'))[writer](model);

export const ownJobs = { read, describeWithout, summary, withSummary, inspectDraws, write };
