// The workbench on a real pseudo-terminal, which util-linux's `script` provides.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { toTable, writeCsv } from '@expit/core';
import { roundedColumns } from './api-tables.ts';
import { duration, median, medianSeconds, percentile, startTable } from './timing.ts';

const BIN = fileURLToPath(new URL('../../apps/tui/dist/expit.js', import.meta.url));
const SIZES = [
  [80, 24],
  [160, 50],
];
const [STARTS, ROWS, KEY_GAP_MS] = [5, 100_000, 20];

const chosen = (tab: string): string => `[${tab} `;

interface Terminal {
  /** Types some keys, and gives the seconds until `expected` is drawn. */
  answer(keys: string, expected: string): Promise<number>;
  quit(): Promise<unknown>;
}

function openTerminal([columns, rows]: readonly number[], data: string): Terminal {
  const line = `stty cols ${columns} rows ${rows}; exec "$NODE" "$BIN" "$DATA"`;
  const env = { ...process.env, TERM: 'xterm', SHELL: '/bin/sh', NODE: process.execPath, BIN, DATA: data };
  const child = spawn('script', ['-qec', line, '/dev/null'], { env });
  const watchers = new Set<(text: string) => void>();
  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    for (const watch of watchers) watch(text);
  });
  return {
    answer: (keys, expected) =>
      new Promise((resolve) => {
        const start = performance.now();
        let drawn = '';
        watchers.add(function watch(text: string): void {
          drawn = drawn.slice(-expected.length) + text;
          if (drawn.includes(expected) && watchers.delete(watch)) resolve((performance.now() - start) / 1000);
        });
        child.stdin.write(keys);
      }),
    quit() {
      child.stdin.write('\x03');
      return once(child, 'exit');
    },
  };
}

/** Eight numbers in each row, and what surveys also have: an identifier in text, a factor and missing values. */
function surveyCsv(seed: number): string {
  const columns = roundedColumns(seed, ROWS, 8);
  const id = columns.y.map((_, i) => `household-${i}`);
  const region = columns.y.map((_, i) => ['north', 'east', 'south'][i % 3]);
  const x1 = columns.x1.map((value, i) => (i % 100 === 0 ? null : value));
  return writeCsv(toTable({ ...columns, x1, region, id }));
}

/** Goes round some tabs, each a whole new screen, until `sign` is drawn. Gives each key's wait. */
async function keysUntil(terminal: Terminal, sign: string, tabs: string): Promise<number[]> {
  const waits: number[] = [];
  let isDone = false;
  void terminal.answer('', sign).then(() => (isDone = true));
  for (let count = 0; !isDone; count++) {
    await sleep(KEY_GAP_MS);
    const tab = tabs[count % tabs.length];
    waits.push(await terminal.answer(tab, chosen(tab)));
  }
  return waits;
}

async function keysUnderLoad(size: readonly number[], file: string): Promise<number[]> {
  const waits: number[] = [];
  const terminal = openTerminal(size, file);
  await terminal.answer('', 'Histogram');
  // Only the second model has a sentence about x1.
  for (const [formula, sentence] of Object.entries({ 'y ~ . - id - x1': 'Where x2 ', 'y ~ . - id': 'Where x1 ' })) {
    await terminal.answer(`f\x15${formula}`, formula);
    await terminal.answer('\r2', 'Esc');
    waits.push(...(await keysUntil(terminal, sentence, '62')));
  }
  await terminal.answer('5', chosen('5'));
  waits.push(...(await keysUntil(terminal, 'best first', '123465')));
  // The fifth plot from the end is Pareto k, which leaves each row out once more.
  await terminal.answer(`3${'\x1b[D'.repeat(5)}`, '[Pareto k]');
  waits.push(...(await keysUntil(terminal, 'Pareto k of', '23')));
  await terminal.quit();
  return waits;
}

export async function benchWorkbench(seed: number): Promise<void> {
  const [bare, help] = [
    ['-e', '0'],
    [BIN, '--help'],
  ].map((args) => medianSeconds(() => spawnSync(process.execPath, args)));
  startTable('Start of the program', ['node -e 0', 'expit --help'])(duration(bare), duration(help));
  const folder = mkdtempSync(join(tmpdir(), 'expit-'));
  const file = join(folder, 'large.csv');
  writeFileSync(file, surveyCsv(seed));
  const title = `The workbench: wells, then keys while ${ROWS.toLocaleString('en-US')} rows are fitted and cross-validated`;
  const printRow = startTable(title, ['Window', 'First frame', 'First posterior', 'Keys', 'Median', '95%', 'Slowest']);
  for (const size of SIZES) {
    const starts: number[][] = [];
    while (starts.length < STARTS) {
      const terminal = openTerminal(size, 'example:wells');
      starts.push(await Promise.all([terminal.answer('', 'quit'), terminal.answer('', 'converged')]));
      await terminal.quit();
    }
    const [frame, posterior] = [0, 1].map((i) => duration(median(starts.map((times) => times[i]))));
    const waits = await keysUnderLoad(size, file);
    const quantiles = [0.5, 0.95, 1].map((share) => duration(percentile(waits, share)));
    printRow(size.join('x'), frame, posterior, waits.length, ...quantiles);
  }
  rmSync(folder, { recursive: true });
}
