// The workbench on a real pseudo-terminal, which util-linux's `script` provides.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { duration, median, medianSeconds, startTable } from './timing.ts';

const BIN = fileURLToPath(new URL('../../apps/tui/dist/expit.js', import.meta.url));
const WRITE_SURVEY = fileURLToPath(new URL('write-survey.js', import.meta.url));
const SIZES = [
  [80, 24],
  [160, 50],
];
const [STARTS, ROWS, KEY_GAP_MS] = [5, 100_000, 20];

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

/** Goes round some tabs, each a whole new screen, until `work` is done. */
async function keysDuring(terminal: Terminal, work: Promise<unknown>, tabs: string): Promise<number[]> {
  let isDone = false;
  void work.then(() => (isDone = true));
  const waits: number[] = [];
  while (!isDone) {
    await sleep(KEY_GAP_MS);
    const tab = tabs[waits.length % tabs.length];
    waits.push(await terminal.answer(tab, `[${tab} `));
  }
  return waits;
}

async function keysUnderLoad(size: readonly number[], file: string): Promise<number[]> {
  const terminal = openTerminal(size, file);
  await terminal.answer('', 'Histogram');
  const waits: number[] = [];
  for (const formula of ['y ~ . - id - x1', 'y ~ . - id']) {
    await terminal.answer(`f\x15${formula}`, formula);
    await terminal.answer('\r2', 'Esc');
    // Only the second model has a coefficient for x1.
    const sentence = formula.endsWith('x1') ? 'Where x2 ' : 'Where x1 ';
    waits.push(...(await keysDuring(terminal, terminal.answer('', sentence), '62')));
  }
  await terminal.answer('5', '[5 ');
  waits.push(...(await keysDuring(terminal, terminal.answer('', 'best first'), '123465')));
  // The third plot from the end is Pareto k, which leaves each row out once more.
  await terminal.answer(`3${'\x1b[D'.repeat(3)}`, '[Pareto k]');
  waits.push(...(await keysDuring(terminal, terminal.answer('', 'Pareto k of'), '23')));
  await terminal.quit();
  return waits.sort((a, b) => a - b);
}

export async function benchWorkbench(seed: number): Promise<void> {
  const [bare, help] = [
    ['-e', '0'],
    [BIN, '--help'],
  ].map((args) => medianSeconds(() => spawnSync(process.execPath, args)));
  startTable('Start of the program', ['node -e 0', 'expit --help'])(duration(bare), duration(help));
  const folder = mkdtempSync(join(tmpdir(), 'expit-'));
  const file = join(folder, 'large.csv');
  spawnSync(process.execPath, [WRITE_SURVEY, file, `${seed}`, `${ROWS}`], { stdio: 'inherit' });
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
    const quantiles = [0.5, 0.95, 1].map((share) => duration(waits[Math.round(share * (waits.length - 1))]));
    printRow(size.join('x'), frame, posterior, waits.length, ...quantiles);
  }
  rmSync(folder, { recursive: true });
}
