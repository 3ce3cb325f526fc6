import { createPool } from '@expit/core/pool';
import type { ownJobs } from './jobs.ts';
import workerUrl from './worker.ts?worker&url';

export const pool = createPool<typeof ownJobs>({
  background: true,
  startWorker: () => new Worker(workerUrl, { type: 'module' }),
});
