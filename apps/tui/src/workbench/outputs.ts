// What can be saved.
import { csvPieces } from '@expit/core/internal';
import type { RunOptions } from '@expit/core/pool';
import { fileFormats, formatOf, type Report } from '@expit/report';
import type { Content } from '../files/write-file.ts';
import type { Subject } from './choices.ts';
import type { Output as ModelOutput } from './jobs.ts';
import type { Shown } from './view.ts';

export interface Output {
  readonly label: string;
  readonly about: string;
  /** The end of the name that is offered. */
  readonly stem: string;
  readonly extension: string;
  /** Refuses a wrong name at once, and otherwise gives the work of making that file. */
  readonly writer: (path: string) => (monitor: RunOptions) => Promise<Content>;
}

const endings = (formats: readonly string[]): string => formats.map((format) => `.${format}`).join(' ');

function ofModel({ pool, current, data }: Subject, output: ModelOutput, label: string, about: string): Output {
  async function write(monitor: RunOptions): Promise<Content> {
    const made = await pool.runOwn('output', [output, current.fit, data.table], monitor);
    return typeof made === 'string' ? made : csvPieces(made);
  }
  const extension = output === 'model' ? 'json' : 'csv';
  return { label, about, stem: output, extension, writer: () => write };
}

function ofScreen({ pool }: Subject, shown: Shown): Output[] {
  const stem = shown.name.toLowerCase().replaceAll(' ', '-');
  const report: Report = 'plot' in shown ? [{ caption: shown.plot.title, ...shown.plot.table }] : shown.report;
  const tables: Output = {
    label: 'Tables',
    about: `Of what is on screen: ${endings(fileFormats.table)}`,
    stem,
    extension: 'docx',
    writer(path) {
      const format = formatOf(path, fileFormats.table);
      return (monitor) => pool.runOwn('tableFile', [report, format], monitor);
    },
  };
  if (!('plot' in shown)) return [tables];
  const figure: Output = {
    label: 'Figure',
    about: `The plot on screen: ${endings(fileFormats.figure)}`,
    stem,
    extension: 'png',
    writer(path) {
      const format = formatOf(path, fileFormats.figure);
      return (monitor) => pool.runOwn('plotFile', [shown.plot, format], monitor);
    },
  };
  return [tables, figure];
}

export function outputsOf(subject: Subject, shown: Shown | undefined): Output[] {
  const draws = ofModel(subject, 'draws', 'Draws', 'CSV: the posterior draws of each coefficient');
  return [
    ofModel(subject, 'model', 'Model', 'JSON, for expit predict and loadModel'),
    ofModel(subject, 'predictions', 'Predictions', 'CSV: each data row, its probability and interval'),
    ...(subject.current.fit.method === 'bayes' ? [draws] : []),
    ...(shown ? ofScreen(subject, shown) : []),
  ];
}
