import { createPool } from '@expit/core/pool';
import type { Reading } from '@expit/view/jobs';
import { render } from 'ink';
import type { workbenchJobs } from './jobs.ts';
import { enterFullScreen } from './shell/terminal.ts';
import { Workbench } from './workbench.tsx';

/** Runs the workbench on some data until the user quits. If that data cannot be read, it ends with the error. */
export async function startWorkbench(source: string, reading: Reading): Promise<void> {
  const pool = createPool<typeof workbenchJobs>({ background: true });
  const { restore, suspend } = enterFullScreen(process.stdout, process.stdin);
  // On a signal Ink unmounts, which restores the terminal. A crash must do so before its message is printed.
  process.once('uncaughtExceptionMonitor', restore).once('exit', restore);
  try {
    const workbench = <Workbench pool={pool} source={source} reading={reading} suspend={suspend} onClose={restore} />;
    await render(workbench, {
      incrementalRendering: true,
      maxFps: 60,
      patchConsole: false,
      exitOnCtrlC: false,
    }).waitUntilExit();
  } finally {
    restore();
    pool.close();
  }
}
