import {
  ExpitError,
  type Model,
  predictDifference,
  predictionGrid,
  type Scenario,
  type Table,
  writeCsv,
} from '@expit/core';
import {
  csvPieces,
  differenceOptions,
  gridOptions,
  groupingColumns,
  NEW_GROUP,
  predictDrawsOptions,
  predictionsTable,
  predictOptions,
} from '@expit/core/internal';
import { differenceReport, predictionsReport } from '@expit/report';
import type { Command } from 'commander';
import {
  addCsvFlags,
  addExamples,
  addFlags,
  addJsonFlag,
  type CsvFlags,
  DATA_HELP,
  optionsFrom,
  refuseTogether,
} from '../cli/flags.ts';
import { printJson, printReport, printResult, printWarnings, sendCsv } from '../cli/print.ts';
import { addReadingFlags } from '../cli/reading-flags.ts';
import { parseScenario, type TypedValues } from '../cli/scenario.ts';
import { readTable, runJob } from '../cli/work.ts';
import { readModel } from '../files/read-model.ts';
import { checkOutputs } from '../files/write-file.ts';

interface PredictFlags extends CsvFlags {
  readonly row?: readonly TypedValues[];
  readonly at?: TypedValues;
  readonly from?: Scenario;
  readonly to?: Scenario;
  readonly bare?: boolean;
}

const AVERAGING = ['average', 'weights', 'within', 'where'];
const TYPED = ['row', 'at', 'vary', 'points', 'from', 'to'];

function typedRows(model: Model, flags: PredictFlags): Scenario[] {
  const grid = optionsFrom(flags, gridOptions);
  const rows = (flags.row ?? [{}]).flatMap((row) => predictionGrid(model, { ...grid, at: { ...flags.at, ...row } }));
  const named = groupingColumns(model.encoding).filter((name) => rows.some((row) => Object.hasOwn(row, name)));
  return rows.map((row) => ({ ...Object.fromEntries(named.map((name) => [name, NEW_GROUP])), ...row }));
}

function printDifference(model: Model, flags: PredictFlags): void {
  if (Object.values(flags.at ?? {}).some(Array.isArray)) {
    throw new ExpitError('invalid-option', 'With --from and --to, give each predictor in --at one value.');
  }
  const [from, to] = [flags.from, flags.to].map((scenario) => ({ ...(flags.at as Scenario), ...scenario }));
  printResult(predictDifference(model, from, to, optionsFrom(flags, differenceOptions)), differenceReport, flags.json);
}

/** The columns of a table that a model reads. */
function predictorsIn(table: Table, { encoding }: Model): Table {
  const names = new Set(
    [...encoding.predictors.map(({ name }) => name), ...groupingColumns(encoding)].map((name) => name.toLowerCase()),
  );
  return { ...table, columns: table.columns.filter(({ name }) => names.has(name.toLowerCase())) };
}

async function printDraws(model: Model, rows: Table | Scenario[], flags: PredictFlags): Promise<void> {
  const result = await runJob('predictDraws', model, rows, optionsFrom(flags, predictDrawsOptions));
  if (flags.json) return printJson(result);
  printWarnings(result.warnings);
  const length = result.draws.find(Boolean)?.length ?? 1;
  const columns = result.draws.map((draws, i) => [`row[${i + 1}]`, draws ?? new Array(length).fill(null)]);
  return sendCsv(writeCsv(Object.fromEntries(columns)), flags.output);
}

async function predict(path: string, data: string | undefined, flags: PredictFlags): Promise<void> {
  const options = optionsFrom(flags, predictOptions);
  const typed = TYPED.find((name) => flags[name] !== undefined);
  if (data !== undefined && typed) throw new ExpitError('invalid-option', `Give either DATA or --${typed}, not both.`);
  await checkOutputs([flags.output], [path, data]);
  const model = await readModel(path);
  if (flags.from || flags.to) return printDifference(model, flags);
  const rows = data === undefined ? typedRows(model, flags) : await readTable(data, flags);
  if (flags.draws !== undefined) return printDraws(model, rows, flags);
  const result = await runJob('predict', model, rows, options);
  if (flags.json) return printJson(Array.isArray(rows) ? { ...result, rows } : result);
  if (!flags.csv && flags.output === undefined) {
    return printReport(
      predictionsReport(result, flags.bare ? [] : Array.isArray(rows) ? rows : predictorsIn(rows, model)),
    );
  }
  printWarnings(result.warnings);
  return sendCsv(csvPieces(predictionsTable(result, flags.bare ? undefined : rows)), flags.output);
}

export function define(command: Command): void {
  command
    .argument('<MODEL>', 'A model saved by expit fit --save')
    .argument('[DATA]', `The rows to predict for. ${DATA_HELP}`);
  addReadingFlags(addCsvFlags(addJsonFlag(command))).option('--bare', 'Write the predictions without the data');
  addFlags(command, 'Predictions', predictOptions);
  addFlags(command, 'Draws as CSV, in place of intervals', predictDrawsOptions);
  command
    .optionsGroup('Rows, in place of DATA:')
    .option('--row <values>', "One row, as 'dist100=1, arsenic=2'; repeatable", (text, earlier: TypedValues[] = []) => [
      ...earlier,
      parseScenario(text),
    ]);
  addFlags(command, 'Rows, in place of DATA', gridOptions);
  command
    .optionsGroup('The difference between two scenarios:')
    .option('--from <values>', "The first, as 'arsenic=1'; the rest are typical", parseScenario)
    .option('--to <values>', 'The second', parseScenario);
  for (const end of ['from', 'to'])
    refuseTogether(command, end, 'row', 'vary', 'csv', 'output', 'scale', 'draws', ...AVERAGING);
  refuseTogether(command, 'draws', ...AVERAGING);
  addExamples(
    command,
    'wells.json new-wells.csv --output predicted.csv',
    "wells.json --row 'dist100=0, arsenic=1'\n--row 'dist100=1, arsenic=2'",
    'wells.json --vary dist100 --points 5 --at arsenic=1,2',
    'wells.json example:wells --average --within assoc',
    'wells.json --from arsenic=1 --to arsenic=2',
  );
  command.action(predict);
}
