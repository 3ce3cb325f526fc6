import { once } from 'node:events';
import type { Warning } from '@expit/core';
import { type Report, warningVerdicts } from '@expit/report';
import { writeWhole } from '../files/write-file.ts';
import { paint } from '../layout/paint.ts';
import { layoutReport } from '../layout/report.ts';
import type { Line } from '../layout/text.ts';
import { visible } from '../layout/visible.ts';

/** The columns to fill: those of the terminal, within what reads well, or 80 for a file or a pipe. */
export function widthOf(stream: NodeJS.WriteStream = process.stdout): number {
  return stream.isTTY && stream.columns > 0 ? Math.max(40, Math.min(stream.columns, 120)) : 80;
}

export function printLines(lines: readonly Line[], stream: NodeJS.WriteStream = process.stdout): void {
  const isStyled = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  stream.write(lines.map((line) => `${paint(line, isStyled)}\n`).join(''));
}

export const printReport = (report: Report): void => printLines(layoutReport(report, widthOf()));

export function printJson(result: unknown): void {
  const json = JSON.stringify(
    result,
    (_, value) => (ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : value),
    2,
  );
  // JSON escapes the first 32 control characters, and leaves these.
  const escaped = json.replace(
    /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  process.stdout.write(`${escaped}\n`);
}

/** Prints a result as JSON for programs, or as a report for people. */
export function printResult<Result>(result: Result, report: (result: Result) => Report, isJson = false): void {
  if (isJson) printJson(result);
  else printReport(report(result));
}

/** Verdicts that are not good go to standard error when the result goes to a file, or is CSV or a plot. */
export function printDoubts(report: Report): void {
  const doubts = report.filter((block) => block.kind === 'verdict' && block.tone !== 'good');
  if (doubts.length > 0) printLines(layoutReport(doubts, widthOf(process.stderr)), process.stderr);
}

export const printWarnings = (warnings: readonly Warning[]): void => printDoubts(warningVerdicts(warnings));

/** Writes CSV to a file, or prints it. Only a terminal gets it with its control characters spelled out. */
export async function sendCsv(csv: string | Iterable<string>, path: string | undefined): Promise<void> {
  if (path !== undefined) return writeWhole(path, csv);
  const { stdout } = process;
  for (const piece of typeof csv === 'string' ? [csv] : csv) {
    if (!stdout.write(stdout.isTTY ? piece.split('\n').map(visible).join('\n') : piece)) await once(stdout, 'drain');
  }
}
