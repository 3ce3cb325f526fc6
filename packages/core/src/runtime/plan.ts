import { checkWork, reportProgress } from './monitor.ts';

/** What a batch does, as progress reports name it. */
export type Stage =
  | 'preparing'
  | 'tuning'
  | 'sampling'
  | 'diagnosing'
  | 'profiling'
  | 'testing'
  | 'crude'
  | 'groups'
  | 'measuring'
  | 'predicting'
  | 'averaging'
  | 'scoring'
  | 'loo'
  | 'refitting'
  | 'resampling'
  | 'simulating';

/** Independent items of work. An item's result depends on its index alone, and survives `structuredClone`. */
export interface Batch<Item = unknown> {
  readonly stage: Stage;
  readonly count: number;
  /** Rough multiply-adds for all the items, which decides whether to start threads, or to refuse at once. */
  readonly work: number;
  readonly run: (index: number, report: (fraction: number) => void) => Item;
}

/**
 * A deterministic computation that pauses wherever its work can be shared out. `runPlan` does all of it on the
 * calling thread. The pool runs the same plan on several threads, which split each batch and swap results.
 */
export type Plan<Result> = Generator<Batch, Result, unknown[]>;

/** Within a plan, `yield* spread(batch)` gives the items' results in order. */
export function* spread<Item>(batch: Batch<Item>): Plan<Item[]> {
  return (yield batch) as Item[];
}

/** Tells a pool that this much work is coming, so that other threads can do the set-up before it at the same time. */
export function expectWork(work: number): Plan<unknown> {
  return spread({ stage: 'preparing', count: 0, work, run: () => {} });
}

const ROW_BLOCKS = 32;

/** Spreads `rowCount` rows in blocks whose bounds depend on nothing else, so that sums over them are reproducible. */
export function spreadRows<Block>(
  stage: Stage,
  rowCount: number,
  workPerRow: number,
  run: (start: number, end: number) => Block,
): Plan<Block[]> {
  const size = Math.max(256, Math.ceil(rowCount / ROW_BLOCKS));
  return spread({
    stage,
    count: Math.ceil(rowCount / size),
    work: rowCount * workPerRow,
    run: (block) => run(block * size, Math.min(rowCount, (block + 1) * size)),
  });
}

// Only the outermost batch reports: the chains inside one group's fit are not the progress of the groups.
let insideItem = false;

export function runItem({ stage, count, run }: Batch, item: number): unknown {
  if (insideItem) return run(item, () => {});
  const report = (fraction: number): void => reportProgress({ stage, item, items: count, fraction });
  insideItem = true;
  try {
    const result = run(item, report);
    report(1);
    return result;
  } finally {
    insideItem = false;
  }
}

export function runBatch(batch: Batch): unknown[] {
  checkWork(batch.work);
  return Array.from({ length: batch.count }, (_, item) => runItem(batch, item));
}

/** Resumes a plan with a batch's results, or with its failure, so that the plan's `catch` and `finally` run. */
export function resume<Result>(plan: Plan<Result>, results: () => unknown[]): IteratorResult<Batch, Result> {
  let items: unknown[];
  try {
    items = results();
  } catch (error) {
    return plan.throw(error);
  }
  return plan.next(items);
}

/** Runs a plan to its end on the calling thread. */
export function runPlan<Result>(plan: Plan<Result>): Result {
  let step = plan.next();
  while (!step.done) {
    const batch = step.value;
    step = resume(plan, () => runBatch(batch));
  }
  return step.value;
}
