import { ExpitError } from '../runtime/errors.ts';
import { checkWork, createMeter, type Progress, withMeter } from '../runtime/monitor.ts';
import { type Batch, resume, runBatch, runItem } from '../runtime/plan.ts';
import { startJob } from './jobs.ts';
import {
  type FromThread,
  fromFailure,
  type Items,
  type JobRequest,
  type OwnJobs,
  type ToThread,
  toFailure,
} from './messages.ts';

/** A smaller batch is done by every thread for itself, which is quicker than passing it round. */
const SHARED_WORK = 3e8;
const PROGRESS_INTERVAL_MS = 30;

const ownJobs = new Map<string, OwnJobs[string]>();

/**
 * In an app's own worker entry, adds jobs for `pool.runOwn` and `pool.pipe`.
 * @example
 * import { addJobs } from '@expit/core/worker';
 * addJobs({ countRows: (text: string) => readCsv(text).rowCount });
 */
export function addJobs(jobs: OwnJobs): void {
  for (const [name, job] of Object.entries(jobs)) ownJobs.set(name, job);
}

function runOwn(name: string, args: readonly unknown[]): unknown {
  const job = ownJobs.get(name);
  if (job) return job(...(args as never[]));
  throw new ExpitError('invalid-option', `There is no job "${name}". Give it to addJobs in the worker's entry.`);
}

function runItems(batch: Batch, start: number, end: number): Items {
  const values: unknown[] = [];
  try {
    for (let item = start; item < end; item++) values.push(runItem(batch, item));
    return { start, values };
  } catch (error) {
    return { start, values, failure: toFailure(error) };
  }
}

/** The worker's side of the pool. Gives the handler for its messages. */
export function serve(send: (message: FromThread) => void): (message: ToThread) => void {
  let answer: (message: ToThread) => void = () => {};
  const ask = (message: FromThread): Promise<ToThread> =>
    new Promise((resolve) => {
      answer = resolve;
      send(message);
    });

  async function run({ name, args, isOwn, into, ...budget }: JobRequest, isLead: boolean): Promise<unknown> {
    let isSharing = false;
    let lastReport = 0;
    const onProgress = (progress: Progress): void => {
      if (!(isLead || isSharing) || (progress.fraction < 1 && Date.now() - lastReport < PROGRESS_INTERVAL_MS)) return;
      lastReport = Date.now();
      send({ type: 'progress', progress });
    };
    const meter = createMeter({ ...budget, onProgress });
    if (isOwn) return withMeter(meter, () => runOwn(name, args));
    const plan = startJob(name, args);
    let step = withMeter(meter, () => plan.next());
    for (let number = 0; !step.done; number++) {
      const batch = step.value;
      let results = (): unknown[] => runBatch(batch);
      if (batch.work >= SHARED_WORK) {
        withMeter(meter, () => checkWork(batch.work));
        isSharing = true;
        const claim = { type: 'claim', batch: number, count: batch.count } as const;
        let reply = await ask(claim);
        while (reply.type === 'run') {
          const { start, end } = reply;
          reply = await ask({ ...claim, finished: withMeter(meter, () => runItems(batch, start, end)) });
        }
        isSharing = false;
        if (reply.type !== 'gathered') return plan.return(undefined).value;
        const { values, failure } = reply;
        results = () => {
          if (failure) throw fromFailure(failure);
          return values;
        };
      }
      step = withMeter(meter, () => resume(plan, results));
    }
    if (!isLead) return undefined;
    const { value } = step;
    return into === undefined ? value : withMeter(meter, () => runOwn(into, [value]));
  }

  return (message) => {
    if (message.type !== 'start') answer(message);
    else {
      run(message.request, message.isLead)
        .then((value) => send({ type: 'ended', value }))
        .catch((error) => send({ type: 'ended', failure: toFailure(error) }));
    }
  };
}
