// What the page sends to a worker besides the pool's own jobs, since a large table or a wide model would stall it.
import {
  type Description,
  describe,
  type Fit,
  inspectDraws,
  type Model,
  type Summary,
  summary,
  type Table,
} from '@expit/core';

async function read(file: File, sheet?: string): Promise<{ table: Table; description: Description }> {
  const { readData } = await import('@expit/core/read');
  const table = await readData(file, { name: file.name, sheet });
  return { table, description: describe(table) };
}

const withSummary = (fit: Fit): { fit: Fit; summary: Summary } => ({ fit, summary: summary(fit) });

const write = async (writer: 'saveModel' | 'drawsCsv', model: Model): Promise<string> =>
  (await import('./saving.ts'))[writer](model);

export const ownJobs = { read, summary, withSummary, inspectDraws, write };
