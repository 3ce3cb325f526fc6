// What a model loses when some of its columns are dropped, on the scale of chi-square, by each method's own measure.
import { findMaximum, locateMaximum } from '../../fit/classical.ts';
import { estimateWithGroups, SEARCH_PASSES } from '../../fit/multilevel/classical.ts';
import { type GroupSetup, groupSetupOf } from '../../fit/multilevel/setup.ts';
import type { ClassicalModel } from '../../fit/types.ts';
import { restrictedFirth } from '../../inference/optimise/firth-profile.ts';
import { likelihoodObjective } from '../../inference/optimise/objectives.ts';
import { maximiseWithin } from '../../inference/optimise/restricted.ts';
import { openModel, type WorkingModel } from '../../model/working-model.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import { dot, type Matrix, moved, rowOf } from '../../numeric/matrix.ts';
import { chargeWork } from '../../runtime/monitor.ts';
import { runPlan } from '../../runtime/plan.ts';

/** Some columns, and the combinations of coefficients that are zero without them. */
export interface Dropping {
  readonly columns: readonly number[];
  readonly contrasts: readonly Float64Array[];
}

export interface LossMeasure {
  /** Only differences count. Null where it cannot be found. */
  readonly loss: (dropping: Dropping) => number | null;
  /** The rough multiply-adds of one loss. */
  readonly work: number;
}

const TOLERANCE = 1e-8;
/** How much of a dropped column, by its length in the linear predictor, may be left after a climb. */
const SLIP = 1e-7;
/** Setting restrictions up costs their number squared, so past this many the smaller model is fitted afresh. */
const MOST_RESTRICTIONS = 40;
/** The passes over the rows that a climb takes. */
const CLIMB_PASSES = 6;
/** With few clusters the covariance is singular, and a contrast with under this share of its own error left has none. */
const SINGULAR = 1e-5;

/** contrast' * matrix */
function combineRows(contrast: Float64Array, matrix: Matrix): Float64Array {
  const total = new Float64Array(matrix.size);
  for (const [j, weight] of contrast.entries()) if (weight !== 0) moved(total, rowOf(matrix, j), weight, total);
  return total;
}

/** Wald's statistic, as the squares of the contrasts after each is freed of the earlier ones and standardised. */
function waldMeasure({ estimates, covarianceRoot }: ClassicalModel): LossMeasure {
  const size = estimates.length;
  const root = { size, values: Float64Array.from(covarianceRoot.flat()) };
  const coefficients = Float64Array.from(estimates, (estimate) => estimate ?? 0);
  const loss = ({ contrasts }: Dropping): number | null => {
    chargeWork(4 * size * contrasts.length * contrasts.length);
    const earlier: { direction: Float64Array; z: number }[] = [];
    for (const contrast of contrasts) {
      const error = combineRows(contrast, root);
      const whole = Math.sqrt(dot(error, error));
      let value = dot(contrast, coefficients);
      for (const { direction, z } of earlier) {
        const share = dot(direction, error);
        moved(error, direction, -share, error);
        value -= share * z;
      }
      const rest = Math.sqrt(dot(error, error));
      if (!(rest > SINGULAR * whole)) return null;
      earlier.push({ direction: error.map((part) => part / rest), z: value / rest });
    }
    return earlier.reduce((total, { z }) => total + z * z, 0);
  };
  return { loss, work: size * size };
}

function without({ columns, observations, likelihood }: WorkingModel, dropped: readonly number[]): WorkingModel {
  const isDropped = new Set(dropped);
  return openModel(
    columns.filter((_, j) => !isDropped.has(j)),
    observations,
    likelihood.link,
  );
}

/** The likelihood, or Firth's under the whole model's penalty, climbed from the maximum within the restrictions. */
function ratioMeasure(given: WorkingModel, method: ClassicalModel['method']): LossMeasure {
  const { model, maximum } = locateMaximum(given, method);
  const { passWork, width } = model.likelihood;
  const heightOf = ({ columns, contrasts }: Dropping): number | null => {
    if (contrasts.length === 0) return maximum.value;
    const restrictions = contrasts.map((contrast) => ({ contrast: combineRows(contrast, model.basis), value: 0 }));
    if (method === 'firth') return restrictedFirth(model, maximum, restrictions);
    const climbed =
      contrasts.length > MOST_RESTRICTIONS
        ? null
        : maximiseWithin(likelihoodObjective(model), restrictions, maximum, TOLERANCE);
    // Among nearly collinear columns, rounding error can let a climb slip out of its restrictions.
    if (climbed && restrictions.every(({ contrast }) => Math.abs(dot(contrast, climbed.position)) < SLIP))
      return climbed.value;
    return closing(without(given, columns), (reduced) => findMaximum(reduced, method)).value;
  };
  const loss = (dropping: Dropping): number | null => {
    const height = heightOf(dropping);
    return height === null ? null : 2 * (maximum.value - height);
  };
  return { loss, work: CLIMB_PASSES * passWork * (method === 'firth' ? width / 2 : 1) };
}

/** The likelihood with the group effects integrated out, whose sds are estimated again each time. */
function groupMeasure(model: WorkingModel, { options }: ClassicalModel, setup: GroupSetup): LossMeasure {
  const heightOf = (reduced: WorkingModel): number => runPlan(estimateWithGroups(reduced, setup, options, null)).value;
  return {
    loss: ({ columns }) => -2 * closing(without(model, columns), heightOf),
    work: SEARCH_PASSES * model.likelihood.passWork,
  };
}

export function measureFor(fit: ClassicalModel, model: WorkingModel): LossMeasure {
  if (fit.design) return waldMeasure(fit);
  const groups = groupSetupOf(fit);
  return groups ? groupMeasure(model, fit, groups) : ratioMeasure(model, fit.method);
}
