import type { Table } from '../../data/table.ts';
import { checkModel } from '../../fit/check-model.ts';
import type { Fit, Model, Training } from '../../fit/types.ts';
import type { Estimate } from '../../numeric/estimate.ts';
import { Random } from '../../numeric/random.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { parseOptions } from '../../runtime/options.ts';
import { type Plan, runPlan } from '../../runtime/plan.ts';
import type { Coverage } from '../predictive/estimate.ts';
import { predictDrawsPlan } from './draws.ts';
import { completeScenario, findPredictor, groupsAt, scenarioTable, valuesAcross } from './grid.ts';
import { type CurveOptions, curveOptions, type PredictorValue, type Scenario } from './options.ts';
import { secondPredictor } from './overlay.ts';
import { type Predictions, predictPlan } from './predict.ts';
import { type ObservedShare, observedShares, placesOf } from './shares.ts';
import { type PredictorSummary, predictorSummaries } from './typical.ts';
import type { About } from './uncertainty.ts';

/** Observed outcomes, one point for a trial. They are a random sample if there are fewer than `total`. */
export interface ObservedOutcomes {
  /** The predictor's value; for one with levels, an index into its `values`. */
  readonly x: readonly number[];
  /** 1 for the event, else 0. */
  readonly y: readonly number[];
  readonly total: number;
  readonly thinned: boolean;
}

export type CurvePoint = Estimate & { readonly x: PredictorValue };

/** The same curve at each of some values of a second predictor: its levels, or a low, a middle and a high number. */
export interface Overlay {
  readonly predictor: string;
  readonly curves: readonly { readonly value: PredictorValue; readonly points: readonly CurvePoint[] }[];
}

export interface FittedCurve extends About, Coverage, Pick<Predictions, 'groups'> {
  readonly predictor: PredictorSummary;
  /** Where the other predictors are held. */
  readonly held: Scenario;
  /** The probability across the predictor's range, or at each of its levels. */
  readonly points: readonly CurvePoint[];
  readonly overlay: Overlay | null;
  /** For each of some draws, the probability at each of `points`. */
  readonly curves: readonly (readonly (number | null)[])[];
  /** Null for a saved model, which holds no rows. */
  readonly observed: ObservedOutcomes | null;
  /** Null unless the data are best shown as shares, or were asked for so. */
  readonly shares: readonly ObservedShare[] | null;
}

function observe(
  training: Training,
  summary: PredictorSummary,
  total: number,
  most: number,
  seed: number,
): ObservedOutcomes {
  const places = placesOf(training.table, summary);
  // One trial from each of `count` equal stretches, with the outcomes kept apart so that their shares are preserved.
  const count = Math.min(total, most);
  const random = new Random(seed, 2);
  const picks = Array.from({ length: count }, (_, k) => ((k + random.uniform()) * total) / count);
  const [x, y]: number[][] = [[], []];
  let [passed, next] = [0, 0];
  for (const [outcome, trials] of [training.no, training.yes].entries()) {
    for (let row = 0; row < trials.length; row++) {
      for (passed += trials[row]; next < count && picks[next] < passed; next++) {
        if (!Number.isFinite(places[row])) continue;
        x.push(places[row]);
        y.push(outcome);
      }
    }
  }
  return { x, y, total, thinned: count < total };
}

function defaultPredictor(model: Model): PredictorSummary {
  const inTerms = predictorSummaries(model).filter((_, i) => !model.encoding.predictors[i].offsetOnly);
  const first = inTerms.find(({ kind }) => kind === 'range') ?? inTerms[0];
  if (first) return first;
  throw new ExpitError('unsupported', 'The model has no predictor to draw a curve along. Add one to the formula.');
}

export function* fittedCurvePlan(model: Model | Fit, options: CurveOptions = {}): Plan<FittedCurve> {
  checkModel(model);
  const {
    predictor: name,
    by,
    points,
    curves,
    maxObserved,
    observed,
    level,
    interval,
    seed,
    groups: asked,
  } = parseOptions(curveOptions, options);
  const predictor = name === undefined ? defaultPredictor(model) : findPredictor(model, name);
  const { [predictor.name]: _along, ...held } = completeScenario(model, options.at);
  const groups = asked ?? groupsAt(model, held);
  const values = valuesAcross(model, predictor, points);
  const tableAt = (others: Scenario): Table =>
    scenarioTable(
      model,
      values.map((value) => ({ ...others, [predictor.name]: value })),
    );
  const table = tableAt(held);
  const {
    predictions,
    scale: _scale,
    approximate: _approximate,
    ...common
  } = yield* predictPlan(model, table, { level, interval, groups });
  const draws = curves > 0 ? (yield* predictDrawsPlan(model, table, { draws: curves, seed, groups })).draws : [];
  const second = secondPredictor(model, predictor.name, by, options.at);
  const overlaid: Overlay['curves'][number][] = [];
  for (const value of second?.values ?? []) {
    const found = yield* predictPlan(model, tableAt({ ...held, [second?.name ?? '']: value }), {
      level,
      interval,
      groups,
    });
    overlaid.push({ value, points: values.map((x, i) => ({ x, ...found.predictions[i] })) });
  }
  const partner = second && findPredictor(model, second.name);
  // Single outcomes say little of rows that weigh differently, or of which curve they belong to.
  const isWeighted = model.trials !== model.n || Boolean(model.design?.samplingWeights);
  const suitsShares = maxObserved > 0 && (isWeighted || partner?.kind === 'levels');
  const hasShares = 'training' in model && (observed ? observed === 'shares' : suitsShares);
  return {
    ...common,
    predictor,
    held,
    points: values.map((x, i) => ({ x, ...predictions[i] })),
    overlay: second && { predictor: second.name, curves: overlaid },
    curves: Array.from({ length: draws.find(Boolean)?.length ?? 0 }, (_, k) => draws.map((row) => row?.[k] ?? null)),
    observed: 'training' in model ? observe(model.training, predictor, model.trials, maxObserved, seed) : null,
    shares: hasShares ? observedShares(model.training, predictor, partner, common.level) : null,
  };
}

/**
 * The numbers behind a plot of the fitted probability along one predictor, with the others at typical values.
 * @example
 * fittedCurve(both, { predictor: 'arsenic', at: { dist100: 1 } }).points[0]; // { x: 0.51, estimate: 0.34, ... }
 */
export function fittedCurve(model: Model, options?: CurveOptions): FittedCurve {
  return runPlan(fittedCurvePlan(model, options));
}
