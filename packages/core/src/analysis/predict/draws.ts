import type { Data } from '../../data/table.ts';
import { checkModel } from '../../fit/check-model.ts';
import type { Model } from '../../fit/types.ts';
import { takeFrameRows } from '../../formula/terms/design.ts';
import { closing } from '../../numeric/kernel/workspace.ts';
import { Random } from '../../numeric/random.ts';
import { checkLimit, limits } from '../../runtime/limits.ts';
import { parseOptions } from '../../runtime/options.ts';
import { type Plan, runPlan, spreadRows } from '../../runtime/plan.ts';
import { predictiveOf } from '../predictive/predictive.ts';
import type { Predictive } from '../predictive/types.ts';
import { codeNewRows, type NewRows } from './new-rows.ts';
import { type PredictDrawsOptions, predictDrawsOptions, type Scale } from './options.ts';
import { type About, about } from './uncertainty.ts';

export interface PredictedDraws extends About {
  readonly scale: Scale;
  /** For each input row its draws, or null. Entry k of every row comes from the same coefficients. */
  readonly draws: readonly (readonly number[] | null)[];
}

/** Hands each input row's draws to `use`, which must not keep them. Equal rows get outcomes of their own. */
export function* mapDraws<Item>(
  sampled: Predictive,
  { frame, frameRows }: NewRows,
  { scale, seed }: { scale: Scale; seed: number },
  use: (values: Float64Array, random: Random) => Item,
): Plan<(Item | null)[]> {
  const count = sampled.drawCount;
  const blocks = yield* spreadRows('predicting', frameRows.length, sampled.rowWork + 50 * count, (start, end) => {
    const rows = frameRows.subarray(start, end);
    const present = rows.filter((row) => row >= 0);
    let next = 0;
    return closing(sampled.rows(takeFrameRows(frame, present)), (draws) =>
      Array.from(rows, (row, i) => {
        if (row < 0) return null;
        const values = draws.at(next++);
        const random = new Random(seed, 1, start + i);
        if (scale !== 'linear') draws.apply('probability', values);
        if (scale === 'outcome') for (let k = 0; k < count; k++) values[k] = +(random.uniform() < values[k]);
        return use(values, random);
      }),
    );
  });
  return blocks.flat() as (Item | null)[];
}

export function* predictDrawsPlan(model: Model, data: Data, options?: PredictDrawsOptions): Plan<PredictedDraws> {
  checkModel(model);
  const { scale, draws: most, groups, seed } = parseOptions(predictDrawsOptions, options);
  const sampled = predictiveOf(model).sampled(most, seed);
  const rows = codeNewRows(model, data, groups);
  const remedy = 'Ask for fewer rows or draws, or for intervals instead.';
  checkLimit(rows.frameRows.length * sampled.drawCount, limits.predictedDraws, 'rows times draws', remedy);
  const draws = yield* mapDraws(sampled, rows, { scale, seed }, (values) => Array.from(values));
  return { ...about(model, rows.warnings), scale, draws };
}

/**
 * Predictions as draws, for quantities of your own. A classical fit draws from its normal approximation.
 * @example
 * predictDraws(both, [{ dist100: 1, arsenic: 2 }], { scale: 'outcome', draws: 5 }).draws; // [[1, 0, 0, 1, 1]]
 */
export function predictDraws(model: Model, data: Data, options?: PredictDrawsOptions): PredictedDraws {
  return runPlan(predictDrawsPlan(model, data, options));
}
