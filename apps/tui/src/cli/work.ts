// Ctrl-C keeps its default action, which ends the process even in the middle of a computation.
import type { Fit, Progress, Table } from '@expit/core';
import { fitOptions } from '@expit/core/internal';
import { createPool, type JobArguments, type JobName, type JobResult } from '@expit/core/pool';
import { advanceProgress, type ProgressView } from '@expit/report';
import { openData } from '../files/open-data.ts';
import { layoutProgress } from '../layout/bars.ts';
import { paint } from '../layout/paint.ts';
import { type Flags, optionsFrom } from './flags.ts';
import { widthOf } from './print.ts';

const QUIET_MS = 500;
const FRAME_MS = 80;
const CLEAR_LINE = '\r\x1b[K';

let nextFrame = performance.now() + QUIET_MS;

/** Shows a bar on a terminal's standard error once the command has taken half a second. */
async function withProgress<Result>(work: (report?: (progress: Progress) => void) => Promise<Result>): Promise<Result> {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb') return work();
  let view: ProgressView | null = null;
  let isDrawn = false;
  const draw = (): void => {
    if (performance.now() < nextFrame) return;
    nextFrame = performance.now() + FRAME_MS;
    isDrawn = true;
    stderr.write(`\r${paint(layoutProgress(view, Math.min(widthOf(stderr) - 1, 60)), false)}\x1b[K`);
  };
  // Work on this thread holds the timer up, and work on others may not report for a while, so both draw.
  const timer = setInterval(draw, FRAME_MS);
  try {
    return await work((progress) => {
      view = advanceProgress(view, progress);
      draw();
    });
  } finally {
    clearInterval(timer);
    if (isDrawn) stderr.write(CLEAR_LINE);
  }
}

// Idle threads do not keep the process alive.
const pool = createPool();

export function runJob<Name extends JobName>(name: Name, ...args: JobArguments<Name>): Promise<JobResult<Name>> {
  return withProgress((onProgress) => pool.run(name, args, { onProgress }));
}

export function readTable(data: string, { sheet, encoding, missing }: Flags = {}): Promise<Table> {
  const options = { sheet, encoding, missing };
  // Rows that are being typed at the terminal must not be drawn over.
  if (data === '-' && process.stdin.isTTY) return openData(data, options);
  return withProgress((report) =>
    openData(data, {
      ...options,
      onProgress: (fraction) => report?.({ stage: 'reading', item: 0, items: 1, fraction }),
    }),
  );
}

export async function fitData(data: string, formula: string, flags: Flags): Promise<Fit> {
  const options = optionsFrom(flags, fitOptions);
  return runJob('fit', formula, await readTable(data, flags), options);
}
