// What can be saved.
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { analyseOptions, applicableOptions, csvPieces, pickOptions } from '@expit/core/internal';
import type { RunOptions } from '@expit/core/pool';
import { fileFormats, formatOf, type Report } from '@expit/report';
import { comparableModels } from '@expit/view';
import type { Content } from '../files/write-file.ts';
import { chosenOptions, type Subject } from './choices.ts';
import { SHELL } from './commands.ts';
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

function reportOf(subject: Subject, formulas: readonly string[]): Output {
  const { pool, data, current } = subject;
  const options = {
    ...pickOptions(analyseOptions, chosenOptions(subject, 'check')),
    ...applicableOptions(current.draft.options),
    missing: current.fit.options.missing,
  };
  const isOne = formulas.length === 1;
  return {
    label: isOne ? 'Report' : 'Joint report',
    about: `${isOne ? 'The whole analysis' : `The same for ${formulas.length} models, compared`}: ${endings(fileFormats.report)}`,
    stem: 'report',
    extension: 'html',
    writer(path) {
      const format = formatOf(path, fileFormats.report);
      const source = { data: data.source, reading: data.reading, output: basename(path), shell: SHELL } as const;
      return async (monitor) => {
        const analysis = await pool.run('analyse', [formulas, data.table, options], monitor);
        return pool.runOwn('reportFile', [analysis, source, format], monitor);
      };
    },
  };
}

/** The models of one report have the same options. */
function reportsOf(subject: Subject): Output[] {
  const { models, current } = subject;
  const rivals = comparableModels(
    models.map(({ fit }) => fit),
    current.fit,
  );
  const alike = models.filter(({ fit }) => rivals.includes(fit) && isDeepStrictEqual(fit.options, current.fit.options));
  const lists = alike.length > 1 ? [[current], alike] : [[current]];
  return lists.map((list) =>
    reportOf(
      subject,
      list.map(({ draft }) => draft.formula),
    ),
  );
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
    ...reportsOf(subject),
    ...(shown ? ofScreen(subject, shown) : []),
  ];
}
