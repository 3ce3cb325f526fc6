// Times one call of a given build on a file, in a process of its own, and prints a line of JSON.
import { readFileSync } from 'node:fs';
import type * as Expit from '@expit/core';
import { medianSeconds, timed } from './timing.ts';

export interface Call {
  readonly formula: string;
  readonly options: Expit.FitOptions;
  readonly analysis?: 'anova' | 'table';
  readonly withWarm?: boolean;
}

export interface CallTimes {
  readonly first: number;
  readonly warm: number | null;
  /** The last coefficient's standard error, or the last term's statistic, to show that both sides did the same. */
  readonly value: number;
}

const [build, path, callText] = process.argv.slice(2);
const expit: typeof Expit = await import(build);
const { formula, options, analysis, withWarm }: Call = JSON.parse(callText);
const table = expit.readCsv(readFileSync(path, 'utf8'));

function run(): number {
  const model = expit.fit(formula, table, options);
  if (analysis === 'table') return Number(expit.table(model).terms.at(-1)?.crude?.statistic);
  return Number(analysis ? expit.anova(model).tests.at(-1)?.statistic : expit.summary(model).coefficients.at(-1)?.se);
}

const { seconds: first, result: value } = timed(run);
const times: CallTimes = { first, warm: withWarm ? medianSeconds(run) : null, value };
console.log(JSON.stringify(times));
