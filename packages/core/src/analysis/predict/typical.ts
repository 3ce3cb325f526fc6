import { findColumn } from '../../data/find-column.ts';
import type { Column } from '../../data/table.ts';
import { checkModel } from '../../fit/check-model.ts';
import { trainingOf } from '../../fit/training.ts';
import type { Model, Training } from '../../fit/types.ts';
import { type Sample, SUMMARIES } from '../../formula/expression/summaries.ts';
import type { Predictor } from '../../formula/terms/encoding.ts';
import { extent } from '../../numeric/statistics.ts';
import type { PredictorValue } from './options.ts';

/** A predictor that takes any number. `typical` is the mean, or for one that acts in steps the value nearest to it. */
export interface RangeSummary extends Readonly<Record<'typical' | 'mean' | 'sd' | 'min' | 'max', number>> {
  readonly name: string;
  readonly kind: 'range';
}

/** A factor, or a predictor coded true/false, 0/1 or 1/2. `values` has the reference first, and `typical` is the commonest. */
export interface LevelsSummary {
  readonly name: string;
  readonly kind: 'levels';
  readonly typical: PredictorValue;
  readonly values: readonly PredictorValue[];
}

export type PredictorSummary = RangeSummary | LevelsSummary;

const found = new WeakMap<Training, readonly PredictorSummary[]>();

/** The values that are there: a formula can fill in missing ones, as with `is.na()`. */
function presentSample(values: Float64Array, trials: Float64Array): Sample {
  let counts = trials;
  let present = values;
  let total = 0;
  let size = 0;
  for (let i = 0; i < values.length; i++) {
    if (!(Number.isFinite(values[i]) && trials[i] > 0)) {
      if (present === values) [present, counts] = [values.slice(), trials.slice()];
      continue;
    }
    if (size < i) [present[size], counts[size]] = [values[i], trials[i]];
    size++;
    total += trials[i];
  }
  if (size === 0) return { values: Float64Array.of(0), counts: Float64Array.of(1), total: 1 };
  return { values: present.subarray(0, size), counts: counts.subarray(0, size), total };
}

function summariseLevels(
  name: string,
  values: readonly PredictorValue[],
  trials: Float64Array,
  levelAt: (row: number) => number,
): LevelsSummary {
  const counts = new Float64Array(values.length);
  for (let row = 0; row < trials.length; row++) if (levelAt(row) >= 0) counts[levelAt(row)] += trials[row];
  return { name, kind: 'levels', typical: values[counts.indexOf(extent(counts)[1])], values };
}

function summariseColumn(predictor: Predictor, column: Column, trials: Float64Array): PredictorSummary {
  const { name, factorValues } = predictor;
  if (column.kind === 'categorical') return summariseLevels(name, column.levels, trials, (row) => column.codes[row]);
  const cells = column.values;
  if (column.kind === 'logical') return summariseLevels(name, [false, true], trials, (row) => cells[row]);
  if (factorValues) {
    const levels = new Map(factorValues.map((value, level) => [value, level]));
    const levelAt = (row: number): number => levels.get(cells[row]) ?? levels.get(+cells[row].toPrecision(15)) ?? -1;
    return summariseLevels(name, factorValues, trials, levelAt);
  }
  const sample = presentSample(cells, trials);
  const [min, max] = extent(sample.values);
  if ((min === 0 || min === 1) && max === min + 1 && sample.values.every(Number.isInteger)) {
    return summariseLevels(name, [min, max], trials, (row) => cells[row] - min);
  }
  const mean = SUMMARIES.mean(sample);
  const nearer = (a: number, b: number): number => ((Math.abs(a - mean) - Math.abs(b - mean) || a - b) < 0 ? a : b);
  const typical = predictor.stepsOnly ? sample.values.reduce(nearer) : mean;
  return { name, kind: 'range', typical, mean, sd: Math.min(SUMMARIES.sd(sample), max - min), min, max };
}

export function trialsByRow({ yes, no }: Training): Float64Array {
  return yes.map((count, row) => count + no[row]);
}

/**
 * Each predictor's typical value, and its range or levels, counting rows by their trials. A saved model keeps these.
 * @example
 * predictorSummaries(both)[0]; // { name: 'dist100', kind: 'range', typical: 0.48, min: 0.004, max: 3.4, ... }
 */
export function predictorSummaries(model: Model): readonly PredictorSummary[] {
  checkModel(model);
  if ('summaries' in model) return model.summaries as readonly PredictorSummary[];
  const training = trainingOf(model, 'a typical value');
  let summaries = found.get(training);
  if (!summaries) {
    const trials = trialsByRow(training);
    summaries = model.encoding.predictors.map((one) =>
      summariseColumn(one, findColumn(training.table, one.name), trials),
    );
    found.set(training, summaries);
  }
  return summaries;
}
