// The workbench's own jobs. They run on the pool's threads, because each can take longer than a key may wait.
import {
  type Description,
  describe,
  type Fit,
  inspectDraws,
  type Loo,
  predict,
  predictorSummaries,
  saveModel,
  type Table,
  type WholeAnalysis,
} from '@expit/core';
import { drawsTable, filterRows, predictionsTable } from '@expit/core/internal';
import {
  type FigureFormat,
  type Plot,
  type PlotName,
  plotEntries,
  type Report,
  type ReportFormat,
  type TableFormat,
} from '@expit/report';
import type { ReportSource } from '@expit/report/files';
import { type Dataset, fileDataset, type Reading, type Summarised, withSummary } from '@expit/view/jobs';
import { exampleNamed, openData } from '../files/open-data.ts';
import type { Content } from '../files/write-file.ts';

export type Output = 'model' | 'draws' | 'predictions';

const keptRows = (table: Table, where?: string): Table => (where ? filterRows(table, where) : table);

async function open(source: string, reading: Reading): Promise<Dataset> {
  const name = exampleNamed(source);
  const dataset = fileDataset(source, await openData(source, reading), reading);
  if (name === null) return dataset;
  const { table: _undeclared, ...example } = await (await import('@expit/core/examples')).loadExample(name);
  return { ...dataset, example };
}

function summarise(fit: Fit): Summarised {
  // Like a saved model, it keeps its predictors' ranges, so that Predict need not go through the rows.
  const withRanges = { ...fit, summaries: predictorSummaries(fit) };
  return withSummary(withRanges);
}

/** A model's text, or a table, which as CSV may be too long for one string. */
function output(output: Output, fit: Fit, table: Table): string | Table {
  if (output === 'model') return saveModel(fit);
  if (output === 'draws') return drawsTable(fit);
  const rows = keptRows(table, fit.options.where);
  return predictionsTable(predict(fit, rows), rows);
}

/** A score has values for every row, and its plots for only a few thousand. */
function looPlots(loo: Loo): Partial<Record<PlotName, Plot>> {
  const drawn = plotEntries().filter(
    ({ name, from }) => from === 'loo' && (name !== 'pareto' || loo.threshold !== null),
  );
  return Object.fromEntries(drawn.map(({ name, draw }) => [name, draw(loo)]));
}

async function reportFile(analysis: WholeAnalysis, source: ReportSource, format: ReportFormat): Promise<Content> {
  const files = await import('@expit/report/files');
  return files.reportFile(files.analysisReport(analysis, source), format);
}

export const workbenchJobs = {
  open,
  describeRows: (table: Table, where: string): Description => describe(keptRows(table, where)),
  summarise,
  looPlots,
  inspectDraws,
  output,
  reportFile,
  plotFile: async (plot: Plot, format: FigureFormat) => (await import('@expit/report/files')).plotFile(plot, format),
  tableFile: async (tables: Report, format: TableFormat) =>
    (await import('@expit/report/files')).tableFile(tables, format),
};
