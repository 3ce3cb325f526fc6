import { parentPort } from 'node:worker_threads';
import { serve } from '../serve.ts';
import { unwrapResults, wrapResults } from './parcels.ts';

export { addJobs } from '../serve.ts';

const handle = serve((message) => parentPort?.postMessage(wrapResults(message)));
parentPort?.on('message', (message) => handle(unwrapResults(message)));
