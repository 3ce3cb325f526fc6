// The workbench's own jobs. They run on the pool's threads, because each can take longer than a key may wait.
import {
  type Description,
  describe,
  type Fit,
  inspectDraws,
  predict,
  predictorSummaries,
  type Summary,
  saveModel,
  summary,
  type Table,
} from '@expit/core';
import { drawsTable, filterRows, predictionsTable } from '@expit/core/internal';
import { paretoPlot } from '@expit/report';
import { openData } from '../files/open-data.ts';

export interface Dataset {
  /** As a command would name it. */
  readonly source: string;
  readonly sheet?: string;
  readonly table: Table;
  readonly description: Description;
  /** For an example: its title and credit, and formulas to try. */
  readonly about: string | null;
  readonly formulas: readonly string[];
}

export type Output = 'model' | 'draws' | 'predictions';

const keptRows = (table: Table, where?: string): Table => (where ? filterRows(table, where) : table);

async function open(source: string, sheet?: string): Promise<Dataset> {
  const table = await openData(source, { sheet });
  const name = /^example:(.*)/.exec(source)?.[1];
  const example = name ? await (await import('@expit/core/examples')).loadExample(name) : null;
  const about = example && `${example.title}. ${example.credit}.`;
  return { source, sheet, table, description: describe(table), about, formulas: example?.formulas ?? [] };
}

function summarise(fit: Fit): { fit: Fit; summary: Summary } {
  // Like a saved model, it keeps its predictors' ranges, so that Predict need not go through the rows.
  const withRanges = { ...fit, summaries: predictorSummaries(fit) };
  return { fit: withRanges, summary: summary(fit) };
}

/** A model's text, or a table, which as CSV may be too long for one string. */
function output(output: Output, fit: Fit, table: Table): string | Table {
  if (output === 'model') return saveModel(fit);
  if (output === 'draws') return drawsTable(fit);
  const rows = keptRows(table, fit.options.where);
  return predictionsTable(predict(fit, rows), rows);
}

export const workbenchJobs = {
  open,
  describeRows: (table: Table, where: string): Description => describe(keptRows(table, where)),
  summarise,
  paretoPlot,
  inspectDraws,
  output,
};
