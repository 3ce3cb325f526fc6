// How each command's time grows with ten times the rows, columns, levels or groups.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeCsv } from '@expit/core';
import { inBench } from './peers.ts';
import { Synthetic } from './synthetic.ts';
import { duration, startTable, timed } from './timing.ts';

const BASE = { rows: 5000, columns: 5, levels: 6, groups: 40 };
const GIVE_UP_SECONDS = 60;

const MLE = ['--method', 'mle'];
/** A command, what its formula adds to the columns and the factor, and its flags. */
const commands: Readonly<Record<string, readonly string[]>> = {
  fit: ['fit', ''],
  loo: ['loo', ''],
  'table, mle': ['table', '', ...MLE],
  'check, 200 resamples, mle': ['check', '', '--bootstrap', '200', ...MLE],
  'anova, design': ['anova', '', '--cluster', 'g', '--sampling-weights', 'w'],
  'effects, spline by factor': ['effects', '+ ns(w, 3) * I(x1 > 0)'],
  report: ['report', '', '--output', 'report.html'],
  'fit, groups': ['fit', '+ (1 | g)'],
  'fit, groups, mle': ['fit', '+ (1 | g)', ...MLE],
  'loo, groups': ['loo', '+ (1 | g)'],
  'report, groups': ['report', '+ (1 | g)', '--output', 'report.html'],
};

function simulated({ rows, columns, levels, groups }: typeof BASE, seed: number): { csv: string; formula: string } {
  const source = new Synthetic(seed);
  const predictors = source.predictors(rows, columns);
  const [f, g] = [levels, groups].map((count) => predictors.x1.map(() => Math.floor(count * source.uniform())));
  const effects = Array.from({ length: groups }, () => 0.7 * source.normal());
  const slopes = Object.keys(predictors).map(() => source.normal() / Math.sqrt(columns));
  const y = source.outcomes({ shift: g.map((group) => effects[group]), ...predictors }, [-0.5, 1, ...slopes]);
  const measures = Object.entries({ ...predictors, w: y.map(() => 1 + 4 * source.uniform()) });
  const rounded = measures.map(([name, values]) => [name, values.map((value) => +value.toFixed(4))]);
  return {
    csv: writeCsv({ y, ...Object.fromEntries(rounded), f: f.map((level) => `L${level}`), g }),
    formula: `y ~ ${Object.keys(predictors).join(' + ')} + f`,
  };
}

export function benchGrowth(seed: number, isChosen: (command: string) => boolean): void {
  const scratch = mkdtempSync(join(tmpdir(), 'expit-bench-'));
  const shapes = [BASE, ...Object.entries(BASE).map(([name, count]) => ({ ...BASE, [name]: 10 * count }))];
  const printRow = startTable('Whole commands, at ten times the size', ['Command', 'Base', ...Object.keys(BASE)]);
  try {
    const formulas = shapes.map((shape, k) => {
      const { csv, formula } = simulated(shape, seed);
      writeFileSync(join(scratch, `${k}.csv`), csv);
      return formula;
    });
    for (const [name, [command, terms, ...flags]] of Object.entries(commands)) {
      if (!isChosen(command)) continue;
      const times = formulas.map((formula, k) => {
        const args = [inBench('../apps/tui/dist/expit.js'), command, `${k}.csv`, `${formula} ${terms}`, ...flags];
        const options = { cwd: scratch, stdio: 'ignore', timeout: 1000 * GIVE_UP_SECONDS } as const;
        const { seconds, result } = timed(() => spawnSync(process.execPath, args, options));
        if (result.signal) return `over ${GIVE_UP_SECONDS} s`;
        return result.status === 0 ? duration(seconds) : 'refused';
      });
      printRow(name, ...times);
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
