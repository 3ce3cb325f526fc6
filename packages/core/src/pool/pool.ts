import { ExpitError } from '../runtime/errors.ts';
import { type Monitor, monitored } from '../runtime/monitor.ts';
import { resume, runBatch } from '../runtime/plan.ts';
import { startJob } from './jobs.ts';
import type { JobArguments, JobName, JobRequest, JobResult, OwnJobs, Spawn } from './messages.ts';
import { type Job, Scheduler } from './scheduler.ts';

export interface PoolOptions {
  /** The most threads to use. The default is one per core. */
  readonly threads?: number;
  /** Run short jobs on a thread too, so that the caller never waits: for servers and user interfaces. */
  readonly background?: boolean;
}

export interface RunOptions extends Monitor {
  /** Aborting it rejects the job with the code `cancelled`. */
  readonly signal?: AbortSignal;
}

export interface Pool<Own extends OwnJobs = OwnJobs> {
  /** Runs the library function `name`. The result is the same as that function's, whatever the number of threads. */
  run<Name extends JobName>(name: Name, args: JobArguments<Name>, options?: RunOptions): Promise<JobResult<Name>>;
  /** Runs a job that the app's worker entry gave to `addJobs`, always on a thread. */
  runOwn<Name extends keyof Own & string>(
    name: Name,
    args: Parameters<Own[Name]>,
    options?: RunOptions,
  ): Promise<Awaited<ReturnType<Own[Name]>>>;
  /** Runs a library function, and then the own job `into` on its result, which the calling thread never has to read. */
  pipe<Name extends JobName, Into extends keyof Own & string>(
    name: Name,
    args: JobArguments<Name>,
    into: Into,
    options?: RunOptions,
  ): Promise<Awaited<ReturnType<Own[Into]>>>;
  /** The number of jobs that wait for a thread. */
  readonly waiting: number;
  /** Cancels every job and ends the threads. */
  close(): void;
}

/** About a quarter of a second. Less than this is over before threads would have started. */
const SHORT_WORK = 2.5e9;

const cancellation = (): ExpitError => new ExpitError('cancelled', 'The job was cancelled.');

/** Runs a job on the calling thread, but gives up before a batch that would make it long. */
function runIfShort(name: string, args: readonly unknown[]): { value: unknown } | null {
  const plan = startJob(name, args);
  let step = plan.next();
  for (let done = 0; !step.done; ) {
    const batch = step.value;
    if (batch.work > Math.max(SHORT_WORK - done, SHORT_WORK / 2)) {
      plan.return(undefined);
      return null;
    }
    if (batch.count > 0) done += batch.work;
    step = resume(plan, () => runBatch(batch));
  }
  return step;
}

export function poolOn<Own extends OwnJobs>(
  spawn: Spawn,
  cores: number,
  { threads = cores, background = false }: PoolOptions,
): Pool<Own> {
  if (!(Number.isInteger(threads) && threads >= 1)) {
    throw new ExpitError('invalid-option', 'The option threads must be a whole number, at least 1.');
  }
  const scheduler = new Scheduler(spawn, threads);
  if (background) scheduler.warm();

  async function run(
    call: Pick<JobRequest, 'name' | 'args' | 'isOwn' | 'into'>,
    { signal, onProgress, maxWork, limits }: RunOptions = {},
  ): Promise<unknown> {
    if (signal?.aborted) throw cancellation();
    const isTriedHere = !(background || call.isOwn || call.into);
    const short = isTriedHere && monitored({ onProgress, maxWork, limits }, () => runIfShort(call.name, call.args));
    if (short) return short.value;
    if (signal?.aborted) throw cancellation();
    let cancel = (): void => {};
    return new Promise((resolve, reject) => {
      const job: Job = {
        request: { ...call, maxWork, limits },
        isLong: isTriedHere,
        onProgress,
        resolve,
        reject,
      };
      cancel = () => {
        scheduler.abort(job, cancellation());
        if (background) scheduler.warm();
      };
      signal?.addEventListener('abort', cancel);
      scheduler.submit(job);
    }).finally(() => signal?.removeEventListener('abort', cancel));
  }

  return {
    run: (name, args, options) => run({ name, args, isOwn: false }, options) as Promise<never>,
    runOwn: (name, args, options) => run({ name, args, isOwn: true }, options) as Promise<never>,
    pipe: (name, args, into, options) => run({ name, args, isOwn: false, into }, options) as Promise<never>,
    get waiting() {
      return scheduler.waiting;
    },
    close: () => scheduler.close(),
  };
}
