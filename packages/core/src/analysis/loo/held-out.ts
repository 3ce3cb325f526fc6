import type { Warning } from '../../runtime/errors.ts';
import type { Trials } from './trials.ts';

/** Cross-validated log predictive densities. Each array has a value, per trial, for each entry of `trials`. */
export interface HeldOut {
  readonly method: 'psis' | 'exact' | 'kfold';
  readonly folds: number | null;
  /** Folds may split the trials of a row between entries. */
  readonly trials: Trials;
  /** Null unless the method is kfold. */
  readonly foldOf: Int32Array | null;
  readonly elpd: Float64Array;
  /** The same without holding anything out. */
  readonly lpd: Float64Array;
  /** Null unless the method is psis. */
  readonly pareto: { readonly k: Float64Array; readonly threshold: number; readonly isRefitted: Int32Array } | null;
  readonly refits: number;
  /** The Monte Carlo error that rows refitted one at a time leave in the elpd. */
  readonly refitError: number;
  /** Whether some rows took the large-data path. */
  readonly isApproximate: boolean;
  readonly warnings: readonly Warning[];
}

export function unsoundRefitWarnings(refits: readonly { isSound: boolean }[]): Warning[] {
  const count = refits.filter(({ isSound }) => !isSound).length;
  const message = `${count} of ${refits.length} refits failed the sampler's diagnostics, so the scores are rough. Use narrower priors.`;
  return count > 0 ? [{ code: 'unsound-refits', message }] : [];
}
