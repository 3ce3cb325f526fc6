import type { BayesModel, Model } from '../../fit/types.ts';
import { encodeRows } from '../../formula/terms/encode-rows.ts';
import { LINK_WORK } from '../../numeric/kernel/workspace.ts';
import { moved } from '../../numeric/matrix.ts';
import { concatenate, sum } from '../../numeric/statistics.ts';
import { type Plan, spread } from '../../runtime/plan.ts';
import { rowWork } from '../predict/model-draws.ts';
import { totalProbability } from '../predict/total-probability.ts';
import { type AdditiveFactor, asAdditive } from './additive.ts';
import type { Settings } from './contrasts.ts';
import { averageByOdds, LEVEL_WORK } from './odds-pass.ts';
import { POOLING_WORK, poolLevels } from './pooled-pass.ts';
import { addVectors, frameWith, mergeRows, type Population } from './population.ts';

/** One for each setting of a predictor, in the form that `summarise` takes; null if it is not estimable. */
type Averages = (Float64Array | null)[];

/** Items of work for one predictor: few enough that their results, a value for each draw, stay small. */
const ITEMS = 32;

/** Predicts every row at every setting, which suits any formula and link. */
function* averageDirectly(model: Model, { table, shares }: Population, { name, values }: Settings): Plan<Averages> {
  const blocks = Math.ceil(Math.min(ITEMS / values.length, table.rowCount / 256));
  const totals = yield* spread({
    stage: 'differences',
    count: values.length * blocks,
    work: values.length * table.rowCount * rowWork(model),
    run: (item) => {
      const bounds = [0, 1].map((side) => Math.floor((((item % blocks) + side) * table.rowCount) / blocks));
      const frame = frameWith(model, table, bounds, name, values[Math.floor(item / blocks)]);
      return frame && totalProbability(model, frame, shares.subarray(...bounds));
    },
  });
  return values.map((_, k) => addVectors(totals.slice(k * blocks, (k + 1) * blocks)));
}

/** The work is split by draws, not rows, so that the totals of hundreds of levels stay in the cache. */
const DRAWS_PER_ITEM = 256;
/** With fewer rows than this, pooling them saves little. */
const FEWEST_POOLED_ROWS = 2000;

/** Whether pooling the rows beats a pass over them for each level. */
function isPooled({ options }: BayesModel, rowCount: number, { shifts }: AdditiveFactor): boolean {
  return rowCount >= FEWEST_POOLED_ROWS && shifts.length > (options.link === 'logit' ? POOLING_WORK / LEVEL_WORK : 2);
}

/** Averages one pooled factor, or by their odds any number of the others. */
function* averageAdditive(
  model: BayesModel,
  { table, shares }: Population,
  factors: readonly AdditiveFactor[],
): Plan<Averages[]> {
  if (factors.length === 0) return [];
  const pools = isPooled(model, table.rowCount, factors[0]);
  const frame = pools ? factors[0].atReference() : encodeRows(model.encoding, table).frame;
  const workPerValue = pools ? POOLING_WORK : LINK_WORK + LEVEL_WORK * sum(factors.map(({ shifts }) => shifts.length));
  const drawCount = model.draws[0].length;
  const items = yield* spread({
    stage: 'differences',
    count: Math.ceil(drawCount / DRAWS_PER_ITEM),
    work: frame.rowCount * drawCount * workPerValue,
    run: (item) => {
      const some = (draws: Float64Array): Float64Array =>
        draws.subarray(item * DRAWS_PER_ITEM, (item + 1) * DRAWS_PER_ITEM);
      const part = { ...model, draws: model.draws.map(some) };
      const parts = factors.map((factor) => ({ ...factor, shifts: factor.shifts.map(some) }));
      return pools ? [poolLevels(part, frame, shares, parts[0])] : averageByOdds(part, frame, shares, parts);
    },
  });
  return factors.map(({ shifts }, k) => shifts.map((_, level) => concatenate(items.map((item) => item[k][level]))));
}

function* averageEach(model: Model, population: Population, predictors: readonly Settings[]): Plan<Averages[]> {
  const bayes = model.method === 'bayes' ? model : null;
  const averages: Averages[] = [];
  const sharing = new Map<number, AdditiveFactor>();
  for (const [k, settings] of predictors.entries()) {
    // Once a predictor is set, the rows that differ only in it are equal. If few are, it joins the shared pass.
    const merged = mergeRows(population, settings.name);
    const rows = 4 * merged.table.rowCount < population.table.rowCount ? merged : population;
    const factor = bayes && asAdditive(bayes, rows, settings);
    const pools = factor && isPooled(bayes, rows.table.rowCount, factor);
    if (!factor || !(pools || model.options.link === 'logit'))
      averages[k] = yield* averageDirectly(model, merged, settings);
    else if (rows === population && !pools) sharing.set(k, factor);
    else [averages[k]] = yield* averageAdditive(bayes, rows, [factor]);
  }
  const shared = bayes ? yield* averageAdditive(bayes, population, [...sharing.values()]) : [];
  for (const [i, k] of [...sharing.keys()].entries()) averages[k] = shared[i];
  return averages;
}

/** For each setting of each predictor but its first: the average probability with it in every row, minus the first's. */
export function* averageDifferences(
  model: Model,
  population: Population,
  predictors: readonly Settings[],
): Plan<Averages[]> {
  const averages = yield* averageEach(model, population, predictors);
  return averages.map(([reference, ...others]) =>
    others.map((other) => reference && other && moved(other, reference, -1)),
  );
}
