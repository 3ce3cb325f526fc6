// What follows a fit on large data, beside another build of expit if one is given.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { AfterFitTimes, AfterFitWorkload } from './after-fit-measure.ts';
import { inBench, jsonLines, onOneCore } from './peers.ts';
import { duration, rounded, startTable } from './timing.ts';

const ANALYSES = ['loo', 'predict', 'effects', 'check'];

const workloads: Record<string, Omit<AfterFitWorkload, 'seed'>> = {
  million: { rows: 1_000_000, width: 20, intercept: -0.5, tasks: ANALYSES },
  'rare-events': { rows: 200_000, width: 20, intercept: -4.5, tasks: ANALYSES },
  levels: { rows: 100_000, width: 3, levels: 200, intercept: -0.5, tasks: ['effects'] },
  'levels-small': { rows: 5000, width: 3, levels: 200, intercept: -0.5, tasks: ['effects'] },
};

function measure(build: string, workload: AfterFitWorkload): AfterFitTimes {
  const script = inBench('dist/after-fit-measure.js');
  return jsonLines<AfterFitTimes>(onOneCore(process.execPath, script, build, JSON.stringify(workload)))[0];
}

/** `against` is the root of another built checkout. */
export function benchAfterFit(seed: number, isChosen: (workload: string) => boolean, against?: string): void {
  const other = against && pathToFileURL(resolve(against, 'packages/core/dist/index.js')).href;
  const printRow = startTable('After the fit: first calls on one core', [
    'Workload',
    'Call',
    'Time',
    ...(other ? ['The other build', 'Ratio'] : []),
  ]);
  for (const [name, shape] of Object.entries(workloads).filter(([name]) => isChosen(name))) {
    const [ours, theirs] = ['@expit/core', ...(other ? [other] : [])].map((build) =>
      measure(build, { ...shape, seed }),
    );
    for (const [call, seconds] of Object.entries(ours.seconds)) {
      const beside = theirs ? [duration(theirs.seconds[call]), rounded(theirs.seconds[call] / seconds)] : [];
      printRow(name, call, duration(seconds), ...beside);
    }
    const megabytes = ({ peakBytes }: AfterFitTimes): string => `${rounded(peakBytes / 1e6)} MB`;
    printRow(name, 'Peak memory', megabytes(ours), ...(theirs ? [megabytes(theirs), ''] : []));
  }
}
