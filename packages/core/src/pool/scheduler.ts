import { ExpitError } from '../runtime/errors.ts';
import type { Progress } from '../runtime/monitor.ts';
import { type FromThread, fromFailure, type JobRequest, type Spawn, type Thread } from './messages.ts';
import { SharedBatch } from './shared-batch.ts';

export interface Job {
  readonly request: JobRequest;
  /** It is known to be long, so it starts on every free thread and not only when it reaches a large batch. */
  readonly isLong: boolean;
  readonly onProgress?: (progress: Progress) => void;
  readonly resolve: (value: unknown) => void;
  readonly reject: (error: unknown) => void;
}

interface Seat {
  readonly thread: Thread;
  job?: Job;
  isLead: boolean;
  /** The batch whose results it waits for. */
  awaits?: SharedBatch;
}

/** Gives jobs to threads in order of arrival, and lends free threads to jobs that have large batches. */
export class Scheduler {
  readonly #spawn: Spawn;
  readonly #size: number;
  readonly #seats = new Set<Seat>();
  readonly #queue = new Set<Job>();
  /** The jobs under way, with their batches by number. */
  readonly #running = new Map<Job, Map<number, SharedBatch>>();

  constructor(spawn: Spawn, size: number) {
    this.#spawn = spawn;
    this.#size = size;
  }

  get waiting(): number {
    return this.#queue.size;
  }

  /** Starts a thread ahead of need, if none is free. */
  warm(): void {
    this.#freeSeat();
  }

  submit(job: Job): void {
    this.#queue.add(job);
    this.#dispatch();
  }

  /** A computation cannot be interrupted, so its threads are ended. */
  abort(job: Job, error: unknown): void {
    this.#queue.delete(job);
    this.#running.delete(job);
    for (const seat of this.#seatsOf(job)) this.#remove(seat);
    job.reject(error);
    this.#dispatch();
  }

  close(): void {
    for (const job of [...this.#queue, ...this.#running.keys()])
      this.abort(job, new ExpitError('cancelled', 'The pool was closed.'));
    for (const seat of this.#seats) this.#remove(seat);
  }

  #seatsOf(job: Job | undefined): Seat[] {
    return [...this.#seats].filter((seat) => seat.job === job);
  }

  #remove(seat: Seat): void {
    this.#seats.delete(seat);
    seat.thread.terminate();
  }

  #freeSeat(): Seat | undefined {
    const [free] = this.#seatsOf(undefined);
    if (free || this.#seats.size >= this.#size) return free;
    const onMessage = (message: FromThread): void => {
      if (this.#seats.has(seat) && seat.job) this.#receive(seat, seat.job, message);
    };
    const onCrash = (error: unknown): void => {
      this.#remove(seat);
      if (seat.job) this.abort(seat.job, error);
    };
    const seat: Seat = { thread: this.#spawn(onMessage, onCrash), isLead: false };
    seat.thread.setBusy(false);
    this.#seats.add(seat);
    return seat;
  }

  #start(seat: Seat, job: Job, isLead: boolean): void {
    Object.assign(seat, { job, isLead });
    seat.thread.setBusy(true);
    try {
      seat.thread.send({ type: 'start', request: job.request, isLead });
    } catch {
      this.abort(
        job,
        new ExpitError('invalid-option', 'A job takes plain data only: no functions or class instances.'),
      );
    }
  }

  #dispatch(): void {
    for (const job of this.#queue) {
      const seat = this.#freeSeat();
      if (!seat) return;
      this.#queue.delete(job);
      this.#running.set(job, new Map());
      this.#start(seat, job, true);
      if (job.isLong) this.#recruit(job, this.#size);
    }
  }

  #recruit(job: Job, wanted: number): void {
    while (this.#queue.size === 0 && this.#running.has(job) && this.#seatsOf(job).length < wanted) {
      const seat = this.#freeSeat();
      if (!seat) return;
      this.#start(seat, job, false);
    }
  }

  #receive(seat: Seat, job: Job, message: FromThread): void {
    if (message.type === 'progress') {
      if (this.#running.has(job)) job.onProgress?.(message.progress);
    } else if (message.type === 'claim') {
      this.#answerClaim(seat, job, message);
    } else {
      seat.job = undefined;
      seat.thread.setBusy(false);
      if (seat.isLead) this.#running.delete(job);
      if (seat.isLead && message.failure) job.reject(fromFailure(message.failure));
      else if (seat.isLead) job.resolve(message.value);
      this.#dispatch();
    }
  }

  #answerClaim(seat: Seat, job: Job, { batch: number, count, finished }: FromThread & { type: 'claim' }): void {
    const batches = this.#running.get(job);
    const isNew = !batches?.has(number);
    const batch = batches?.get(number) ?? new SharedBatch(count);
    batches?.set(number, batch);
    if (finished) batch.record(finished);
    // A helping thread leaves as soon as another job is waiting for one.
    const leaves = !batches || (!seat.isLead && this.#queue.size > 0);
    const order = leaves ? ({ type: 'stop' } as const) : batch.take(this.#size);
    if (order) seat.thread.send(order);
    else seat.awaits = batch;
    if (isNew) this.#recruit(job, count || this.#size);
    const waiting = this.#seatsOf(job).filter(({ awaits }) => awaits === batch);
    const gathered = waiting.length > 0 && batch.gathered();
    if (!gathered) return;
    for (const other of waiting) {
      other.awaits = undefined;
      other.thread.send(gathered);
    }
  }
}
