// Every feature through the library, the command and the API, on a small and a large table.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { startNode } from '@expit/api/harness';
import * as expit from '@expit/core';
import { call } from './api-client.ts';
import { inBench } from './peers.ts';
import { SURVEY_FORMULA as formula, SURVEY_SIZES, survey } from './survey.ts';
import { duration, startTable, timed } from './timing.ts';

interface Inputs {
  readonly csv: string;
  readonly table: expit.Table;
  readonly model: expit.Fit;
}

interface Feature {
  readonly library: (inputs: Inputs) => unknown;
  /** Arguments of the command, which runs beside data.csv and model.json. */
  readonly command: readonly string[];
  /** The route, and what its body has besides the data. */
  readonly api?: readonly [string, object];
}

const formulas = ['y ~ x1 + x2', formula];
const withGroups = `${formula} + (1 | clinic)`;
const MLE = { method: 'mle' } as const;
const onData = (name: string, ...flags: string[]): string[] => [name, 'data.csv', formula, ...flags];

const features: Readonly<Record<string, Feature>> = {
  'Read and describe': { library: ({ csv }) => expit.describe(expit.readCsv(csv)), command: ['describe', 'data.csv'] },
  Posterior: {
    library: ({ table }) => expit.summary(expit.fit(formula, table)),
    command: onData('fit'),
    api: ['fit', { formula }],
  },
  'MLE, profile limits': {
    library: ({ table }) => expit.summary(expit.fit(formula, table, { method: 'mle' })),
    command: onData('fit', '--method', 'mle'),
    api: ['fit', { formula, method: 'mle' }],
  },
  'Four groups': {
    library: ({ table }) => expit.fitGroups('y ~ x1 + x2', table, { by: 'region' }),
    command: ['fit', 'data.csv', 'y ~ x1 + x2', '--by', 'region'],
    api: ['fit', { formula: 'y ~ x1 + x2', by: 'region' }],
  },
  LOO: { library: ({ model }) => expit.loo(model), command: onData('loo'), api: ['loo', { formula }] },
  'Ten folds': {
    library: ({ model }) => expit.loo(model, { folds: 10 }),
    command: onData('loo', '--folds', '10'),
    api: ['loo', { formula, folds: 10 }],
  },
  'Compare two': {
    library: ({ table }) => expit.compareFormulas(formulas, table),
    command: ['compare', 'data.csv', ...formulas],
    api: ['compare', { formulas }],
  },
  'Predict every row': {
    library: ({ model, table }) => expit.predict(model, table),
    command: ['predict', 'model.json', 'data.csv'],
    api: ['predict', { formula }],
  },
  Effects: { library: ({ model }) => expit.effects(model), command: onData('effects'), api: ['effects', { formula }] },
  Check: { library: ({ model }) => expit.check(model), command: onData('check'), api: ['check', { formula }] },
  'Bootstrap of 200, MLE': {
    library: ({ table }) => expit.check(expit.fit(formula, table, MLE), { bootstrap: 200 }),
    command: onData('check', '--method', 'mle', '--bootstrap', '200'),
    api: ['check', { formula, ...MLE, bootstrap: 200 }],
  },
  'Table, MLE': {
    library: ({ table }) => expit.table(expit.fit(formula, table, MLE)),
    command: onData('table', '--method', 'mle'),
    api: ['table', { formula, ...MLE }],
  },
  'Anova with clusters': {
    library: ({ table }) => expit.anova(expit.fit(formula, table, { cluster: 'site' })),
    command: onData('anova', '--cluster', 'site'),
    api: ['anova', { formula, cluster: 'site' }],
  },
  'Posterior, 200 groups': {
    library: ({ table }) => expit.summary(expit.fit(withGroups, table)),
    command: ['fit', 'data.csv', withGroups],
    api: ['fit', { formula: withGroups }],
  },
  'MLE, 200 groups': {
    library: ({ table }) => expit.summary(expit.fit(withGroups, table, MLE)),
    command: ['fit', 'data.csv', withGroups, '--method', 'mle'],
    api: ['fit', { formula: withGroups, ...MLE }],
  },
  'Prior predictive': {
    library: ({ table }) => expit.priorPredictive(formula, table),
    command: ['simulate', 'prior', 'data.csv', formula],
    api: ['simulate', { formula }],
  },
  'Save and load': {
    library: ({ model }) => expit.loadModel(expit.saveModel(model)),
    command: onData('fit', '--save', 'again.json'),
  },
};

const roomyLimits = { bodyBytes: 1e8, work: 1e12, rows: 1e6, tableCells: 1e7, designCells: 1e7 };

async function timeApi(url: string, { api }: Feature, data: string): Promise<string> {
  if (!api) return '';
  // Lets this thread learn that the server has closed its idle connection.
  await setTimeout(50);
  const { status, seconds, text } = await call(`${url}/v1/${api[0]}`, Buffer.from(JSON.stringify({ ...api[1], data })));
  if (status !== 200) throw new Error(text());
  return duration(seconds);
}

export async function benchFeatures(seed: number): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'expit-bench-'));
  const server = await startNode({ EXPIT_LIMITS: JSON.stringify(roomyLimits) });
  const cells = new Map(Object.keys(features).map((name): [string, string[]] => [name, []]));
  try {
    // The first pass only warms the library and the server up.
    for (const [pass, rows] of [SURVEY_SIZES[0], ...SURVEY_SIZES].entries()) {
      const csv = expit.writeCsv(expit.toTable(survey(rows, seed)));
      const table = expit.readCsv(csv);
      const inputs = { csv, table, model: expit.fit(formula, table) };
      writeFileSync(join(scratch, 'data.csv'), csv);
      writeFileSync(join(scratch, 'model.json'), expit.saveModel(inputs.model));
      for (const [name, feature] of Object.entries(features)) {
        const args = [inBench('../apps/tui/dist/expit.js'), ...feature.command, '--json'];
        const runs = [
          () => feature.library(inputs),
          () => execFileSync(process.execPath, args, { cwd: scratch, stdio: 'ignore' }),
        ];
        const times = [...runs.map((run) => duration(timed(run).seconds)), await timeApi(server.url, feature, csv)];
        if (pass > 0) cells.get(name)?.push(...times);
      }
    }
  } finally {
    await server.stop();
    rmSync(scratch, { recursive: true });
  }
  const headings = SURVEY_SIZES.flatMap((rows) => [`Library, ${rows.toLocaleString('en-US')} rows`, 'Command', 'API']);
  const printRow = startTable('Every feature', ['Feature', ...headings]);
  for (const [name, times] of cells) printRow(name, ...times);
}
