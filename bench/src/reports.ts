// Reports and figures, each as a whole process.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inBench } from './peers.ts';
import { duration, median, startTable, timed } from './timing.ts';

const RUNS = 5;
const wells = ['example:wells', 'switch ~ dist100 + arsenic'];
const contraception = ['example:contraception', 'use ~ urban + age + (1 | district)'];

const jobs: Readonly<Record<string, readonly string[]>> = {
  'The wells report, HTML': ['report', ...wells, '--output', 'wells.html'],
  'The wells report, Word': ['report', ...wells, '--output', 'wells.docx'],
  'A multilevel report, Word': ['report', ...contraception, '--output', 'groups.docx'],
  'A curve, SVG': ['plot', 'curve', ...wells, '--output', 'curve.svg'],
  'A curve, PNG': ['plot', 'curve', ...wells, '--output', 'curve.png'],
};

export function benchReports(): void {
  const cwd = mkdtempSync(join(tmpdir(), 'expit-bench-'));
  try {
    const printRow = startTable(`Writing files, as a whole process (median of ${RUNS})`, ['File', 'Time']);
    for (const [name, args] of Object.entries(jobs)) {
      const write = (): unknown =>
        execFileSync(process.execPath, [inBench('../apps/tui/dist/expit.js'), ...args], { cwd });
      printRow(name, duration(median(Array.from({ length: RUNS }, () => timed(write).seconds))));
    }
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
