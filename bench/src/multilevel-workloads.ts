import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cache, inBench } from './peers.ts';
import { Synthetic } from './synthetic.ts';

export interface GroupWorkload {
  readonly formula: string;
  /** A file of the tests' data, or the rows and each term's groups to simulate. */
  readonly data: string | readonly [number, ...number[]];
  /** Times CmdStan's effective draws a second that expit aims for. */
  readonly target: number;
}

const FIVE = 'y ~ x1 + x2 + x3 + x4 + x5';

export const groupWorkloads: Readonly<Record<string, GroupWorkload>> = {
  districts: {
    formula: 'use ~ urban + age + I(age^2) + factor(livch) + (1 | district)',
    data: 'contraception',
    target: 20,
  },
  slopes: { formula: 'use ~ urban + age + (1 + urban | district)', data: 'contraception', target: 20 },
  toenail: { formula: 'severe ~ treatment * time + (1 | patient)', data: 'toenail', target: 7 },
  items: { formula: 'yes ~ Anger + Gender + btype + situ + (1 | id) + (1 | item)', data: 'verbagg', target: 50 },
  election: {
    formula: 'bush ~ black * female + previous + (1 | age) + (1 | edu) + (1 | age:edu) + (1 | state) + (1 | region)',
    data: 'election88',
    target: 300,
  },
  clinics: { formula: `${FIVE} + (1 | a)`, data: [100_000, 2000], target: 100 },
  crossed: { formula: `${FIVE} + (1 | a) + (1 | b)`, data: [100_000, 3000, 1000], target: 30 },
};

/** Groups of very uneven sizes, whose effects have an sd of 0.8. */
function simulatedCsv([rows, ...counts]: readonly number[], seed: number): string {
  const source = new Synthetic(seed);
  const predictors = source.predictors(rows, 5, 0);
  const groups = counts.map((count) => {
    const urn = Array.from({ length: count }, (_, group) =>
      new Array(Math.round(2 - 10 * Math.log(1 - source.uniform()))).fill(group),
    ).flat();
    return Array.from({ length: rows }, (): number => urn[Math.floor(source.uniform() * urn.length)]);
  });
  const effects = counts.map((count) => Array.from({ length: count }, () => 0.8 * source.normal()));
  const shifts = groups[0].map((_, row) => groups.reduce((sum, of, t) => sum + effects[t][of[row]], 0));
  const y = source.outcomes({ ...predictors, shifts }, [
    -0.5,
    ...Object.keys(predictors).map(() => source.normal() / 2),
    1,
  ]);
  const header = ['y', ...Object.keys(predictors), ...['a', 'b'].slice(0, counts.length)];
  const columns = [y, ...Object.values(predictors), ...groups];
  return [header, ...y.map((_, row) => columns.map((column) => +column[row].toFixed(4)))].join('\n');
}

/** The path of a workload's CSV, which is written if it is simulated. */
export function groupDataPath(data: GroupWorkload['data'], seed: number): string {
  if (typeof data === 'string') return inBench(`../packages/core/test/data/${data}.csv`);
  mkdirSync(cache, { recursive: true });
  const path = join(cache, `groups-${data.join('-')}-${seed}.csv`);
  writeFileSync(path, `${simulatedCsv(data, seed)}\n`);
  return path;
}
