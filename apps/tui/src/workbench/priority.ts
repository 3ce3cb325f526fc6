// With a busy thread on every core, the thread that answers keys would spend half of its time waiting for one.
import { constants, getPriority, setPriority } from 'node:os';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';

const KEY = 'expit: a screen comes first';

/** Asks the threads that start from now on to give way to this one. */
export const putScreenFirst = (): void => setEnvironmentData(KEY, true);

/** Only on Linux is a priority a thread's own (setpriority(2)). Elsewhere this would slow the screen as well. */
export function giveWayToScreen(): void {
  if (process.platform !== 'linux' || !getEnvironmentData(KEY)) return;
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
}
