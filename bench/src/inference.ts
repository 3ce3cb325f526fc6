// Designs and tests of terms against R, and Firth's profile limits beside another build of expit.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Data, toTable, writeCsv } from '@expit/core';
import type { Call, CallTimes } from './inference-measure.ts';
import { inBench, jsonLines, onOneCore, program } from './peers.ts';
import { SURVEY_FORMULA, survey } from './survey.ts';
import { Synthetic } from './synthetic.ts';
import { duration, rounded, startTable } from './timing.ts';

const ROWS = 100_000;
const WIDTH = 20;

function withCsv(data: Data, use: (path: string) => void): void {
  const folder = mkdtempSync(join(tmpdir(), 'expit-bench-'));
  try {
    writeFileSync(join(folder, 'rows.csv'), writeCsv(toTable(data)));
    use(join(folder, 'rows.csv'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function measure(path: string, call: Call, build = '@expit/core'): CallTimes {
  const script = inBench('dist/inference-measure.js');
  return jsonLines<CallTimes>(onOneCore(process.execPath, script, build, path, JSON.stringify(call)))[0];
}

/** 50 strata of 40 clusters, with log-normal weights. */
function sample(seed: number): Data {
  const random = new Synthetic(seed);
  const predictors = random.predictors(ROWS, WIDTH);
  const slopes = Array.from({ length: WIDTH }, (_, j) => (j % 2 ? -1 : 1) / (j + 2));
  const y = random.outcomes(predictors, [-0.5, ...slopes]);
  const psu = y.map(() => Math.floor(2000 * random.uniform()));
  return { y, ...predictors, w: y.map(() => Math.exp(random.normal() / 2)), psu, stratum: psu.map((one) => one % 50) };
}

export function benchDesigns(seed: number): void {
  const formula = `y ~ ${Array.from({ length: WIDTH }, (_, j) => `x${j + 1}`).join(' + ')}`;
  const calls: Record<string, Call> = {
    svyglm: { formula, options: { samplingWeights: 'w', cluster: 'psu', strata: 'stratum' } },
    drop1: { formula, options: { method: 'mle', interval: 'wald' }, analysis: 'anova' },
    crude: { formula, options: { method: 'mle', interval: 'wald' }, analysis: 'table' },
  };
  const headings = ['In R', 'Its time', 'expit, first call', 'Ratio', 'expit, warm', 'Ratio', 'Relative difference'];
  const printRow = startTable("A design's fit, anova and table of 100,000 x 20, on one core", headings);
  withCsv(sample(seed), (path) => {
    for (const [peer, call] of Object.entries(calls)) {
      const printed = onOneCore(program('r', 'Rscript'), inBench('peers/designs.R'), path, formula, peer);
      const [seconds, expected] = printed.split(' ').map(Number);
      const { first, warm, value } = measure(path, { ...call, withWarm: true });
      const cells = [first, Number(warm)].flatMap((ours) => [duration(ours), rounded(seconds / ours)]);
      printRow(peer, duration(seconds), ...cells, Math.abs(value / expected - 1).toExponential(0));
    }
  });
}

/** `against` is the root of another built checkout. */
export function benchFirthProfiles(seed: number, against?: string): void {
  const call: Call = { formula: `${SURVEY_FORMULA} + site`, options: { method: 'firth' } };
  const other = against && pathToFileURL(resolve(against, 'packages/core/dist/index.js')).href;
  const headings = ['expit', ...(other ? ['The other build', 'Ratio'] : [])];
  const printRow = startTable("Firth's profile limits with 200 levels on 100,000 rows: first call, one core", headings);
  withCsv(survey(ROWS, seed), (path) => {
    const ours = measure(path, call).first;
    const theirs = other && measure(path, call, other).first;
    printRow(duration(ours), ...(theirs ? [duration(theirs), rounded(theirs / ours)] : []));
  });
}
