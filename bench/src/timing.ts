/** The value that `share` of the values lie below; with a share of 1, the greatest. */
export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(Math.floor(share * values.length), values.length - 1)];
export const median = (values: readonly number[]): number => percentile(values, 0.5);

export function timed<Result>(run: () => Result): { seconds: number; result: Result } {
  const start = performance.now();
  const result = run();
  return { seconds: (performance.now() - start) / 1000, result };
}

/** Timed runs go on for this long, within these counts. The peers' `classical.py` does the same. */
const BUDGET_SECONDS = 3;
const [LEAST_RUNS, MOST_RUNS] = [3, 501];

/** Times `run` again and again, after one call that is not timed. It is given the call's number, from 0. */
export function repeated<Result>(
  run: (call: number) => Result,
  leastRuns = LEAST_RUNS,
): { seconds: number; result: Result }[] {
  run(0);
  const runs: { seconds: number; result: Result }[] = [];
  for (
    let spent = 0;
    runs.length < leastRuns || (spent < BUDGET_SECONDS && runs.length < MOST_RUNS);
    spent += runs[runs.length - 1].seconds
  ) {
    runs.push(timed(() => run(runs.length + 1)));
  }
  return runs;
}

export const medianSeconds = (run: () => unknown): number => median(repeated(run).map(({ seconds }) => seconds));

export const rounded = (value: number): string => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
export const duration = (seconds: number): string =>
  seconds < 1 ? `${rounded(1000 * seconds)} ms` : `${rounded(seconds)} s`;

/** Starts a Markdown table, and gives the function that prints its rows as they are measured. */
export function startTable(title: string, headings: readonly string[]): (...cells: (string | number)[]) => void {
  const printRow = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);
  console.log(`\n### ${title}\n`);
  printRow(...headings);
  console.log(`${'|---'.repeat(headings.length)}|`);
  return printRow;
}
