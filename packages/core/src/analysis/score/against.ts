import { findColumn } from '../../data/find-column.ts';
import { gather, type Table } from '../../data/table.ts';
import type { Model } from '../../fit/types.ts';
import { totalsBy } from '../../numeric/partitions.ts';
import { multiplied } from '../../numeric/vectors.ts';
import { ExpitError } from '../../runtime/errors.ts';
import { binsAlong, residualBins } from './bins.ts';
import { type Forecasts, takeForecasts } from './forecasts.ts';
import { ranksOf, tally } from './ranking.ts';
import type { ResidualsAgainst } from './types.ts';

/** Binned residuals along a predictor: a bin for each level, or up to `most` for a number. */
export function residualsAgainst(
  name: string,
  { encoding: { predictors } }: Model,
  table: Table,
  scored: Forecasts,
  most: number,
  critical: number,
): ResidualsAgainst {
  if (!predictors.some((predictor) => predictor.name === name)) {
    const known =
      predictors.length > 0 ? `The predictors are ${predictors.map((one) => one.name).join(', ')}.` : 'It has none.';
    throw new ExpitError('unknown-column', `${name} is not a predictor of the model. ${known}`, { column: name });
  }
  const column = findColumn(table, name);
  const levels = column.kind === 'categorical' ? column.levels : null;
  const all =
    column.kind === 'categorical'
      ? Float64Array.from(column.codes, (code) => (code < 0 ? Number.NaN : code))
      : column.values;
  // A formula may make use of a missing value, as is.na() does.
  const present = scored.rowOf.map((_, i) => i).filter((i) => !Number.isNaN(all[scored.rowOf[i]]));
  const forecasts = takeForecasts(scored, present);
  const values = gather(all, forecasts.rowOf);
  const ranking = tally(ranksOf(values, 0), forecasts);
  const binning = binsAlong(ranking, levels?.length ?? most);
  const totals = totalsBy(binning.binOf, multiplied(values, forecasts.weights), binning.count);
  const bins = residualBins(forecasts, binning, critical).map((bin, k) => ({
    ...bin,
    at: levels ? levels[ranking.values[k]] : totals[k] / bin.trials,
  }));
  return { predictor: name, bins };
}
