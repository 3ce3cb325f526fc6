import { summary } from '../../fit/summary.ts';
import type { Model } from '../../fit/types.ts';
import { quoteName } from '../../formula/syntax/deparse.ts';
import { hasIntercept } from '../../formula/terms/design.ts';
import type { Link } from '../../numeric/kernel/links.ts';
import { quantile } from '../../numeric/statistics.ts';
import type { SummaryOptions } from '../../runtime/options.ts';
import { predictorSummaries } from '../predict/typical.ts';
import { chooseCoverage, summarise } from '../predict/uncertainty.ts';
import type { Coverage, Estimate } from '../predictive/estimate.ts';
import type { CurveShape, Effects } from './types.ts';

/** The greatest slope of each link's probability, and the linear predictor at which that probability is one half. */
const LINK_SHAPES: Readonly<Record<Link, { steepest: number; middle: number }>> = {
  logit: { steepest: 1 / 4, middle: 0 },
  probit: { steepest: 1 / Math.sqrt(2 * Math.PI), middle: 0 },
  cloglog: { steepest: 1 / Math.E, middle: Math.log(Math.LN2) },
};

const finite = (value: number): number | null => (Number.isFinite(value) ? value : null);
const ratio = (value: number | null): number | null => (value === null ? null : finite(Math.exp(value)));

function midpoint(model: Model, coverage: Coverage): CurveShape['midpoint'] {
  const { middle } = LINK_SHAPES[model.options.link];
  if (model.method === 'bayes') {
    const draws = model.draws[0].map((intercept, s) => (middle - intercept) / model.draws[1][s]);
    const { lower, upper } = summarise(model, draws, coverage);
    return { estimate: finite(quantile(draws.sort(), 0.5)), lower, upper };
  }
  // Fieller (1954): the values of x at which the Wald interval of the probability holds one half. They have no limits
  // when the slope's own interval holds zero, which the delta method would hide.
  const [intercept, slope] = model.estimates.map((value) => value ?? 0);
  const estimate = (middle - intercept) / slope;
  const squaredMargin = (...gradient: number[]): number =>
    (summarise(model, Float64Array.of(0, ...gradient), coverage).upper ?? Number.NaN) ** 2;
  const [level, tilt] = [squaredMargin(1, estimate), squaredMargin(0, 1)];
  const unit = Math.sqrt(level / tilt);
  const cross = (squaredMargin(1, estimate + unit) - 2 * level) / (2 * unit);
  const lead = slope * slope - tilt;
  const root = lead > 0 ? Math.sqrt(cross * cross + lead * level) : Number.NaN;
  const [lower, upper] = [-root, root].map((side) => finite(estimate + (cross + side) / lead));
  return { estimate: finite(estimate), lower, upper };
}

function curveShape(model: Model, steepness: Estimate, coverage: Coverage): CurveShape | null {
  const { columns, variables, offsets } = model.encoding;
  const [first] = predictorSummaries(model);
  const isPlain = first?.kind === 'range' && variables[0]?.expression === quoteName(first.name);
  if (!isPlain || columns.length !== 2 || variables.length > 1 || !hasIntercept(columns) || offsets.length > 0)
    return null;
  const { estimate, se, lower, upper } = steepness;
  return { term: first.name, midpoint: midpoint(model, coverage), steepness: { estimate, se, lower, upper } };
}

/** The readings that come straight from the coefficients. */
export function readCoefficients(
  model: Model,
  asked: SummaryOptions,
): Pick<Effects, 'coefficientInterval' | 'oddsRatios' | 'divideBy4' | 'shape'> {
  const { coefficients, interval, link } = summary(model, asked);
  const slopes = coefficients.slice(hasIntercept(model.encoding.columns) ? 1 : 0);
  const bound = (value: number | null): number | null => value && value * LINK_SHAPES[link].steepest;
  return {
    coefficientInterval: interval,
    oddsRatios: (link === 'logit' ? slopes : []).map((row) => ({
      name: row.name,
      estimate: ratio('median' in row ? row.median : row.estimate),
      lower: ratio(row.lower),
      upper: ratio(row.upper),
    })),
    divideBy4: slopes.map(({ name, estimate, se, lower, upper }) => ({
      name,
      ...{ estimate: bound(estimate), se: bound(se), lower: bound(lower), upper: bound(upper) },
    })),
    shape: curveShape(model, slopes[0], chooseCoverage(model, asked)),
  };
}
