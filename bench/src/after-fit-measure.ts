// Fits one posterior and times the first call of each analysis of it, in a process of its own. It prints a line of JSON.
import type * as Expit from '@expit/core';
import { Synthetic } from './synthetic.ts';
import { timed } from './timing.ts';

export interface AfterFitWorkload {
  readonly rows: number;
  readonly width: number;
  /** The levels of a further factor, if there is one. */
  readonly levels?: number;
  readonly intercept: number;
  readonly seed: number;
  readonly tasks: readonly string[];
}

export interface AfterFitTimes {
  readonly seconds: Readonly<Record<string, number>>;
  readonly peakBytes: number;
}

function columnsOf({ rows, width, levels, intercept, seed }: AfterFitWorkload): Expit.Data {
  const random = new Synthetic(seed);
  const eta = new Float64Array(rows).fill(intercept);
  const columns: Record<string, Float64Array | string[]> = {};
  for (let j = 0; j < width; j++) {
    const values = eta.map(() => random.normal());
    for (let row = 0; row < rows; row++) eta[row] += ((j % 2 ? -1 : 1) / (j + 2)) * values[row];
    columns[`x${j + 1}`] = values;
  }
  if (levels) {
    const shifts = Array.from({ length: levels }, () => 0.5 * random.normal());
    for (let row = 0; row < rows; row++) eta[row] += shifts[row % levels];
    columns.site = Array.from(eta, (_, row) => `s${row % levels}`);
  }
  return { ...columns, y: eta.map((value) => +(random.uniform() < 1 / (1 + Math.exp(-value)))) };
}

const [build, workloadText] = process.argv.slice(2);
const expit: typeof Expit = await import(build);
const workload: AfterFitWorkload = JSON.parse(workloadText);
const table = expit.toTable(columnsOf(workload));
const { result: model, seconds: fit } = timed(() => expit.fit('y ~ .', table));
const tasks: Record<string, () => unknown> = {
  loo: () => expit.loo(model),
  predict: () => expit.predict(model, table),
  effects: () => expit.effects(model),
  check: () => expit.check(model),
};
const seconds = Object.fromEntries(workload.tasks.map((name) => [name, timed(tasks[name]).seconds]));
const times: AfterFitTimes = { seconds: { fit, ...seconds }, peakBytes: 1024 * process.resourceUsage().maxRSS };
console.log(JSON.stringify(times));
