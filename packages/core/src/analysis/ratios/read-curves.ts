import type { Fit } from '../../fit/types.ts';
import type { Plan } from '../../runtime/plan.ts';
import type { ColumnTest } from '../anova/test-columns.ts';
import type { Curve } from './curves.ts';
import { type TermTestKind, termTestKind, testNonLinearity } from './test-terms.ts';

/** A spline, a polynomial, or several functions of one number. */
export interface CurveReading {
  readonly term: string;
  /** The value that its odds ratios are against. */
  readonly reference: number;
  /** What it would be straight in: the predictor, or for `ns(log(x), 3)` its logarithm. */
  readonly line: string;
  readonly test: TermTestKind;
  /** Null if no coefficients make it straight, as in `log(x) + sqrt(x)`. */
  readonly nonLinearity: ColumnTest | null;
}

export function* readCurves(fit: Fit, curves: readonly Curve[]): Plan<CurveReading[]> {
  const readings: CurveReading[] = [];
  for (const curve of curves) {
    const { term, points, line } = curve;
    const nonLinearity = yield* testNonLinearity(fit, curve);
    readings.push({ term, reference: points[0], line: line.expression, test: termTestKind(fit), nonLinearity });
  }
  return readings;
}
