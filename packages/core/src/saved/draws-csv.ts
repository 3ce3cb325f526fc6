import { writeCsv } from '../data/csv/write-csv.ts';
import type { Column, Table } from '../data/table.ts';
import { checkModel } from '../fit/check-model.ts';
import { effectNames, variationNames } from '../fit/multilevel/setup.ts';
import type { BayesModel, Model } from '../fit/types.ts';
import { effectDraws, variationDraws } from '../inference/multilevel/sample.ts';
import { ExpitError } from '../runtime/errors.ts';

/** Each group term's standard deviations and correlations, and then its effects. */
function groupDraws({ encoding, multilevel }: BayesModel): [string, Float64Array][] {
  return (multilevel?.terms ?? []).flatMap((term, t) => {
    const variation = variationDraws(term);
    const effects = (k: number): Float64Array => new Float64Array(effectDraws(term, k));
    return [
      ...variationNames(encoding.groups[t]).map((name, k): [string, Float64Array] => [name, variation[k]]),
      ...effectNames(encoding.groups[t]).map((name, k): [string, Float64Array] => [name, effects(k)]),
    ];
  });
}

/** The table that `drawsCsv` writes. */
export function drawsTable(model: Model): Table {
  checkModel(model);
  if (model.method !== 'bayes') {
    throw new ExpitError('unsupported', `The method ${model.method} makes no draws. Fit with the method bayes.`);
  }
  const { draws, encoding, options } = model;
  const column = (name: string, values: Float64Array): Column => ({ name, kind: 'numeric', values });
  const counting = (name: string, from0: (draw: number) => number): Column =>
    column(
      name,
      draws[0].map((_, draw) => from0(draw) + 1),
    );
  return {
    rowCount: draws[0].length,
    columns: [
      ...draws.map((values, j) => column(encoding.columns[j].name, values)),
      ...groupDraws(model).map(([name, values]) => column(name, values)),
      counting('.chain', (draw) => Math.floor(draw / options.draws)),
      counting('.iteration', (draw) => draw % options.draws),
      counting('.draw', (draw) => draw),
    ],
  };
}

/**
 * A posterior's draws as CSV: a column for each coefficient, sd, correlation and group effect, then `.chain`, `.iteration` and `.draw`. In R, read it
 * with `posterior::as_draws_df(read.csv(path, check.names = FALSE))`.
 * @example
 * drawsCsv(both); // '(Intercept),dist100,arsenic,.chain,.iteration,.draw\n0.02,-0.91,0.45,1,1,1\n...'
 */
export const drawsCsv = (model: Model): string => writeCsv(drawsTable(model));
