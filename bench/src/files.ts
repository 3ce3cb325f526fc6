// Reading files: SPSS and SAS against R's haven, and the two ways in which delimited text is split.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readCsv, toTable, writeCsv } from '@expit/core';
import { inBench, onOneCore, program } from './peers.ts';
import { survey } from './survey.ts';
import { duration, medianSeconds, rounded, startTable } from './timing.ts';

export function benchBinaryFiles(seed: number): void {
  const folder = mkdtempSync(join(tmpdir(), 'expit-bench-'));
  try {
    const lines = onOneCore(program('r', 'Rscript'), inBench('peers/files.R'), folder, `${seed}`).trim().split('\n');
    const printRow = startTable('A million rows of 7 columns, on one core', ['File', 'haven', 'expit', 'Ratio']);
    for (const [name, haven] of lines.map((line) => line.split(' '))) {
      const seconds = Number(onOneCore(process.execPath, inBench('dist/measure-reading.js'), join(folder, name)));
      printRow(name, duration(Number(haven)), duration(seconds), rounded(Number(haven) / seconds));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function benchCsv(seed: number): void {
  const plain = writeCsv(toTable(survey(200_000, seed)));
  // A doubled quote hands the rest of its piece of text to Papa Parse, so one in every 20 rows hands it nearly all.
  const quoted = plain
    .split('\n')
    .map((line, i) => (i % 20 === 1 ? line.replace(/,L(\d+)/, ',"L""$1"') : line))
    .join('\n');
  const printRow = startTable('Splitting 200,000 rows of CSV', ['Split', 'Time']);
  printRow('In place', duration(medianSeconds(() => readCsv(plain))));
  printRow('By Papa Parse', duration(medianSeconds(() => readCsv(quoted))));
}
