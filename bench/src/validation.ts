// Validating and comparing models: the bootstrap against R, the measures as rows grow, and a comparison of a large file.
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { check, fit, toTable, writeCsv } from '@expit/core';
import type { Timing } from './measure.ts';
import { inBench, onOneCore, program, runExpit } from './peers.ts';
import { type Columns, Synthetic } from './synthetic.ts';
import { duration, medianSeconds, rounded, startTable, timed } from './timing.ts';

function rowsOf(random: Synthetic, rows: number, width: number): Columns {
  const predictors = random.predictors(rows, width);
  const slopes = Array.from({ length: width }, (_, j) => (j % 2 ? -1 : 1) / (j + 2));
  return { y: random.outcomes(predictors, [-0.5, ...slopes]), ...predictors };
}

/** Rows are written this many at a time. */
const PIECE = 50_000;

/** Runs `use` on a CSV file of random rows, with four decimals. */
function withFile(seed: number, rows: number, width: number, use: (path: string) => void): void {
  const folder = mkdtempSync(join(tmpdir(), 'expit-bench-'));
  const [path, random] = [join(folder, 'rows.csv'), new Synthetic(seed)];
  try {
    for (let start = 0; start < rows; start += PIECE) {
      const columns = Object.entries(rowsOf(random, Math.min(PIECE, rows - start), width));
      const short = columns.map(([name, values]) => [name, values.map((value) => Math.round(1e4 * value) / 1e4)]);
      const text = writeCsv(toTable(Object.fromEntries(short)));
      if (start === 0) writeFileSync(path, text);
      else appendFileSync(path, text.slice(text.indexOf('\n') + 1));
    }
    use(path);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function benchValidation(seed: number): void {
  withFile(seed, 3000, 10, (path) => {
    const peers = onOneCore(program('r', 'Rscript'), inBench('peers/bootstrap.R'), path).split(' ').map(Number);
    const [first, warm] = ['firstBootstrap', 'bootstrap'].map((task) => runExpit<Timing>(task, path).seconds);
    const printRow = startTable('200 bootstrap refits of 3,000 x 10, on one core', [
      'Loop in R',
      'R',
      'expit, first call',
      'Ratio',
      'expit, warm',
      'Ratio',
    ]);
    for (const [k, name] of ['glm.fit and the same measures', 'glm.fit alone'].entries()) {
      printRow(
        name,
        duration(peers[k]),
        ...[first, warm].flatMap((ours) => [duration(ours), rounded(peers[k] / ours)]),
      );
    }
  });
  const printRow = startTable('Every measure of a check, by maximum likelihood on 5 predictors', [
    'Rows',
    'Time',
    'Per row',
  ]);
  for (const rows of [10_000, 100_000, 1_000_000]) {
    const model = fit('y ~ .', rowsOf(new Synthetic(seed), rows, 5), { method: 'mle', interval: 'wald' });
    const seconds = medianSeconds(() => check(model, { threshold: [0.2, 0.5] }));
    printRow(rows.toLocaleString('en-US'), duration(seconds), `${rounded((1e9 * seconds) / rows)} ns`);
  }
}

export function benchLargeComparison(seed: number): void {
  withFile(seed, 1_000_000, 20, (path) => {
    const whole = (...args: string[]): number => timed(() => onOneCore(process.execPath, ...args)).seconds;
    const fitting = whole(inBench('dist/measure.js'), 'twoPosteriors', path, '{}');
    const comparing = whole(inBench('../apps/tui/dist/expit.js'), 'compare', path, 'y ~ . - x1', 'y ~ .');
    const printRow = startTable('Two models of a CSV file of 1,000,000 x 20, whole processes on one core', [
      'Reading and fitting',
      'expit compare',
      'Ratio',
    ]);
    printRow(duration(fitting), duration(comparing), rounded(comparing / fitting));
  });
}
