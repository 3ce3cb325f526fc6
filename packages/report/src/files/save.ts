// One function for each kind of thing that is saved. The writers of PNG and Word load only when they are asked for.
import { ExpitError } from '@expit/core';
import { note, type Report, type ReportTable } from '../document.ts';
import type { Plot } from '../plots/plot.ts';
import { tableCsv } from '../tables.ts';
import { type FigureOptions, figurePicture, plotSvg } from './figure.ts';
import { checkFormat, type FigureFormat, fileFormats, type ReportFormat, type TableFormat } from './formats.ts';
import { pageHtml, reportHtml } from './html.ts';
import { tableLatex } from './latex.ts';
import { tableMarkdown } from './markdown.ts';
import { numbered, withNotes } from './parts.ts';
import { stacked } from './stack.ts';

/** What `writeFile` and `Blob` both take. */
export type FileContent = string | Uint8Array<ArrayBuffer>;

const word = async (blocks: Report): Promise<FileContent> => (await import('./word/document.ts')).wordDocument(blocks);

/**
 * A plot as SVG, or as PNG at 300 dots to the inch.
 * @example
 * await plotFile(curvePlot(fittedCurve(both)), 'png', { width: '120mm' });
 */
export async function plotFile(plot: Plot, format: FigureFormat, options: FigureOptions = {}): Promise<FileContent> {
  checkFormat(format, fileFormats.figure);
  if (format === 'svg') return plotSvg(plot, options);
  return (await import('./png/png.ts')).wholePngOf(figurePicture(plot, options));
}

/**
 * A table, or all those of a report with the notes under them. CSV stacks them, with their numbers unrounded.
 * @example
 * await tableFile(fitReport(summary(both)), 'tex');
 */
export async function tableFile(source: ReportTable | Report, format: TableFormat): Promise<FileContent> {
  checkFormat(format, fileFormats.table);
  const tables = withNotes([source].flat());
  if (tables.length === 0) throw new ExpitError('unsupported', 'This result has no table to save.');
  if (format === 'csv') return tableCsv(stacked(tables.map(({ table }) => table.values ?? table)));
  if (format === 'md' || format === 'tex') {
    const write = format === 'md' ? tableMarkdown : tableLatex;
    return tables.map(({ table, notes }) => write(table, notes)).join('\n');
  }
  const blocks = tables.flatMap(({ table, notes }) => [table, ...notes.map((text) => note('note', text))]);
  return format === 'html' ? pageHtml(blocks) : word(blocks);
}

/**
 * A report as one self-contained file, with its tables and figures numbered.
 * @example
 * await reportFile(report('switch ~ dist100 + arsenic', wells), 'docx');
 */
export async function reportFile(report: Report, format: ReportFormat): Promise<FileContent> {
  checkFormat(format, fileFormats.report);
  return format === 'html' ? reportHtml(report) : word(numbered(report));
}
