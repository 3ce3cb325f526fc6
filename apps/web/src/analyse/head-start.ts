// The fit that the address asks for goes on in a worker while the page is first laid out.
import type { Progress } from '@expit/core';
import type { RunOptions } from '@expit/core/pool';
import type { Work } from '@expit/view';
import { type Analysis, isOwn } from '../shell/address.ts';
import { place } from '../shell/history.ts';
import { openExample } from './data/dataset.ts';
import { fitSettings, type Result, settingsOf } from './fitting.ts';

/** Starts work now, and gives work that joins it, with its progress and cancellation. */
function begin<Value>(work: Work<Value>): Work<Value> {
  const controller = new AbortController();
  let report: ((progress: Progress) => void) | undefined;
  const result = work({ signal: controller.signal, onProgress: (progress) => report?.(progress) });
  // Whoever joins hears of a failure.
  result.catch(() => {});
  return ({ signal, onProgress }) => {
    report = onProgress;
    signal?.addEventListener('abort', () => controller.abort());
    return result;
  };
}

const begun = new Map<Analysis, Work<Result>>();

/** Resolves once the example is loaded and its fit has begun. */
export async function startFirstFit(): Promise<void> {
  const { isLearning, analysis } = place.get();
  if (isLearning || isOwn(analysis)) return;
  const data = await openExample(String(analysis.data));
  const work = begin((run) => fitSettings(data, settingsOf(data, analysis), run));
  begun.set(analysis, work);
}

/** Joins the fit of an analysis, if that has begun and nothing has joined it yet. */
export function joinFirstFit(analysis: Analysis, run: RunOptions): Promise<Result> | undefined {
  const work = begun.get(analysis);
  begun.clear();
  return work?.(run);
}
