// A whole analysis as one document, to be handed in.

import { type AnalyseOptions, analyse, type Comparison, type Data, type WholeAnalysis } from '@expit/core';
import type { ReadOptions } from '@expit/core/read';
import manifest from '#manifest' with { type: 'json' };
import { type Block, facts, heading, note, omitBlocks, type Report, sentence, type Verdict } from '../document.ts';
import { comparisonPlot } from '../plots/estimates.ts';
import { shellCommand } from '../reproduce.ts';
import { eventName, warningVerdicts } from '../results/common.ts';
import { comparisonReport } from '../results/comparison.ts';
import { designFacts } from '../results/design.ts';
import { fitFacts, methodText } from '../results/fit-facts.ts';
import { methodsParagraphs } from './methods.ts';
import { modelSections, modelVerdicts } from './model.ts';
import { captioned, found, orReason, section, withCaption } from './parts.ts';
import { referencesIn } from './references.ts';
import { rowBlocks } from './rows.ts';

/** What a report needs beyond the results: its title, and how a command would read the same data. */
export interface ReportSource {
  readonly title?: string;
  /** A file's name, or `example:wells`. */
  readonly data?: string;
  readonly reading?: Pick<ReadOptions, 'sheet' | 'encoding'>;
  /** The file that the command writes. */
  readonly output?: string;
  readonly shell?: Parameters<typeof shellCommand>[3];
}

const modelName = (index: number): string => `Model ${index + 1}`;

function verdicts({ models, comparison }: WholeAnalysis): Verdict[] {
  if (models.length === 1) return modelVerdicts(models[0]);
  const each = models.map(modelVerdicts);
  // A comparison repeats its models' warnings, each after the model's name.
  const isNew = ({ text }: Verdict): boolean => !each.flat().some((one) => text.includes(one.text));
  return [
    ...each.flatMap((own, k) => own.map((one) => ({ ...one, text: `${modelName(k)}: ${one.text}` }))),
    ...warningVerdicts(found(comparison)?.warnings ?? []).filter(isNew),
  ];
}

function overview({ models }: WholeAnalysis, { data }: ReportSource): Block {
  const first = models[0].summary;
  const shown = [
    ...fitFacts(first).filter(({ label }) => label === 'Event'),
    ...(first.method === 'bayes' ? [] : designFacts(first, models.length === 1)),
  ];
  return facts(
    'about',
    ...(data ? [{ label: 'Data', text: data }] : []),
    ...models.map(({ summary }, k) => ({ label: models.length > 1 ? modelName(k) : 'Model', text: summary.formula })),
    ...shown,
    { label: 'Method', text: methodText(first) },
  );
}

function comparisonBlocks(comparison: Comparison): Block[] {
  const blocks = omitBlocks(comparisonReport(comparison), 'title', 'verdict', 'about');
  return [
    ...withCaption(blocks, 'The models, best first'),
    ...(comparison.criterion === 'elpd'
      ? [captioned('comparison', 'Distance from the best model', comparisonPlot(comparison))]
      : []),
  ];
}

function repeating({ models, options, settings }: WholeAnalysis, source: ReportSource): Block {
  const { data = 'data.csv', reading, title, output = 'report.html', shell } = source;
  const operands = [data, ...models.map(({ summary }) => summary.formula)];
  const flags = { sheet: reading?.sheet, encoding: reading?.encoding, ...options, title, output };
  return facts(
    'repeat',
    { label: 'Command', text: shellCommand('report', operands, flags, shell), isCode: true },
    { label: 'Version', text: `expit ${manifest.version}` },
    { label: 'Seed', text: String(settings.seed) },
  );
}

/**
 * The report of an analysis: its verdict, rows, estimates, effects, checks, methods and the command that repeats it.
 * @example
 * analysisReport(await pool.run('analyse', [formulas, wells]), { data: 'wells.csv' });
 */
export function analysisReport(analysis: WholeAnalysis, source: ReportSource = {}): Report {
  const { models, comparison } = analysis;
  const methods = methodsParagraphs(analysis, manifest.version);
  const references = referencesIn(methods.join(' ')).map((text) => note('reference', text));
  return [
    heading(source.title || `The probability of ${eventName(models[0].summary)}`),
    ...verdicts(analysis),
    overview(analysis, source),
    ...section('Rows', rowBlocks(analysis)),
    ...section('Comparison', comparison ? orReason(comparison, 'comparison', comparisonBlocks) : []),
    ...models.flatMap((model, k) => modelSections(model, models.length > 1 ? modelName(k) : undefined)),
    ...section(
      'Methods',
      methods.map((text) => sentence('method', text)),
    ),
    ...section('References', references),
    ...section('To repeat this analysis', [repeating(analysis, source)]),
  ];
}

/**
 * Fits one or several formulas, and gives their report. This is `expit report`.
 * @example
 * reportHtml(report('switch ~ dist100 + arsenic', wells, { title: 'Switching wells', data: 'wells.csv' }));
 */
export function report(
  formulas: string | readonly string[],
  table: Data,
  { title, data, reading, output, shell, ...options }: AnalyseOptions & ReportSource = {},
): Report {
  return analysisReport(analyse(formulas, table, options), { title, data, reading, output, shell });
}
