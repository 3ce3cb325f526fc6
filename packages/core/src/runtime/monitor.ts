import { ExpitError } from './errors.ts';
import { type SizeLimits, withLimits } from './limits.ts';

/** How far one item of a stage has come: a chain of `sampling`, a block of rows of `loo`, a group of `groups`. */
export interface Progress {
  readonly stage: string;
  /** The item, from 0, and how many the stage has. */
  readonly item: number;
  readonly items: number;
  /** The share of this item that is done, from 0 to 1. */
  readonly fraction: number;
}

/** Watches a computation. */
export interface Monitor {
  readonly onProgress?: (progress: Progress) => void;
  /** Gives `limit-exceeded` once about this many multiply-adds are done, or a stage is expected to go past them. */
  readonly maxWork?: number;
  /** Lower size limits than the library's own, for a host with little memory. */
  readonly limits?: Partial<SizeLimits>;
}

/** What a running computation has left to spend, and whom it tells. */
export interface Meter {
  workLeft: number;
  readonly limits?: Partial<SizeLimits>;
  readonly onProgress?: (progress: Progress) => void;
}

// Computations are synchronous, so a thread has one meter at a time and inner loops need no extra parameter.
let current: Meter = { workLeft: Number.POSITIVE_INFINITY };

export function createMeter({ onProgress, maxWork, limits }: Monitor): Meter {
  return { onProgress, limits, workLeft: maxWork ?? Number.POSITIVE_INFINITY };
}

export function withMeter<Result>(meter: Meter, compute: () => Result): Result {
  const outer = current;
  current = meter;
  try {
    return withLimits(meter.limits, compute);
  } finally {
    current = outer;
  }
}

/**
 * Runs any synchronous expit calls with progress reports, a budget of work, or lower size limits.
 * @example
 * monitored({ onProgress: ({ item, fraction }) => console.error(item, fraction) }, () => fit('y ~ x', data));
 */
export function monitored<Result>(monitor: Monitor, compute: () => Result): Result {
  return withMeter(createMeter(monitor), compute);
}

export function reportProgress(progress: Progress): void {
  current.onProgress?.(progress);
}

/** Refuses work that the budget cannot pay for, without spending any of it. */
export function checkWork(multiplyAdds: number): void {
  if (!(multiplyAdds > current.workLeft)) return;
  throw new ExpitError(
    'limit-exceeded',
    'This needs more computing than is allowed. Use fewer rows, predictors, draws, refits or replicates.',
  );
}

/** Counts multiply-adds against the budget, before they are done. */
export function chargeWork(multiplyAdds: number): void {
  checkWork(multiplyAdds);
  current.workLeft -= multiplyAdds;
}
