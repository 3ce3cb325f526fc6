import { ExpitError } from '@expit/core';
import { inspectOptions } from '@expit/core/internal';
import {
  fileFormats,
  formatOf,
  type Plot,
  type PlotEntry,
  type PlotName,
  plotCatalogue,
  plotEntries,
  tableCsv,
} from '@expit/report';
import { type Command, Option } from 'commander';
import { addExamples, addFlags, addJsonFlag, type CsvFlags, refuseTogether } from '../cli/flags.ts';
import { printJson, printLines, printReport, sendCsv, widthOf } from '../cli/print.ts';
import { checkOutputs, writeWhole } from '../files/write-file.ts';
import { layoutPlot } from '../layout/plot/plot.ts';
import { modelSources } from './plots/model-sources.ts';
import type { Sources } from './plots/source.ts';
import { teachingSources } from './plots/teaching-sources.ts';

interface PlotFlags extends CsvFlags {
  readonly table?: boolean;
  readonly title?: string;
  readonly note?: string;
  readonly width?: string;
  readonly height?: string;
  readonly heldOut?: string;
  readonly model?: string;
  readonly coefficient?: string;
}

export const sources: Sources = { ...modelSources, ...teachingSources };

const LEAST_CHARACTERS = { width: 30, height: 10 };
const MOST_CHARACTERS = 500;

const refuse = (message: string): never => {
  throw new ExpitError('invalid-option', message);
};

function characters(flags: PlotFlags, side: 'width' | 'height'): number | undefined {
  if (flags[side] === undefined) return undefined;
  const [size, least] = [Number(flags[side]), LEAST_CHARACTERS[side]];
  if (Number.isInteger(size) && size >= least && size <= MOST_CHARACTERS) return size;
  return refuse(`In a terminal, --${side} is a whole number from ${least} to ${MOST_CHARACTERS}.`);
}

/** Checks the flags for where the plot goes, so that a wrong call fails before any work. */
async function destinationOf(flags: PlotFlags): Promise<(plot: Plot) => void | Promise<void>> {
  const { output } = flags;
  if (flags.json) return printJson;
  if (flags.csv) return (plot) => sendCsv(tableCsv(plot.table), output);
  if (output === undefined) {
    const room = { width: characters(flags, 'width') ?? widthOf(), height: characters(flags, 'height') };
    return (plot) => (flags.table ? printReport([plot.table]) : printLines(layoutPlot(plot, room)));
  }
  const format = formatOf(output, [...(flags.table ? [] : fileFormats.figure), ...fileFormats.table]);
  const { figureSize, plotFile, tableFile } = await import('@expit/report/files');
  if (format !== 'svg' && format !== 'png') {
    return async ({ table, title }) => writeWhole(output, await tableFile({ caption: title, ...table }, format));
  }
  const size = figureSize(flags);
  return async (plot) => writeWhole(output, await plotFile(plot, format, size));
}

/** `plot coefficients` takes the flags with which `fit` shows groups or odds ratios. */
function entryFor(name: PlotName, flags: PlotFlags): PlotEntry {
  const isOdds = name === 'odds-ratios' || flags.oddsRatios;
  if (isOdds && (flags.link ?? 'logit') !== 'logit')
    refuse('Only the logit link has odds ratios. Use expit plot effects.');
  if (name !== 'coefficients') return plotCatalogue[name];
  if (flags.by !== undefined) return plotCatalogue.groups;
  if (flags.coefficient !== undefined) refuse('--coefficient goes with --by.');
  return plotCatalogue[isOdds ? 'odds-ratios' : name];
}

async function show(name: PlotName, operands: readonly string[], flags: PlotFlags): Promise<void> {
  const entry = entryFor(name, flags);
  const send = await destinationOf(flags);
  await checkOutputs([flags.output], [operands[0], flags.heldOut, flags.model]);
  const plot = entry.draw(await sources[entry.from].compute(operands, flags), flags.coefficient);
  await send({ ...plot, title: flags.title ?? plot.title, note: flags.note ?? plot.note });
}

function definePlot(command: Command, name: PlotName): void {
  const source = sources[plotCatalogue[name].from];
  addJsonFlag(command)
    .addOption(new Option('--csv', 'Print its table as CSV, unrounded').conflicts('json'))
    .addOption(
      new Option(
        '--output <file>',
        'Save it as .svg or .png, or its table as .csv, .md, .html, .tex or .docx',
      ).conflicts('json'),
    )
    .option('--table', 'Print the table behind the plot')
    .option('--title <text>', "In place of the plot's title")
    .option('--note <text>', 'In place of the note under it')
    .option('--width <size>', 'In characters; for a file, as 6in, 15cm, 150mm or 600px')
    .option('--height <size>', 'In lines; for a file, as the width');
  refuseTogether(command, 'table', 'json', 'csv');
  if (name === 'coefficients') {
    command.option('--odds-ratios', 'Show odds ratios').option('--by <column>', 'Fit each group of rows apart');
    refuseTogether(command, 'by', 'oddsRatios');
  }
  if (name === 'coefficients' || name === 'groups')
    addFlags(command, 'Plot', inspectOptions.pick({ coefficient: true }));
  source.define(command);
  addExamples(command, source.example);
  command.action(() => show(name, command.args, command.opts()));
}

export function define(command: Command, args: readonly string[]): void {
  for (const { name, summary } of plotEntries()) {
    const subcommand = command.command(name).description(summary);
    if (args.includes(name)) definePlot(subcommand, name);
  }
  addExamples(
    command,
    "curve example:nes92 'rvote ~ income'",
    "odds-ratios example:birthwt 'low ~ lwt + race'\n--output forest.png",
    "groups example:birthwt 'low ~ lwt' --by race",
    'loss --steepness 7',
    'curve --help',
  );
}
