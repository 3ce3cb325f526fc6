// What a model said of each trial: as it was fitted, or without that trial.
import type { Model } from '../../fit/types.ts';
import { RowDraws } from '../../model/row-draws.ts';
import { exp, expm1, log, log1p } from '../../numeric/elementary.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import { moved } from '../../numeric/matrix.ts';
import { concatenate, logSumExp } from '../../numeric/statistics.ts';
import { type Plan, spreadRows } from '../../runtime/plan.ts';
import type { CellParts } from '../loo/held-out.ts';
import { observationWork } from '../loo/in-sample.ts';
import { coefficientDraws } from '../loo/refit.ts';
import type { Patterns } from './patterns.ts';

/** Under each draw, the sums over trials of the event's probability and of its square. */
export interface ProbabilitySums {
  readonly sums: Float64Array;
  readonly squares: Float64Array;
}

export interface Forecasts extends ProbabilitySums {
  /** The event's probability, for each pattern. */
  readonly probabilities: Float64Array;
  /** The log probability of each outcome that occurs, at 2 * pattern + outcome. */
  readonly logDensities: Float64Array;
}

/** Below this, one less a probability has lost too many digits, so the logarithm comes from the link. */
const SMALL_PROBABILITY = 1e-6;

function forecastBlock(model: Model, { frame, yes, no }: Patterns, start: number, end: number): Forecasts {
  const draws = coefficientDraws(model);
  const count = draws[0].length;
  const { link } = model.options;
  const probabilities = new Float64Array(end - start);
  const logDensities = new Float64Array(2 * (end - start));
  return closing(
    new RowDraws(model.encoding.columns, draws, frame, { values: count, sums: count, squares: count }),
    (matrix) => {
      const { ones, values, sums, squares } = matrix.arrays;
      const fromLogs = (eta: Float64Array, isEvent: boolean): number =>
        logSumExp(matrix.through(link, 'logLikelihood', eta, values, isEvent)) - log(count);
      for (let i = start; i < end; i++) {
        const eta = matrix.at(i);
        matrix.through(link, 'probability', eta, values);
        const probability = matrix.dot(values, ones) / count;
        matrix.addScaled(sums, values, yes[i] + no[i]);
        matrix.addScaled(squares, matrix.multiplyEach(values, values, values), yes[i] + no[i]);
        const at = i - start;
        probabilities[at] = probability;
        if (no[i] > 0)
          logDensities[2 * at] = 1 - probability > SMALL_PROBABILITY ? log1p(-probability) : fromLogs(eta, false);
        if (yes[i] > 0)
          logDensities[2 * at + 1] = probability > SMALL_PROBABILITY ? log(probability) : fromLogs(eta, true);
      }
      return { probabilities, logDensities, sums: sums.slice(), squares: squares.slice() };
    },
  );
}

/** The posterior mean probabilities, or a classical fit's at its estimate. */
export function* forecast(model: Model, patterns: Patterns): Plan<Forecasts> {
  const blocks = yield* spreadRows('scoring', patterns.yes.length, observationWork(model), (start, end) =>
    forecastBlock(model, patterns, start, end),
  );
  const total = (part: keyof ProbabilitySums): Float64Array =>
    blocks.map((block) => block[part]).reduce((left, right) => moved(left, right, 1));
  return {
    probabilities: concatenate(blocks.map((block) => block.probabilities)),
    logDensities: concatenate(blocks.map((block) => block.logDensities)),
    sums: total('sums'),
    squares: total('squares'),
  };
}

/**
 * Each pattern's mean cross-validated probability. Leaving an event out lowers its forecast and leaving a non-event
 * out raises it, so binning the trials of one pattern apart would sort them by their outcomes.
 */
export function pooledProbabilities({ rowOf, logDensities, trials }: CellParts, patterns: Patterns): Float64Array {
  const { patternOf, yes, no } = patterns;
  const totals = new Float64Array(yes.length);
  for (let part = 0; part < rowOf.length; part++) {
    const [other, event] = [2 * part, 2 * part + 1];
    totals[patternOf[rowOf[part]]] +=
      trials[event] * exp(logDensities[event]) - trials[other] * expm1(logDensities[other]);
  }
  return totals.map((total, i) => total / (yes[i] + no[i]));
}
