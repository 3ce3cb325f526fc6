import { linkValues } from '../../numeric/kernel/link-values.ts';
import { sum } from '../../numeric/statistics.ts';
import { parseOptions } from '../../runtime/options.ts';
import { charges, type LogisticCurve, type LogisticOptions, logisticCurve, logisticOptions } from './curve.ts';
import { axisFor, type LossPoints } from './points.ts';

export interface PointLoss extends Readonly<Record<'x' | 'y' | 'probability' | 'loss' | 'squaredError', number>> {
  /** The curve gives its outcome less than one half. */
  readonly isWrongSide: boolean;
}

export interface LogLoss {
  /** The sums of the points' `loss` and `squaredError`, and the loss of always saying one half. */
  readonly total: number;
  readonly squaredError: number;
  readonly coinFlip: number;
  /** How many points are on the wrong side, and their part of `total`. */
  readonly wrongSide: { readonly count: number; readonly loss: number };
  readonly points: readonly PointLoss[];
  readonly curve: LogisticCurve;
}

/**
 * What one logistic curve charges each point, and the total that fitting minimises.
 * @example
 * logLoss({ x: [2.5], y: [1] }, { steepness: 3, midpoint: 2.5 }).total; // log 2
 */
export function logLoss(data: LossPoints, options?: LogisticOptions): LogLoss {
  const { steepness, midpoint, ...axis } = parseOptions(logisticOptions, options);
  const curve = logisticCurve({ steepness, midpoint, ...axisFor(data, axis) });
  const eta = data.x.map((x) => steepness * (x - midpoint));
  const probability = linkValues('logit', 'probability', eta);
  const { loss, squaredError } = charges(eta, data.y);
  const points = data.x.map((x, i) => ({
    x,
    y: data.y[i],
    probability: probability[i],
    loss: loss[i],
    squaredError: squaredError[i],
    isWrongSide: (2 * data.y[i] - 1) * eta[i] < 0,
  }));
  const wrong = points.filter((point) => point.isWrongSide).map((point) => point.loss);
  return {
    total: sum(loss),
    squaredError: sum(squaredError),
    coinFlip: points.length * Math.LN2,
    wrongSide: { count: wrong.length, loss: sum(wrong) },
    points,
    curve,
  };
}
