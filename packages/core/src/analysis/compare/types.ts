import type { Fit } from '../../fit/types.ts';
import type { Warning } from '../../runtime/errors.ts';
import type { Loo } from '../loo/loo.ts';

export interface NamedFit {
  readonly name: string;
  readonly fit: Fit;
}

/** Beside the best model, another is `similar`, `worse` beyond doubt, or worse by an amount that is `unclear`. */
export type Standing = 'best' | 'similar' | 'unclear' | 'worse';

interface Entry {
  readonly name: string;
  readonly formula: string;
  readonly weight: number;
  readonly standing: Standing;
}

/** `elpdDiff` is from the best model, and `weight` is the stacking weight. */
export interface LooEntry extends Entry, Pick<Loo, 'elpd' | 'se' | 'pLoo' | 'refits'> {
  readonly elpdDiff: number;
  readonly diffSe: number;
}

/** `aicDiff` is from the best model, and `weight` is the Akaike weight. */
export interface AicEntry extends Entry {
  readonly aic: number;
  readonly aicDiff: number;
  readonly deviance: number;
  readonly parameters: number;
  /** Of the likelihood-ratio test against the best model, if it is nested in that. */
  readonly p: number | null;
}

/** A likelihood-ratio test of the model named `smaller` against `larger`, in which it is nested. */
export interface RatioTest {
  readonly smaller: string;
  readonly larger: string;
  readonly statistic: number;
  readonly df: number;
  readonly p: number;
  /** Whether it tests that an sd is zero. Then `p` is from an even mixture of chi-squares on `df` and one fewer. */
  readonly atBoundary: boolean;
}

interface Ranking<Row> {
  /** Best first. */
  readonly models: readonly Row[];
  readonly warnings: readonly Warning[];
}

export interface LooRanking extends Ranking<LooEntry>, Pick<Loo, 'folds' | 'holdOut' | 'ownGroups' | 'approximate'> {
  readonly criterion: 'elpd';
  /** `psis-and-exact` leaves one out of every model: by reweighting posteriors, and by refitting classical fits. */
  readonly method: Loo['method'] | 'psis-and-exact';
}

export interface AicRanking extends Ranking<AicEntry> {
  readonly criterion: 'aic';
  readonly tests: readonly RatioTest[];
  /** The models that were fitted by quadrature, and again by Laplace's approximation to match the others. */
  readonly byLaplace: readonly string[];
}

export type Comparison = Pick<Loo, 'n' | 'dropped' | 'filter' | 'trials' | 'event' | 'design'> &
  (LooRanking | AicRanking);
