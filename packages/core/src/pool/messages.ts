// Every thread of a job runs the same deterministic plan. At a large batch each claims items from the pool, which
// gathers the results and hands all of them back, so the plan goes on as it would on one thread.
import { ExpitError, type Problem } from '../runtime/errors.ts';
import type { Monitor, Progress } from '../runtime/monitor.ts';
import type { Plan } from '../runtime/plan.ts';
import type { jobs } from './jobs.ts';

export type JobName = keyof typeof jobs;
export type JobArguments<Name extends JobName> = Parameters<(typeof jobs)[Name]>;
export type JobResult<Name extends JobName> =
  ReturnType<(typeof jobs)[Name]> extends Plan<infer Result> ? Result : never;

/** An app's own jobs: functions, which may be async, from plain data to plain data. Each runs on one thread. */
export type OwnJobs = Readonly<Record<string, (...args: never[]) => unknown>>;

export interface JobRequest extends Omit<Monitor, 'onProgress'> {
  readonly name: string;
  readonly args: readonly unknown[];
  readonly isOwn: boolean;
  /** An own job that takes the result, on the same thread. */
  readonly into?: string;
}

/** Cloning keeps a built-in error, but would strip ours of its fields. */
export type Failure = { readonly problem: Problem } | { readonly error: unknown };

export const toFailure = (error: unknown): Failure =>
  error instanceof ExpitError ? { problem: error.toJSON() } : { error };
export const fromFailure = (failure: Failure): unknown =>
  'problem' in failure ? ExpitError.from(failure.problem) : failure.error;

/** The results of the items from `start` on, as far as they went. */
export interface Items {
  readonly start: number;
  readonly values: readonly unknown[];
  readonly failure?: Failure;
}

export type ToThread =
  | { readonly type: 'start'; readonly request: JobRequest; readonly isLead: boolean }
  | { readonly type: 'run'; readonly start: number; readonly end: number }
  | { readonly type: 'gathered'; readonly values: unknown[]; readonly failure?: Failure }
  | { readonly type: 'stop' };

export type FromThread =
  | { readonly type: 'claim'; readonly batch: number; readonly count: number; readonly finished?: Items }
  | { readonly type: 'progress'; readonly progress: Progress }
  | { readonly type: 'ended'; readonly value?: unknown; readonly failure?: Failure };

/** A worker thread, as each platform provides it. */
export interface Thread {
  send(message: ToThread): void;
  /** An idle thread must not keep a process alive. */
  setBusy(isBusy: boolean): void;
  terminate(): void;
}

export type Spawn = (onMessage: (message: FromThread) => void, onCrash: (error: unknown) => void) => Thread;
